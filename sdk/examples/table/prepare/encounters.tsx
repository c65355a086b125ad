import type { PreparedEncounter, PreparedGroup, PreparedParty } from 'bamf-sdk';
import { place } from '../data/address';
import { every } from '../data/every';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { useStore } from '../data/store';
import { within } from '../data/within';
import { FieldMap } from '../map/field-map';
import { Markup } from '../notes/markup';
import { Action } from '../parts/action';
import { Card } from '../parts/card';
import { Unread } from '../parts/refusal';
import { ArchiveSwitch, Back, Shelf, Step } from '../parts/shelf';
import { counted, dotted } from '../wording';
import { EncounterEditor } from './encounter-editor';
import { tokensOf } from './plan-map';
import { Start, Trial } from './starting';

const numbered = ({ count, label }: PreparedGroup) => (count > 1 ? `${count} × ${label}` : label);
const standing = ({ side, position, zone }: PreparedGroup | PreparedParty) =>
  dotted(side, position && `at ${position.x}, ${position.y}`, zone);

export function Encounters() {
  const { plan, edit, archived } = useStore(place);
  if (plan) return <EncounterPage id={plan} />;
  return edit ? <EncounterEditor /> : <EncounterList key={archived} archived={archived !== undefined} />;
}

function EncounterList({ archived }: { archived: boolean }) {
  const { client, campaignId, campaign, news } = useSeat();
  const plans = useQuery(
    (options) => every(client.preparedEncounters({ campaignId, archived, first: 100 }, options)),
    [client, campaignId, archived],
    archived || news,
  );
  return (
    <Shelf
      noun="encounters"
      reading={plans}
      empty="Write down a fight that the players cannot see, try it against the party, and start it on the night."
      show={({ id, name, groups }) => ({ name, about: groups.map(numbered).join(', '), to: within({ plan: id }) })}
    >
      {!campaign.archived && (
        <Step primary to={{ edit: 'new' }}>
          New encounter
        </Step>
      )}
      <ArchiveSwitch />
    </Shelf>
  );
}

function EncounterPage({ id }: { id: string }) {
  const { client, campaign, news } = useSeat();
  const { edit } = useStore(place);
  const reading = useQuery((options) => client.preparedEncounter({ id }, options), [client, id], news);
  const plan = reading.value;
  if (!plan) return <Unread reading={reading} />;
  if (edit) return <EncounterEditor plan={plan} />;
  const { name, groups, party, notes, archived } = plan;
  const tokens = tokensOf([
    { ...party, name: 'The party' },
    ...groups.map((group) => ({ ...group, name: numbered(group) })),
  ]);
  return (
    <>
      <Back>All encounters</Back>
      <Card title={name} aside={!campaign.archived && <Keeping plan={plan} />}>
        {archived && <p className="advice">It is archived, as it is once started. Restore it to use it again.</p>}
        <ul className="rows">
          {groups.map((group, index) => (
            <li key={index}>
              <span>
                <b>{numbered(group)}</b> {group.visibility === 'GAME_MASTER' && <span className="tag">Hidden</span>}
              </span>
              <span className="muted">{standing(group)}</span>
            </li>
          ))}
          <li>
            <span>
              <b>
                {party.characterIds
                  ? counted(party.characterIds.length, 'chosen character')
                  : 'Every player’s character'}
              </b>
            </span>
            <span className="muted">{standing(party)}</span>
          </li>
        </ul>
        {notes && <Markup text={notes} />}
        {tokens.length > 0 && <FieldMap tokens={tokens} fromId="0" />}
      </Card>
      {!archived && <Trial plan={plan} />}
    </>
  );
}

function Keeping({ plan }: { plan: PreparedEncounter }) {
  const { client } = useSeat();
  const { id, archived } = plan;
  const input = { preparedEncounterId: id };
  return (
    <div className="buttons">
      {!archived && <Start plan={plan} />}
      {!archived && <Step to={{ plan: id, edit: 'yes' }}>Edit</Step>}
      <Action act={() => (archived ? client.restorePreparedEncounter(input) : client.archivePreparedEncounter(input))}>
        {archived ? 'Restore' : 'Archive'}
      </Action>
    </div>
  );
}
