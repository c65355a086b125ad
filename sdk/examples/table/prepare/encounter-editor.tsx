import type { GroupInput, PartyInput, PreparedEncounter } from 'bamf-sdk';
import { go, place } from '../data/address';
import { useEveryCharacter } from '../data/every-character';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { useStore } from '../data/store';
import { within } from '../data/within';
import { Card } from '../parts/card';
import { Unread } from '../parts/refusal';
import { choice, type Draft, group, int, list, picks, text } from '../parts/shape';
import { ShapeForm } from '../parts/shape-form';
import { Back } from '../parts/shelf';
import { SIDE } from './bring-in';
import { usePlacing } from './placing';
import { PlanMap } from './plan-map';

interface Writing {
  name: string;
  notes?: string;
  groups: GroupInput[];
  party?: PartyInput;
}

/** Templates and characters share one list, in which a character is marked so. */
const CHARACTER = 'character ';
const isTemplate = ({ template }: Draft) => !String(template).startsWith(CHARACTER);

const groupOf = ({ template, ...rest }: GroupInput): GroupInput =>
  template?.startsWith(CHARACTER) ? { ...rest, characterId: template.slice(CHARACTER.length) } : { ...rest, template };

export function EncounterEditor({ plan }: { plan?: PreparedEncounter }) {
  const { client, campaignId } = useSeat();
  const { with: first } = useStore(place);
  const characters = useEveryCharacter();
  const placing = usePlacing();
  const bestiary = useQuery((options) => client.bestiary({ campaignId }, options), [client, campaignId]);
  if (!bestiary.value || !placing) return <Unread reading={{ error: bestiary.error }} />;

  const saved = plan && {
    ...plan,
    groups: plan.groups.map((each) => ({ ...each, template: each.template ?? CHARACTER + (each.characterId ?? '') })),
  };
  const who = new Map([
    ...bestiary.value.map(({ key, name }) => [key, name] as const),
    ...characters.map(({ id, name }) => [CHARACTER + id, `${name} (character)`] as const),
  ]);
  for (const { template, label } of saved?.groups ?? []) if (!who.has(template)) who.set(template, label);
  const nameOf = ({ name, template }: Draft) => String(name) || (who.get(String(template)) ?? 'A group');
  const groups = {
    template: choice('Who', [...who], { none: 'Choose one', needed: true }),
    count: int('How many', { initial: 1, when: isTemplate }),
    side: SIDE,
    name: text('Called', { rare: true, when: isTemplate, help: 'If not as their template.' }),
    visibility: choice('Seen by', { GAME_MASTER: 'Game masters only', TABLE: 'The whole table' }, { none: 'As usual' }),
    ...placing,
  };
  const party = {
    characterIds: picks(
      'Only these',
      characters.map(({ id, name }) => [id, name] as const),
      {
        help: 'With none picked, it is every player’s character on the night.',
      },
    ),
    side: text('Side', { initial: 'Party' }),
    ...placing,
  };
  const shapes = {
    name: text('Name', { needed: true, help: 'The players see it once the fight starts.' }),
    groups: list('Opponents and allies', 'group', groups, { initial: [{ template: first }] }),
    party: group('The party', party),
    notes: text('Notes', { long: true, rows: 5, help: 'Such as their tactics. The players never see these.' }),
  };

  async function save(input: Partial<Writing>) {
    if (plan && Object.keys(input).length === 0) {
      go(within({ plan: plan.id }));
      return;
    }
    const chosen = input.party?.characterIds;
    const changes = {
      ...input,
      groups: input.groups?.map(groupOf),
      party: input.party && { ...input.party, characterIds: chosen?.length ? chosen : null },
    };
    const { preparedEncounter } = plan
      ? await client.updatePreparedEncounter({
          ...changes,
          preparedEncounterId: plan.id,
          expectedVersion: plan.version,
        })
      : await client.prepareEncounter({ ...(changes as Writing), campaignId });
    go(within({ plan: preparedEncounter?.id }));
  }
  return (
    <>
      <Back to={{ plan: plan?.id }}>{plan?.name ?? 'All encounters'}</Back>
      <Card title={plan ? `Edit ${plan.name}` : 'New encounter'}>
        <ShapeForm<Partial<Writing>>
          id={`plan ${plan?.id ?? campaignId + (first ?? '')}`}
          shapes={shapes}
          saved={saved}
          submit="Save"
          onSubmit={save}
        >
          {(draft, change) => 'position' in placing && <PlanMap draft={draft} change={change} nameOf={nameOf} />}
        </ShapeForm>
      </Card>
    </>
  );
}
