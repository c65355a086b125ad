import { Int, Resolver, Root } from 'type-graphql';
import { AddedField, Field, Maybe, OnRequest, Output } from '../../kernel/graphql/declare/output';
import { capitalized } from '../../kernel/graphql/declare/questions';
import { Character } from '../../kernel/graphql/types/character';
import type { SeenCharacter } from '../../kernel/reading/records/characters';
import { findEncounter } from '../../kernel/reading/records/encounters';
import type { FighterSummary } from '../../kernel/rules/system';
import { spoken } from '../../kernel/rules/text/wording';

@Output('Something on a sheet that rises and falls.')
class Gauge {
  @Field(String, 'Stable, for icons and translations.') key!: string;
  @Field(String, 'What to show.') label!: string;
  @Field(Int, 'Where it stands.') current!: number;
  @Maybe(Int, 'When it is full, if it can be.') max!: number | null;
}

@Output('A state that a character is in.')
class Status {
  @Field(String, 'Stable, for icons and translations.') key!: string;
  @Field(String, 'What to show.') label!: string;
}

@Output('A character in terms that need no knowledge of its game.')
class CharacterSummary {
  @Field([Gauge], 'Hit points and the like. None, if the caller may not read the sheet.') gauges!: Gauge[];
  @Field([Status], 'Fallen, stunned, invisible and the like.') statuses!: Status[];
  @Field(String, 'The sheet in a few lines, for chat.') text!: string;
}

const MOST_GEAR = 10;

/** Those that anyone can see, in any game. */
function outwardStatuses(seen: SeenCharacter): Status[] {
  const { condition, afflictions } = seen.outwardState();
  const keys = [
    seen.draft && 'draft',
    seen.archived && 'archived',
    condition !== 'STANDING' && spoken(condition),
    ...afflictions,
  ];
  return keys.flatMap((key) => (key ? { key, label: capitalized(key) } : []));
}

async function inItsFight({ view, local, encounter, asOf }: SeenCharacter): Promise<FighterSummary | undefined> {
  const { system } = view;
  if (!system.summarizeFighter || encounter === null || asOf !== null) return undefined;
  const fight = await findEncounter(view, encounter);
  const combatant = fight?.combatants.find(({ character }) => character?.local === local);
  return fight && combatant ? system.summarizeFighter(fight.fight(), combatant.local) : undefined;
}

@Resolver(() => Character)
export class SummaryField {
  @OnRequest()
  @AddedField(
    CharacterSummary,
    'What any client can show of it without knowing the game; only what the caller may know.',
  )
  async summary(@Root() { seen }: Character): Promise<CharacterSummary> {
    const sheet = seen.sheet();
    const parts = [sheet && seen.view.system.summarize?.(sheet), await inItsFight(seen)] as const;
    const gauges = parts.flatMap((part) => part?.gauges ?? []);
    const own = parts.flatMap((part) => part?.statuses ?? []);
    const lines = parts[0]?.lines ?? [];
    const statuses = [...new Map([...outwardStatuses(seen), ...own].map((status) => [status.key, status])).values()];
    const states = statuses.map(({ label }) => label).join(', ');
    const levels = gauges.map(({ label, current, max }) => `${label} ${current}${max === null ? '' : `/${max}`}`);
    const gear = (seen.gear() ?? []).map(({ name, quantity }) => (quantity > 1 ? `${quantity} × ${name}` : name));
    const carried = [...gear.slice(0, MOST_GEAR), ...(gear.length > MOST_GEAR ? ['…'] : [])].join(', ');
    const text = [states ? `${seen.name} (${states})` : seen.name, levels.join(', '), ...lines, carried]
      .filter(Boolean)
      .join('\n');
    return { gauges, statuses, text };
  }
}
