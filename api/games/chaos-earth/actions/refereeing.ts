import { encounterAction, type InEncounter } from '../../../kernel/graphql/declare/action';
import type { Ask } from '../../../kernel/graphql/declare/questions';
import { listed } from '../../../kernel/rules/text/wording';
import {
  beginChaosEarthMelee,
  closeChaosEarthDeclarations,
  setChaosEarthTimer,
  updateChaosEarthCombatant,
  waiveChaosEarthLateness,
} from '../commands/refereeing';
import type { TimerState } from '../rules/melee/flow-events';
import type { ChaosEarth } from '../rules/types';
import { MOST_ACTIONS } from '../types/inputs';
import { lineupOf } from './fighting';

type Running = InEncounter<ChaosEarth>;

const group = 'Running the fight';
const justIt = ({ encounterId }: Running) => ({ encounterId });
const isDeclaring = ({ encounter }: Running) => encounter.fight.phase === 'DECLARING';

export const beginMelee = encounterAction({
  key: 'begin-melee',
  label: 'Begin the melee',
  group,
  verbs: ['begin melee', 'begin', 'next melee', 'start melee', 'continue'],
  decides: true,
  command: beginChaosEarthMelee,
  offered: ({ encounter }) => encounter.fight.phase === 'POSITIONING',
  input: justIt,
});

const closing = { group, command: closeChaosEarthDeclarations, input: justIt };

export const closeDeclarations = encounterAction({
  key: 'close-declarations',
  label: 'Close declarations',
  verbs: ['close declarations', 'close', 'continue'],
  ...closing,
  decides: true,
  offered: isDeclaring,
});

export const closeEarly = encounterAction({
  key: 'close-declarations-early',
  label: 'Close declarations early',
  verbs: ['close declarations', 'close'],
  ...closing,
  offered: (situation) => isDeclaring(situation) && !situation.awaited,
  quote: (situation) =>
    `without a plan from ${listed(lineupOf(situation).undeclared.map(({ character }) => situation.scene.nameOf(character)))}`,
});

function timing(state: TimerState, key: string, label: string, verbs: [string, ...string[]]) {
  return encounterAction({
    key,
    label,
    group,
    verbs,
    command: setChaosEarthTimer,
    offered: isDeclaring,
    input: ({ encounterId }) => ({ encounterId, state }),
  });
}

export const pauseTimer = timing('PAUSED', 'pause-timer', 'Pause the timer', [
  'pause timer',
  'pause the timer',
  'pause',
]);
export const runTimer = timing('RUNNING', 'run-timer', 'Run the timer', ['run timer', 'run the timer', 'resume']);
export const stopTimer = timing('OFF', 'turn-timer-off', 'Turn the timer off', ['timer off', 'turn the timer off']);

export const waive = encounterAction({
  key: 'waive-lateness',
  label: 'Excuse lateness',
  group,
  verbs: ['excuse', 'waive'],
  command: waiveChaosEarthLateness,
  offered: (situation) => isDeclaring(situation) || situation.encounter.fight.fighters.some(({ late }) => late),
  input({ encounterId, combatants }, ask) {
    const timed = combatants.filter(({ character }) => character.player !== null);
    return {
      encounterId,
      combatantId: ask.oneOf('combatant', 'Who', timed, { ifNone: 'Only players are timed.' }).value,
    };
  },
});

/** A switch that stays as it is unless it is named. */
function askSwitch(ask: Ask, key: string, [on, off]: [string, string], now: boolean): boolean {
  const choices = [
    { value: 'true', label: on },
    { value: 'false', label: off },
  ];
  return ask.oneOf(key, on, choices, { default: String(now) }).value === 'true';
}

export const correctActions = encounterAction({
  key: 'set-actions-left',
  label: 'Correct the actions that are left',
  group,
  verbs: ['set actions'],
  command: updateChaosEarthCombatant,
  offered: ({ encounter }) => encounter.fight.phase !== 'POSITIONING',
  input(situation, ask) {
    const { value: combatantId, combatant } = ask.oneOf('combatant', 'Who', situation.combatants);
    const now = lineupOf(situation).get(combatant.id).fighter.actionsLeft;
    const actionsLeft = ask.number('actions', 'Actions', { min: 0, max: MOST_ACTIONS, default: now, stated: true });
    return { encounterId: situation.encounterId, combatantId, actionsLeft };
  },
});

export const correctInitiative = encounterAction({
  key: 'set-initiative',
  label: 'Correct an initiative',
  group,
  verbs: ['set initiative'],
  command: updateChaosEarthCombatant,
  offered: isDeclaring,
  input(situation, ask) {
    const { value: combatantId, combatant } = ask.oneOf('combatant', 'Who', situation.combatants);
    const now = lineupOf(situation).get(combatant.id).fighter.initiative ?? 0;
    const initiative = ask.number('initiative', 'Initiative', { min: -1000, max: 1000, default: now, stated: true });
    return { encounterId: situation.encounterId, combatantId, initiative };
  },
});

export const place = encounterAction({
  key: 'place-combatant',
  label: 'Place a combatant',
  group,
  verbs: ['place', 'put'],
  command: updateChaosEarthCombatant,
  input(situation, ask) {
    const { value: combatantId, combatant } = ask.oneOf('combatant', 'Who', situation.combatants);
    const { fighter } = lineupOf(situation).get(combatant.id);
    return {
      encounterId: situation.encounterId,
      combatantId,
      strikeModifier: ask.number('strike', 'To strike', {
        word: 'strike',
        min: -1000,
        max: 1000,
        default: fighter.strikeModifier,
      }),
      exposed: askSwitch(ask, 'exposed', ['Exposed', 'Covered'], fighter.exposed),
      firesWild: askSwitch(ask, 'wild', ['Firing wild', 'Steady'], fighter.firesWild),
      withdrawn: fighter.withdrawn && askSwitch(ask, 'withdrawn', ['Gone', 'Back'], true),
      zone: ask.text('zone', 'Where', { word: 'at', default: fighter.zone ?? '' }) || null,
    };
  },
});
