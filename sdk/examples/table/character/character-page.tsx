import { ActionList } from '../actions/action-list';
import { OwnDiceSwitch } from '../actions/own-dice';
import { useQuery } from '../data/reading';
import { controls, useSeat } from '../data/seat';
import { useLook } from '../games';
import { CharacterPageQueryDocument } from '../generated/documents';
import { Card, Heading } from '../parts/card';
import { Unread } from '../parts/refusal';
import { dotted } from '../wording';
import { Approval } from './approval';
import { PlainSheet } from './plain-sheet';

/** `Approval` does these, and first saves what is unsaved. */
const APPROVING = ['mark-ready', 'approve', 'send-back'];

export function CharacterPage({ id }: { id: string }) {
  const seat = useSeat();
  const { client, news } = seat;
  const { Sheet, Builder } = useLook();
  const reading = useQuery(
    async (options) => (await client.request(CharacterPageQueryDocument, { id }, options)).character,
    [client, id],
    news,
  );
  if (!reading.value) return <Unread reading={reading} />;
  const character = reading.value;
  const { name, player, draft, summary, actions, archived } = character;
  const readable = character.gear !== null;
  const building = draft !== null && controls(seat, character) && !archived;
  const Crafted = readable ? (building ? Builder : Sheet) : undefined;
  const listed = actions.filter(({ key }) => !APPROVING.includes(key));
  return (
    <>
      <Heading
        title={name}
        about={dotted(archived && 'Archived', draft && 'Draft', player && `Played by ${player.name}`)}
      >
        {readable && !draft && <button onClick={() => print()}>Print</button>}
      </Heading>
      {building && <Approval character={character} draft={draft} />}
      {Crafted ? <Crafted character={character} actions={actions} /> : <PlainSheet summary={summary} />}
      {!readable && <p className="empty">This sheet is closed to you.</p>}
      {listed.length > 0 && (
        <div className="screen-only">
          <Card title="Actions" aside={<OwnDiceSwitch />}>
            <ActionList actions={listed} searchable />
          </Card>
        </div>
      )}
    </>
  );
}
