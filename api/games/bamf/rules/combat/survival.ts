import { explain, type ExplainedRoll, sum } from '../../../../kernel/rules/dice/explained-roll';
import { spoken } from '../../../../kernel/rules/text/wording';
import { DAY, durationText, HOUR, MINUTE } from '../../../../kernel/rules/time/units';
import type { BamfCharacter, BamfScene } from '../types';
import type { Collapse } from './results';

/** "Combat", in the game master's rules: each row lasts 1d10 of its unit. Beyond the last, death is instant. */
const UNCONSCIOUSNESS = [
  { upTo: 33, state: 'UNCONSCIOUS', unit: MINUTE },
  { upTo: 67, state: 'UNCONSCIOUS', unit: 10 * MINUTE },
  { upTo: 100, state: 'UNCONSCIOUS', unit: HOUR },
  { upTo: 110, state: 'UNCONSCIOUS', unit: DAY },
  { upTo: 116, state: 'DYING', unit: DAY },
  { upTo: 122, state: 'DYING', unit: HOUR },
  { upTo: 128, state: 'DYING', unit: 10 * MINUTE },
  { upTo: 134, state: 'DYING', unit: MINUTE },
] as const;
type Row = Pick<(typeof UNCONSCIOUSNESS)[number], 'state' | 'unit'>;

/** The last deep hit point is gone. `damage` is what the final blow did after soak. What never lived is simply destroyed. */
export function collapse(scene: BamfScene, character: BamfCharacter, damage: number, chanceToKill: number): Collapse {
  const { sheet, id } = character;
  const dead = (rolls: Partial<Collapse> = {}): Collapse => {
    sheet.condition = { state: 'DEAD' };
    return { state: 'DEAD', lethality: null, survival: null, duration: null, ...rolls };
  };
  const { creature } = sheet;
  if (sheet.condition.state === 'DEAD' || creature?.deepHitPoints === null || creature?.traits.includes('UNDEAD'))
    return dead();

  let lethality: ExplainedRoll | null = null;
  if (chanceToKill > 0) {
    const thrown = scene.roll('SURVIVAL', 1, 100, { by: id });
    const kills = sum(thrown.faces) <= chanceToKill;
    lethality = explain(thrown, kills ? 'the blow kills' : 'the blow does not kill', { target: chanceToKill });
    if (kills) return dead({ lethality });
  }
  const thrown = scene.roll('SURVIVAL', 1, 100, { by: id });
  const row = UNCONSCIOUSNESS.find(({ upTo }) => sum(thrown.faces) + damage <= upTo);
  const survival = explain(thrown, spoken(row?.state ?? 'DEAD'), { modifiers: [{ name: 'damage', amount: damage }] });
  return row ? { ...layLow(scene, character, row), lethality, survival } : dead({ lethality, survival });
}

/** By a stun or by exhaustion. The book gives no length for either, so it is the table's first row. */
export const knockOut = (scene: BamfScene, character: BamfCharacter): Collapse | null =>
  character.sheet.condition.state === 'CONSCIOUS' ? layLow(scene, character, UNCONSCIOUSNESS[0]) : null;

function layLow(scene: BamfScene, { sheet, id }: BamfCharacter, { state, unit }: Row): Collapse {
  const thrown = scene.roll('DURATION', 1, 10, { by: id });
  const seconds = sum(thrown.faces) * unit;
  const before = sheet.condition;
  // Another blow never leaves one who is down better off.
  const alreadyWorse =
    before.state === 'DYING'
      ? state !== 'DYING' || before.seconds < seconds
      : before.state === 'UNCONSCIOUS' && state !== 'DYING' && before.seconds > seconds;
  if (!alreadyWorse) sheet.condition = { state, seconds };
  const duration = explain(thrown, `${state === 'DYING' ? 'dead in' : 'out for'} ${durationText(seconds)}`);
  return { state: sheet.condition.state, lethality: null, survival: null, duration };
}
