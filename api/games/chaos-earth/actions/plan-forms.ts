// The ways of asking for a plan that has so many actions to fill.
import type { Ask, Choice } from '../../../kernel/graphql/declare/questions';
import { type Action, type Attack, isAttack, type Shoot } from '../rules/melee/fight';
import { costOf } from '../rules/melee/melee';
import { type Mode, MODES, ROWS } from '../rules/shots/table';
import { bestAssault, sustained } from '../rules/tactics/plans';
import { askLocation, type Fighting, placeOf, type Target, targetsOf } from './fighting';
import { type Carried, gunsIn, modeChoice, NO_GUN, UNARMED, weaponsIn } from './weapons';

export type PlanForm = (situation: Fighting, ask: Ask, actions: number) => Action[];

const LATER: Target = { value: 'later', label: 'Whoever comes', aliases: ['anyone'], local: null };

const modesWith = (guns: readonly Carried[]) =>
  MODES.filter((mode) => mode !== 'TWO_WEAPONS' || guns.length > 1).map(modeChoice);

function askShot(ask: Ask, guns: readonly Carried[], weapon: string, mode: Mode, target: string | null): Shoot {
  const others = guns.filter(({ id }) => id !== weapon);
  const offHand =
    mode === 'TWO_WEAPONS'
      ? ask.oneOf('off-hand', 'Off hand', others, { word: 'and', needsWord: true, default: others[0]?.value }).id
      : null;
  return { kind: 'SHOOT', weapon, offHand, mode, target, location: ROWS[mode].called ? askLocation(ask) : null };
}

function askMoving(ask: Ask): Action {
  const zone = ask.text('place', 'Where to', { word: 'to', default: '', example: 'the roof' });
  return { kind: 'OTHER', description: 'Moves.', ...(zone && { zone }) };
}

/** One attack, kept up for the melee. */
export const askAssault: PlanForm = (situation, ask, actions) => {
  const { lineup, actor } = placeOf(situation);
  const { targets, only } = targetsOf(situation);
  const target = ask.oneOf('target', 'Target', [...targets, LATER], { default: only }).local;
  const weapons = [...weaponsIn(situation), UNARMED];
  const best = bestAssault(lineup, actor, null, actions)?.attack.weapon ?? null;
  const weapon = ask.oneOf('weapon', 'Weapon', weapons, {
    word: 'with',
    default: weapons.find(({ id }) => id === best)?.value,
  });
  let attack: Attack = { kind: 'STRIKE', weapon: weapon.id, target };
  if (weapon.isGun) {
    const guns = gunsIn(situation);
    const mode = ask.oneOf('mode', 'Shot', modesWith(guns), { default: 'SINGLE' }).value;
    attack = askShot(ask, guns, weapon.id, mode, target);
  }
  const kept = ask.number('keep', 'Actions kept for defense', {
    word: 'keeping',
    min: 0,
    max: Math.max(0, actions - 1),
    default: 0,
  });
  const description = ask.text('before', 'What to do first', {
    word: 'after',
    default: '',
    example: 'running to the door',
  });
  const opening: Action[] = description ? [{ kind: 'OTHER', description }] : [];
  const attacks = sustained(lineup, actor, attack, actions - kept - opening.length);
  // An attack that does not fit is sent once, so that the rules say why.
  return [...opening, ...(attacks.length > 0 ? attacks : [attack])];
};

/** The same questions, as those of one step of a plan and one clause of a typed line. */
function inStep(ask: Ask, clause: number): Ask {
  const keyOf = (key: string) => `${key}-${clause + 1}`;
  const labelOf = (label: string) => `${label} (step ${clause + 1})`;
  return {
    oneOf: (key, label, choices, options) => ask.oneOf(keyOf(key), labelOf(label), choices, { ...options, clause }),
    someOf: (key, label, choices, options) => ask.someOf(keyOf(key), labelOf(label), choices, { ...options, clause }),
    number: (key, label, options) => ask.number(keyOf(key), labelOf(label), { ...options, clause }),
    text: (key, label, options) => ask.text(keyOf(key), labelOf(label), { ...options, clause }),
    flag: (key, label, aliases) => ask.flag(keyOf(key), labelOf(label), aliases),
  };
}

/** A kind of step. It asks for its particulars, and by default keeps to the target and the gun of the steps before it. */
type StepChoice = Choice & { read: (ask: Ask, before: readonly Action[]) => Action | null };

const NOTHING: StepChoice = { value: 'nothing', label: 'Nothing', read: () => null };

function stepChoices(situation: Fighting): StepChoice[] {
  const { targets, only } = targetsOf(situation);
  const guns = gunsIn(situation);

  function askTarget(ask: Ask, before: readonly Action[]): string | null {
    const choices = [...targets, LATER];
    const last = before.findLast(isAttack);
    const usual = last ? choices.find(({ local }) => local === last.target)?.value : only;
    return ask.oneOf('target', 'Target', choices, { word: 'at', default: usual ?? LATER.value }).local;
  }

  function askGun(ask: Ask, before: readonly Action[]): string {
    const last = before.findLast((step) => step.kind === 'SHOOT' || step.kind === 'RELOAD');
    const usual = guns.find(({ id }) => id === last?.weapon) ?? guns[0];
    return ask.oneOf('gun', 'Gun', guns, { word: 'with', default: usual?.value }).id;
  }

  const shots = modesWith(guns).map((mode): StepChoice => ({
    ...mode,
    read(ask, before) {
      const target = askTarget(ask, before);
      return askShot(ask, guns, askGun(ask, before), mode.value, target);
    },
  }));
  const reload: StepChoice = {
    value: 'reload',
    label: 'Reload',
    read: (ask, before) => ({ kind: 'RELOAD', weapon: askGun(ask, before) }),
  };
  const blows = [...weaponsIn(situation).filter(({ isGun }) => !isGun), UNARMED].map((weapon): StepChoice => ({
    ...weapon,
    read: (ask, before) => ({ kind: 'STRIKE', weapon: weapon.id, target: askTarget(ask, before) }),
  }));
  return [
    ...(guns.length > 0 ? [...shots, reload] : []),
    ...blows,
    { value: 'move', label: 'Move', aliases: ['run'], read: askMoving },
    { value: 'flee', label: 'Flee', read: () => ({ kind: 'FLEE' }) },
    {
      value: 'other',
      label: 'Try',
      aliases: ['act'],
      read: (ask) => ({ kind: 'OTHER', description: ask.text('deed', 'What', { word: 'to', default: 'Waits.' }) }),
    },
  ];
}

/** Any steps in any order, each with a target and a weapon of its own. */
export const askSteps: PlanForm = (situation, ask, actions) => {
  const { character, scene } = situation;
  const choices = stepChoices(situation);
  const plan: Action[] = [];
  for (let left = actions; left > 0;) {
    const asking = inStep(ask, plan.length);
    const chosen =
      plan.length === 0
        ? asking.oneOf('step', 'Action', choices)
        : asking.oneOf('step', 'Action', [NOTHING, ...choices], { default: NOTHING.value });
    const step = chosen.read(asking, plan);
    if (!step) break;
    plan.push(step);
    left -= costOf(step, character.sheet, scene.campaign.settings);
  }
  return plan;
};

export const askReload: PlanForm = (situation, ask) => [
  { kind: 'RELOAD', weapon: ask.oneOf('gun', 'Gun', gunsIn(situation), { ifNone: NO_GUN }).id },
];

export const askMove: PlanForm = (_, ask) => [askMoving(ask)];

export const fleeing: PlanForm = () => [{ kind: 'FLEE' }];

export const nothing: PlanForm = () => [];
