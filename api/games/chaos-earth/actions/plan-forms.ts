// The ways of asking for a plan that has so many actions to fill.
import type { Ask, Choice } from '../../../kernel/graphql/declare/questions';
import type { Action, Attack } from '../rules/melee/fight';
import { costOf } from '../rules/melee/melee';
import { type Mode, MODES } from '../rules/shots/table';
import { bestAssault, sustained } from '../rules/tactics/plans';
import { type Fighting, placeOf, type Target, targetsOf } from './fighting';
import { type Carried, gunsIn, modeChoice, NO_GUN, UNARMED, weaponsIn } from './weapons';

export type PlanForm = (situation: Fighting, ask: Ask, actions: number) => Action[];

const LATER: Target = { value: 'later', label: 'Whoever comes', aliases: ['anyone'], local: null };

function askTarget(situation: Fighting, ask: Ask, needed: boolean): string | null {
  const { targets, only } = targetsOf(situation);
  const usual = only ?? (needed ? undefined : LATER.value);
  return ask.oneOf('target', 'Target', [...targets, LATER], { default: usual }).local;
}

const modesWith = (guns: readonly Carried[]): Mode[] =>
  MODES.filter((mode) => mode !== 'TWO_WEAPONS' || guns.length > 1);

function askOffHand(ask: Ask, guns: readonly Carried[], main: string): string {
  const others = guns.filter(({ id }) => id !== main);
  return ask.oneOf('off-hand', 'Off hand', others, { word: 'and', needsWord: true, default: others[0]?.value }).id;
}

const other = (description: string): Action => ({ kind: 'OTHER', description });

/** One attack, kept up for the melee. */
export const askAssault: PlanForm = (situation, ask, actions) => {
  const { lineup, actor } = placeOf(situation);
  const target = askTarget(situation, ask, true);
  const weapons = [...weaponsIn(situation), UNARMED];
  const best = bestAssault(lineup, actor, null, actions)?.attack.weapon ?? null;
  const weapon = ask.oneOf('weapon', 'Weapon', weapons, {
    word: 'with',
    default: weapons.find(({ id }) => id === best)?.value,
  });
  let attack: Attack = { kind: 'STRIKE', weapon: weapon.id, target };
  if (weapon.isGun) {
    const guns = gunsIn(situation);
    const mode = ask.oneOf('mode', 'Shot', modesWith(guns).map(modeChoice), { default: 'SINGLE' }).value;
    const offHand = mode === 'TWO_WEAPONS' ? askOffHand(ask, guns, weapon.id) : null;
    attack = { kind: 'SHOOT', weapon: weapon.id, offHand, mode, target, location: null };
  }
  const kept = ask.number('keep', 'Actions kept for defense', {
    word: 'keeping',
    min: 0,
    max: Math.max(0, actions - 1),
    default: 0,
  });
  const before = ask.text('before', 'What to do first', { word: 'after', default: '' });
  const opening = before ? [other(before)] : [];
  const attacks = sustained(lineup, actor, attack, actions - kept - opening.length);
  // An attack that does not fit is sent once, so that the rules say why.
  return [...opening, ...(attacks.length > 0 ? attacks : [attack])];
};

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');
const NOTHING = { value: 'nothing', label: 'Nothing', step: null };

/** Any steps in any order, with one gun and at one target, or at whoever is named as each comes up. */
export const askSteps: PlanForm = (situation, ask, actions) => {
  const { character, scene } = situation;
  const target = askTarget(situation, ask, false);
  const guns = gunsIn(situation);
  const gun = guns[0] && ask.oneOf('gun', 'Gun', guns, { word: 'with', needsWord: true, default: guns[0].value });
  const secondGun = guns.find(({ id }) => id !== gun?.id)?.id ?? null;
  const shots = (weapon: string) =>
    modesWith(guns).map((mode) => {
      const offHand = mode === 'TWO_WEAPONS' ? secondGun : null;
      return { ...modeChoice(mode), step: { kind: 'SHOOT', weapon, offHand, mode, target, location: null } as const };
    });
  const choices: (Choice & { step: Action | null })[] = [
    NOTHING,
    ...(gun
      ? [...shots(gun.id), { value: 'reload', label: 'Reload', step: { kind: 'RELOAD', weapon: gun.id } as const }]
      : []),
    ...[...weaponsIn(situation), UNARMED]
      .filter(({ isGun }) => !isGun)
      .map((weapon) => ({ ...weapon, step: { kind: 'STRIKE', weapon: weapon.id, target } as const })),
    { value: 'other', label: 'Something else', aliases: ['move'], step: other('') },
  ];
  const plan: Action[] = [];
  let left = actions;
  for (const [index, word] of ORDINALS.entries()) {
    if (left <= 0) break;
    const usual = index === 0 ? {} : { default: NOTHING.value };
    const offered = index === 0 ? choices.slice(1) : choices;
    const { step } = ask.oneOf(word, `Step ${index + 1}`, offered, { word, needsWord: true, ...usual });
    if (!step) break;
    plan.push(step);
    left -= costOf(step, character.sheet, scene.campaign.settings);
  }
  if (!plan.some(({ kind }) => kind === 'OTHER')) return plan;
  const deed = ask.text('deed', 'What else', { word: 'to', default: 'Move' });
  return plan.map((step) => (step.kind === 'OTHER' ? other(deed) : step));
};

export const askReload: PlanForm = (situation, ask) => [
  { kind: 'RELOAD', weapon: ask.oneOf('gun', 'Gun', gunsIn(situation), { ifNone: NO_GUN }).id },
];

export const askMove: PlanForm = (_, ask) => {
  const place = ask.text('place', 'Where to', { word: 'to', default: '' });
  return [other(place ? `Moves to ${place}.` : 'Moves.')];
};

export const fleeing: PlanForm = () => [other('Tries to flee.')];
