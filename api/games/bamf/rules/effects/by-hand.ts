import { requireInPlay, requireUnarchived } from '../../../../kernel/rules/characters';
import { refuse } from '../../../../kernel/rules/refusal';
import { requireCan } from '../character/readiness';
import { findScore } from '../settings';
import type { BamfCharacter, BamfScene } from '../types';
import { beginEffect, endEffect, requireRoomForEffect, secretsOf } from './course';
import type { Effect } from './effect';
import { limitOf, statusesOf, whyNotGiven, whyNotOfScore } from './giving';
import { withstands } from './hazards';
import { type Figure, type FigureModifier, gives, hasStatus, type Hazard, type Status } from './workings';

type Maybe<Value> = Value | null | undefined;

export interface GivenEffect {
  name: string;
  detail?: Maybe<string>;
  seconds?: Maybe<number>;
  soak?: Maybe<number>;
  evasion?: Maybe<number>;
  combatSpeed?: Maybe<number>;
  rollPenalty?: Maybe<number>;
  helpless?: Maybe<boolean>;
  modifiers?: Maybe<{ figure: Figure; score?: Maybe<string>; amount: number }[]>;
  statuses?: Maybe<Status[]>;
  hazard?: Maybe<Hazard>;
}

const NUMBERS = [
  ['soak', 'SOAK'],
  ['evasion', 'EVASION'],
  ['combatSpeed', 'COMBAT_SPEED'],
  ['rollPenalty', 'ROLL_PENALTY'],
] as const;

function modifierOf(
  scene: BamfScene,
  { figure, score, amount }: NonNullable<GivenEffect['modifiers']>[number],
  field: string,
): FigureModifier {
  const fault = whyNotOfScore(figure, score ?? null);
  if (fault) refuse('BAD_USER_INPUT', `${field}.score`, fault);
  const most = limitOf(figure);
  if (Math.abs(amount) > most) refuse('BAD_USER_INPUT', `${field}.amount`, `${figure} changes by at most ${most}.`);
  return {
    figure,
    amount,
    ...(score != null && { score: findScore(scene.campaign.settings, score, `${field}.score`).key }),
  };
}

/** Any condition that the game master wants on a sheet. */
export function addEffect(scene: BamfScene, character: BamfCharacter, given: GivenEffect): void {
  requireInPlay(scene, character);
  requireRoomForEffect(scene, character, 'characterId');
  const modifiers: FigureModifier[] = [
    ...NUMBERS.map(([field, figure]) => ({ figure, amount: given[field] ?? 0 })).filter(({ amount }) => amount),
    ...(given.modifiers ?? []).map((each, index) => modifierOf(scene, each, `modifiers.${index}`)),
  ];
  const statuses = new Set([...(given.statuses ?? []), ...statusesOf(given.hazard)]);
  if (given.helpless) statuses.add('HELPLESS');
  for (const status of statuses) {
    const fault = whyNotGiven(status);
    if (fault) refuse('BAD_USER_INPUT', 'statuses', fault);
  }
  if (withstands(scene, character, given.hazard)) return;
  beginEffect(scene, character, {
    name: given.name,
    detail: given.detail ?? null,
    remaining: given.seconds ?? null,
    does: { modifiers, statuses: [...statuses] },
  });
}

function findEffect(scene: BamfScene, character: BamfCharacter, id: string, field: string): Effect {
  const effect = character.sheet.effects.find(
    (each) => each.id === id && secretsOf(character, each).every((secret) => scene.sight.knows(secret)),
  );
  return effect ?? refuse('NOT_FOUND', field, 'There is no such effect.');
}

/** The figures of which more is worse. */
const PENALTIES: readonly Figure[] = ['ROLL_PENALTY', 'PERCENT_OFF_SCORE', 'AGE'];

/** The price of an ability, or what befell its user in its own area. What they pay to keep up, they may always drop. */
function isBurden(effect: Effect): boolean {
  const { modifiers = [], statuses = [], screen, pulse } = effect.does;
  if (effect.upkeep) return false;
  if (gives(effect, 'HELPLESS') || gives(effect, 'POISONED') || (pulse?.damage && !pulse.aim)) return true;
  const worsens = ({ figure, amount }: FigureModifier) => (PENALTIES.includes(figure) ? amount > 0 : amount < 0);
  return modifiers.length > 0 && modifiers.every(worsens) && statuses.length === 0 && !screen && !pulse;
}

/** A player drops what their own abilities keep up, or dismisses what they summoned. All else is the game master's to end. */
export function dismissEffect(scene: BamfScene, character: BamfCharacter, id: string): void {
  requireUnarchived(scene, character, 'characterId');
  // A summoned creature is dismissed by its maker, whatever state it is in itself.
  if (!scene.sight.gameMaster && !hasStatus(character.sheet, 'SUMMONED')) requireCan(scene, character, 'RESIST');
  const effect = findEffect(scene, character, id, 'effectId');
  if (!scene.sight.gameMaster) {
    if ((!effect.ability && !gives(effect, 'SUMMONED')) || isBurden(effect))
      refuse('FORBIDDEN', 'effectId', `Only a game master may end ${effect.name}.`);
    const wayBack = gives(effect, 'OUT_OF_BODY')
      ? 'return-to-body'
      : gives(effect, 'SHAPESHIFTED') && 'shapeshifting-return-to-normal';
    const needed = character.sheet.specialAbilities.find(({ key, hidden }) => key === wayBack && !hidden);
    if (needed) refuse('RULE_VIOLATION', 'effectId', `That takes ${needed.name}.`);
  }
  endEffect(scene, character, effect);
}
