import { useEffect, useRef } from 'react';
import { speaker } from '../command/command-line';
import { hrefOf, place } from '../data/address';
import { useQuery } from '../data/reading';
import { controls, useSeat } from '../data/seat';
import { useStore } from '../data/store';
import { CharacterPageQueryDocument } from '../generated/documents';
import { Heading } from '../parts/card';
import { Unread } from '../parts/refusal';
import { Statuses } from '../parts/summary';
import { dotted } from '../wording';
import { isReadable } from './any-sheet';
import { History } from './history';
import { PastSheet, SheetAsMember } from './looking-on';
import { Manage } from './manage';
import { offersFor } from './offers';
import { SheetAndActions } from './sheet-and-actions';

export function CharacterPage({ id }: { id: string }) {
  const seat = useSeat();
  const { client, campaign, campaignId, news } = seat;
  const { part, at, as } = useStore(place);
  const list = useRef<HTMLDivElement>(null);
  const { value, error } = useQuery(
    (options) => client.request(CharacterPageQueryDocument, { id, campaignId }, options),
    [client, id, campaignId],
    news,
  );
  const character = value?.character;
  const controlled = character != null && controls(seat, character);
  const speaking = controlled && !character.archived ? character.name : null;
  useEffect(() => {
    speaker.set(speaking === null ? null : { id, name: speaking });
    return () => speaker.set(null);
  }, [id, speaking]);
  if (!character) return <Unread reading={{ value: character, error }} />;

  const { name, player, draft, archived, summary } = character;
  const frozen = archived || campaign.archived;
  const own = character.actions.filter(({ refusal }) => !frozen || refusal === null);
  const actions = frozen ? own : [...own, ...(value.campaign?.actions ?? [])];
  const offers = offersFor(id, actions);
  const building = draft !== null && controlled && !frozen;
  const readable = isReadable(character);
  const onSheet = !part && !at && !as;
  const link = (to: string | undefined, words: string) => (
    <a
      href={hrefOf({ campaign: campaignId, character: id, part: to })}
      aria-current={(to ? part === to : onSheet) && 'page'}
    >
      {words}
    </a>
  );

  const body = () => {
    if (as) return <SheetAsMember id={id} asMemberId={as} />;
    if (at) return <PastSheet id={id} sequence={Number(at)} />;
    if (part === 'history') return <History character={character} />;
    if (part === 'manage' && controlled) return <Manage character={character} offers={offers} />;
    return (
      <SheetAndActions character={character} actions={actions} offers={offers} building={building} listRef={list} />
    );
  };

  function showActions() {
    list.current?.focus({ preventScroll: true });
    list.current?.scrollIntoView();
  }

  return (
    <>
      <Heading
        title={name}
        about={dotted(archived && 'Archived', draft && 'Draft', player && `Played by ${player.name}`)}
      >
        {onSheet && offers.actions.length > 0 && <button onClick={showActions}>All actions</button>}
        {onSheet && readable && !draft && <button onClick={() => print()}>Print</button>}
      </Heading>
      {onSheet && !draft && <Statuses statuses={summary.statuses} />}
      <nav className="tabs tight screen-only" aria-label="About this character">
        {link(undefined, 'Sheet')}
        {readable && link('history', 'History')}
        {controlled && link('manage', 'Manage')}
        <a href={hrefOf({ campaign: campaignId, view: 'notes', about: id })}>Notes</a>
        {readable && <a href={hrefOf({ campaign: campaignId, view: 'ledger', of: id })}>Ledger</a>}
      </nav>
      {body()}
    </>
  );
}
