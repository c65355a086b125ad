import { encounterAction, type InEncounter } from '../../../../kernel/graphql/declare/action';
import { type Ask, capitalized, constants } from '../../../../kernel/graphql/declare/questions';
import { spoken } from '../../../../kernel/rules/text/wording';
import { setBamfCircumstances, updateBamfCombatant, withdrawBamfSide } from '../../commands/combat/refereeing';
import { COVER } from '../../rules/combat/circumstances';
import { CombatContext } from '../../rules/combat/context';
import { RANGE_BANDS } from '../../rules/combat/range';
import type { Bamf } from '../../rules/types';
import { askOptional, askPoint, keysOf } from '../choices';
import { sideChoices } from './joining';

const group = 'Running the fight';

const askCombatant = ({ combatants }: InEncounter<Bamf>, ask: Ask) => ask.oneOf('combatant', 'Combatant', combatants);

const COVERS = keysOf(COVER).map((value) => ({
  value,
  label: value === 'NONE' ? 'No cover' : `${capitalized(spoken(value))} cover`,
}));

const CONDITIONS = [
  ...(['prone', 'blinded', 'surrounded', 'unaware'] as const).flatMap((key) => [
    { value: key, label: capitalized(key), changes: { situation: { [key]: true } } },
    { value: `not-${key}`, label: `Not ${key}`, changes: { situation: { [key]: null } } },
  ]),
  ...COVERS.map(({ value, label }) => ({ value, label, changes: { situation: { cover: value } } })),
  ...constants(['SURRENDERED', 'FLED'] as const).map((each) => ({ ...each, changes: { withdrawn: each.value } })),
  { value: 'back', label: 'Back in the fight', changes: { withdrawn: null } },
  { value: 'free', label: 'Free of any hold', changes: { heldById: null } },
];

export const markCombatant = encounterAction({
  key: 'mark-combatant',
  label: 'Set a condition',
  group,
  verbs: ['mark'],
  command: updateBamfCombatant,
  input: (situation, ask) => ({
    encounterId: situation.encounterId,
    combatantId: askCombatant(situation, ask).value,
    ...ask.oneOf('condition', 'Condition', CONDITIONS, { word: 'as' }).changes,
  }),
});

export const placeCombatant = encounterAction({
  key: 'place-combatant',
  label: 'Place a combatant',
  group,
  verbs: ['place'],
  command: updateBamfCombatant,
  input(situation, ask) {
    const { value: combatantId, combatant } = askCombatant(situation, ask);
    const combat = new CombatContext(situation.scene, situation.encounter);
    const here = combat.positionOf(combat.known(combatant.id, 'combatantId'));
    return { encounterId: situation.encounterId, combatantId, position: askPoint(ask, here ?? { x: 0, y: 0 }) };
  },
});

const RANGES = keysOf(RANGE_BANDS).map((value) => ({ value, label: `${capitalized(spoken(value))} range` }));

export const setAttackCircumstances = encounterAction({
  key: 'set-circumstances',
  label: 'Set range, cover and facing',
  group,
  verbs: ['circumstances'],
  command: setBamfCircumstances,
  input(situation, ask) {
    const { value: combatantId } = askCombatant(situation, ask);
    const others = situation.combatants.filter(({ value }) => value !== combatantId);
    const target = ask.oneOf('target', 'Target', others, { word: 'against', ifNone: 'There is nobody else.' });
    const circumstances = {
      range: askOptional(ask, 'range', 'Range', RANGES, { without: 'Usual range' })?.value ?? null,
      cover: askOptional(ask, 'cover', 'Cover', COVERS, { without: 'Usual cover' })?.value ?? null,
      conditions: ask.number('conditions', 'Categories to add', { min: -5, max: 5, default: 0, word: 'by' }) || null,
      fromBehind: ask.flag('from-behind', 'From behind') || null,
      offShieldSide: ask.flag('off-shield', 'Past the shield') || null,
    };
    return { encounterId: situation.encounterId, combatantId, targetId: target.value, circumstances };
  },
});

export const withdrawWholeSide = encounterAction({
  key: 'withdraw-side',
  label: 'Withdraw a side',
  warning: 'Everyone on that side leaves the fight, which may end it.',
  group,
  verbs: ['withdraw'],
  command: withdrawBamfSide,
  input: (situation, ask) => ({
    encounterId: situation.encounterId,
    side: ask.oneOf('side', 'Side', sideChoices(situation).toReversed()).value,
    how: ask.oneOf('how', 'How', constants(['FLED', 'SURRENDERED'] as const), { word: 'as', default: 'FLED' }).value,
  }),
});
