// The rest of what a turn can be spent on.
import type { AsCombatant } from '../../../../kernel/graphql/declare/action';
import { SURRENDERING } from '../../../../kernel/graphql/declare/withdrawal';
import { Aim } from '../../rules/automation/aim';
import { outlineOf } from '../../rules/automation/reach';
import { can } from '../../rules/character/readiness';
import { whereaboutsOf } from '../../rules/combat/places';
import { definitionOf } from '../../rules/special-abilities/ability';
import { withinRange } from '../../rules/tactics/casting';
import { PASS } from '../../rules/tactics/choice';
import type { Bamf } from '../../rules/types';
import { askUse, isActivated } from '../ability-use';
import { breakables, firedWeapons, itemChoices, ownAbilities, valuesOf } from '../choices';
import { onlyAtTurn, timingsOf } from './deed';
import { confirmTargets, fieldOf, marksOf, othersOf } from './field';
import { askMoveWith } from './moving';

const timedAbilities = (situation: AsCombatant<Bamf>) =>
  ownAbilities(situation).filter((ability) => isActivated(ability) && !definitionOf(ability).zeroPhase);

export const activate = timingsOf({
  key: 'activate',
  label: 'Use a special ability',
  verbs: ['use', 'cast', 'activate'],
  snaps: 'ALWAYS',
  offered: (situation) => timedAbilities(situation).length > 0,
  parts(situation, ask, snap) {
    const { combat, actor } = fieldOf(situation);
    const { request, usage, targets, offensive } = askUse(situation, ask, timedAbilities(situation), {
      targets: (harms) =>
        harms ? othersOf(situation) : marksOf(situation).toSorted((a, b) => Number(a.foe) - Number(b.foe)),
      position: whereaboutsOf(combat, actor),
      snap,
      areaOf(aimed) {
        const { footprint } = new Aim(combat, actor, aimed, []);
        return footprint && outlineOf(footprint);
      },
    });
    const [mark] = request.at ? [] : targets;
    const moving = snap
      ? {}
      : askMoveWith(situation, ask, true, mark && withinRange(combat, actor, usage, mark.participant));
    if (offensive) confirmTargets(ask, targets);
    return { ...moving, activate: { ...request, targetIds: valuesOf(targets) } };
  },
});

const sheathed = ({ character }: AsCombatant<Bamf>) =>
  character.sheet.items.filter(({ type, equipped }) => !equipped && (type === 'WEAPON' || type === 'SHIELD'));

export const draw = timingsOf({
  key: 'draw',
  label: 'Draw',
  verbs: ['draw', 'equip', 'ready'],
  snaps: 'OUT_OF_TURN',
  offered: (situation) => sheathed(situation).length > 0,
  parts: (situation, ask) => ({ drawId: ask.oneOf('item', 'Item', itemChoices(situation, sheathed(situation))).value }),
});

export const reloadInFight = timingsOf({
  key: 'reload',
  label: 'Reload',
  verbs: ['reload', 'load'],
  snaps: 'OUT_OF_TURN',
  offered: (situation) => firedWeapons(situation).length > 0,
  parts: (situation, ask) => ({ reloadId: ask.oneOf('weapon', 'Weapon', firedWeapons(situation)).value }),
});

export const breakInFight = timingsOf({
  key: 'break',
  label: 'Break something',
  verbs: ['break'],
  snaps: 'HOLDING',
  offered: (situation) => breakables(situation).length > 0,
  parts: (situation, ask) => ({ breakStuff: ask.oneOf('tier', 'What', breakables(situation)).value }),
});

export const struggleFree = timingsOf({
  key: 'struggle',
  label: 'Struggle free',
  verbs: ['struggle'],
  snaps: 'HOLDING',
  offered: (situation) => fieldOf(situation).actor.fighter.held !== null,
  parts: () => ({ struggle: true }),
});

export const otherDeed = timingsOf({
  key: 'other-deed',
  label: 'Do something else',
  verbs: ['spend'],
  snaps: 'OUT_OF_TURN',
  parts: (_, ask) => ({
    other: {
      segments: ask.number('segments', 'Segments', { min: 1, max: 600, default: 1, implied: true, word: 'segments' }),
      description: ask.text('deed', 'What', { word: 'to', example: 'open the door' }),
    },
  }),
});

export const pass = onlyAtTurn({
  key: 'pass',
  label: 'Pass',
  verbs: ['pass', 'skip'],
  // "Choke": one who is held makes the contest at each turn, and cannot wait it out.
  parts: (situation) => (can(fieldOf(situation).actor, 'MANEUVER') ? { other: PASS.deed } : { struggle: true }),
});

export const hold = onlyAtTurn({
  key: 'hold',
  label: 'Hold',
  verbs: ['hold'],
  parts: () => ({ hold: true }),
});

export const surrender = timingsOf({ ...SURRENDERING, snaps: 'OUT_OF_TURN', parts: () => ({ surrender: true }) });
