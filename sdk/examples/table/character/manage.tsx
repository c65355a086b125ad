import type { Character } from 'bamf-sdk';
import { useState } from 'react';
import { ActionButton } from '../actions/action-button';
import { hrefOf } from '../data/address';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { type PossiblePlayersQuery, PossiblePlayersQueryDocument } from '../generated/documents';
import { Action } from '../parts/action';
import { Card } from '../parts/card';
import { Choice } from '../parts/fields';
import { Form } from '../parts/form';
import { Moving } from './moving';
import type { Offers } from './offers';

type Members = NonNullable<PossiblePlayersQuery['campaign']>['members'];

/** The server's labels are for a list of the whole campaign's actions. */
const SHORT: Partial<Record<string, string>> = {
  'hide-character': 'Hide it',
  'reveal-character': 'Reveal it',
  'drop-alias': 'Reveal its name',
  'open-sheet': 'Open it',
  'close-sheet': 'Close it',
};

/** What can be done with a character outside the game. Its actions are the same in every game. */
export function Manage({ character, offers }: { character: Character; offers: Offers }) {
  const { client, campaign, campaignId, memberId, gameMaster } = useSeat();
  const { id, name, alias, visibility, sheetVisibility, player, autopilot, archived } = character;
  const { value } = useQuery(
    (options) => client.request(PossiblePlayersQueryDocument, { campaignId }, options),
    [client, campaignId],
  );
  const people = value?.campaign?.members.filter(({ user }) => user) ?? [];
  const changeable = !archived && !campaign.archived;
  const open = (sheetVisibility ?? (player ? 'TABLE' : 'GAME_MASTER')) === 'TABLE';
  /** The first of these that is offered, so that a button and its opposite are one and keep the focus. */
  function offer(...keys: string[]) {
    const action = offers.actions.find(({ key }) => keys.includes(key));
    return (
      action &&
      !campaign.archived && (
        <ActionButton action={action} given={offers.givenTo(action)}>
          {SHORT[action.key]}
        </ActionButton>
      )
    );
  }
  return (
    <div className="columns">
      <Card title="Who plays it">
        {gameMaster && changeable && value && <Reassign character={character} people={people} />}
        <p>
          {autopilot ? 'The server plays it in fights.' : `${player?.name ?? 'The game master'} plays it in fights.`}
        </p>
        <div className="buttons">{offer('autopilot', 'take-back')}</div>
        {campaign.viewerMember.activeCharacter?.id === id ? (
          <p>{name} is your active character: a typed line that names nobody is theirs.</p>
        ) : (
          changeable &&
          (player?.id ?? memberId) === memberId && (
            <Action act={() => client.setActiveCharacter({ characterId: id })}>Make it my active character</Action>
          )
        )}
      </Card>
      {gameMaster && (
        <Card title="Secrets">
          <ul className="rows">
            <li>
              <span>{visibility === 'TABLE' ? 'The table knows of it.' : 'It is hidden from the table.'}</span>
              {offer('hide-character', 'reveal-character')}
            </li>
            <li>
              <span>{alias ? `Others know it as ${alias}.` : 'It goes by its own name.'}</span>
              {offer(alias ? 'drop-alias' : 'give-alias')}
            </li>
            <li>
              <span>{open ? 'Its sheet is open.' : 'Its sheet is closed.'}</span>
              {offer(open ? 'close-sheet' : 'open-sheet')}
            </li>
          </ul>
          <p className="buttons">
            {people
              .filter(({ role }) => role !== 'GAME_MASTER')
              .map((member) => (
                <a
                  key={member.id}
                  className="step-link"
                  href={hrefOf({ campaign: campaignId, character: id, as: member.id })}
                >
                  See it as {member.name} does
                </a>
              ))}
          </p>
        </Card>
      )}
      <Moving character={character} />
      {!campaign.archived && (
        <Card title="Name and archive">
          <p className="muted">An archived character keeps its sheet and its history.</p>
          <div className="buttons">
            {offer('rename')}
            {offer('archive', 'restore')}
          </div>
        </Card>
      )}
    </div>
  );
}

function Reassign({ character, people }: { character: Character; people: Members }) {
  const { client } = useSeat();
  const [chosen, choose] = useState<string | null>();
  const playerId =
    chosen === undefined ? (people.find(({ id }) => id === character.player?.id)?.user?.id ?? null) : chosen;
  const players = people
    .filter(({ role }) => role !== 'SPECTATOR')
    .map(({ user, name }) => [user?.id ?? null, name] as const);
  return (
    <Form inline submit="Hand over" onSubmit={() => client.reassignCharacter({ characterId: character.id, playerId })}>
      <Choice
        label="Player"
        name="playerId"
        options={[[null, 'Any game master'], ...players]}
        value={playerId}
        onChange={choose}
      />
    </Form>
  );
}
