import {
  type AsCombatant,
  characterAction,
  combatantAction,
  encounterAction,
  type InCampaign,
  type InEncounter,
} from '../../kernel/graphql/declare/action';
import { type Ask, askDuration, constants } from '../../kernel/graphql/declare/questions';
import { battlefieldOf } from '../../kernel/rules/fights/encounters';
import { LIMITS } from '../../kernel/rules/limits';
import type { Combatant } from '../../kernel/rules/records';
import { isFighting } from '../../kernel/rules/tactics/combatants';
import { gaugesOf } from '../../kernel/rules/tactics/following';
import { setAutopilot } from './autopilot';
import { setDeadline, setOrders } from './orders';

const group = 'Autopilot and orders';
const LEAVING = ['autopilot', 'auto'] as const;
const TAKING_BACK = ['take back', 'autopilot off', 'auto off'] as const;

const hasTactics = ({ system }: InCampaign): boolean => system.tactics !== undefined;

export const leaveCharacter = characterAction({
  key: 'autopilot',
  label: 'Leave to the server',
  group,
  verbs: [...LEAVING, 'autopilot on', 'auto on'],
  command: setAutopilot,
  offered: (situation) => hasTactics(situation) && !situation.character.autopilot && !situation.character.draft,
  input: ({ characterId }) => ({ characterIds: [characterId], on: true }),
});

export const takeCharacterBack = characterAction({
  key: 'take-back',
  label: 'Take back from the server',
  group,
  verbs: TAKING_BACK,
  command: setAutopilot,
  offered: ({ character }) => character.autopilot === true,
  input: ({ characterId }) => ({ characterIds: [characterId], on: false }),
});

const changedBy = ({ combatants }: InEncounter, on: boolean) =>
  combatants.filter(({ character }) => !character.archived && (character.autopilot ?? false) !== on);

/** Whole sides first, and those without a player before the others. A side of one is chosen by its combatant's name. */
function askWho(situation: InEncounter, ask: Ask, on: boolean) {
  const each = changedBy(situation, on);
  const sides = [...new Set(each.map(({ combatant }) => combatant.side))]
    .filter((side) => situation.combatants.filter(({ combatant }) => combatant.side === side).length > 1)
    .map((side) => ({ value: side, label: side, members: each.filter(({ combatant }) => combatant.side === side) }));
  const isPlayed = ({ members }: { members: typeof each }) =>
    members.some(({ character }) => character.player !== null);
  const choices = [...sides, ...each.map((one) => ({ ...one, members: [one] }))].sort(
    (a, b) => Number(isPlayed(a)) - Number(isPlayed(b)),
  );
  const all = { words: ['everyone'], values: each.map(({ value }) => value) };
  const chosen = new Set(ask.someOf('who', 'Who', choices, { all }).flatMap(({ members }) => members));
  return { on, characterIds: [...chosen].map(({ character }) => situation.idOf('character', character.id)) };
}

const isRefereed = (situation: InEncounter, on: boolean): boolean =>
  hasTactics(situation) && situation.scene.sight.gameMaster && changedBy(situation, on).length > 0;

export const leaveCombatants = encounterAction({
  key: 'autopilot-combatants',
  label: 'Leave combatants to the server',
  group,
  verbs: LEAVING,
  command: setAutopilot,
  offered: (situation) => isRefereed(situation, true),
  input: (situation, ask) => askWho(situation, ask, true),
});

export const takeCombatantsBack = encounterAction({
  key: 'take-back-combatants',
  label: 'Take combatants back from the server',
  group,
  verbs: TAKING_BACK,
  command: setAutopilot,
  offered: (situation) => isRefereed(situation, false),
  input: (situation, ask) => askWho(situation, ask, false),
});

const fights = ({ system, scene, encounter }: InEncounter, combatant: Combatant): boolean =>
  isFighting(system, battlefieldOf(scene, encounter), combatant);

const AS_SUGGESTED = { value: 'none', label: 'None', aliases: ['as suggested'] } as const;
const KINDS = [...constants(['ATTACK', 'DEFEND', 'FLEE', 'SURRENDER']), AS_SUGGESTED];
const ANYONE = { value: 'none', label: 'Nearest' };
const WHEN_HURT = [
  { value: 'FLEE', label: 'Flight', aliases: ['flee'] },
  { value: 'SURRENDER', label: 'Surrender' },
  { value: 'DEFEND', label: 'Defense', aliases: ['defend'] },
  { value: 'ASK', label: 'Ask me', aliases: ['ask'] },
] as const;

function askTarget(situation: AsCombatant, ask: Ask): string | null {
  const foes = situation.combatants.filter(
    ({ combatant }) => combatant.side !== situation.combatant.side && fights(situation, combatant),
  );
  const { value } = ask.oneOf('target', 'Target', [ANYONE, ...foes], { default: ANYONE.value });
  return value === ANYONE.value ? null : value;
}

/** As in `below 5`, or `below 5 surface by surrender`. */
function askRetreat({ system, scene, character }: AsCombatant, ask: Ask) {
  const gauges = gaugesOf(system, character, scene.campaign).map(({ key, label }) => ({ value: key, label }));
  const usual = gauges.find(({ value }) => value === system.tactics?.vitalGauge) ?? gauges[0];
  if (!usual) return [];
  const value = ask.number('below', 'Break off below', { min: 0, max: LIMITS.amount, default: 0, word: 'below' });
  const gauge = ask.oneOf('gauge', 'Of', gauges, { default: usual.value }).value;
  const kind = ask.oneOf('response', 'By', WHEN_HURT, { default: 'FLEE', word: 'by', needsWord: true }).value;
  return value > 0 ? [{ kind, below: [{ gauge, value }] }] : [];
}

export const giveStandingOrders = combatantAction({
  key: 'give-orders',
  label: 'Leave standing orders',
  group,
  verbs: ['orders', 'order'],
  command: setOrders,
  offered: (situation) => hasTactics(situation) && fights(situation, situation.combatant),
  input(situation, ask) {
    const { encounterId, combatantId } = situation;
    const { value: kind } = ask.oneOf('order', 'Order', KINDS);
    const usual = kind === 'none' ? [] : [{ kind, targetId: kind === 'ATTACK' ? askTarget(situation, ask) : null }];
    const orders = [...usual, ...askRetreat(situation, ask)];
    return { encounterId, combatantId, orders, atOnce: ask.flag('at-once', 'At once') };
  },
  quote: ({ combatant }, { atOnce }) =>
    (atOnce ? 'followed from now on, without asking' : 'followed on autopilot, or when a deadline passes') +
    (combatant.orders?.list.length ? ', in place of all the present orders' : ''),
});

export const limitDecisions = encounterAction({
  key: 'set-deadline',
  label: 'Set a deadline on decisions',
  group: 'Running the fight',
  verbs: ['deadline'],
  command: setDeadline,
  offered: hasTactics,
  input: ({ encounterId }, ask) => ({
    encounterId,
    seconds: ask.flag('lifted', 'Lifted', ['off']) ? null : askDuration(ask),
  }),
});
