import type { Modifier } from '../../../../kernel/rules/dice/explained-roll';
import { chancesOf, chanceThat, checkOdds, type CheckOdds, type Computation } from '../../../../kernel/rules/dice/odds';
import { refuse } from '../../../../kernel/rules/refusal';
import { readsSheet } from '../../../../kernel/rules/secrets/sight';
import { requireCan } from '../character/readiness';
import { blankSheet } from '../character/sheet';
import { attemptScore, checkSkill, usableScore } from '../checks/attempts';
import { contest, contestModifiers, type TieRule, usualTies } from '../checks/contest';
import { findScore } from '../settings';
import { check } from '../skills/check';
import type { Difficulty } from '../skills/difficulty';
import { spendTal } from '../special-abilities/fatigue';
import type { Bamf, BamfCharacter, BamfScene } from '../types';

type Maybe<Value> = Value | null | undefined;

export interface CheckQuestion {
  skill?: Maybe<string>;
  ability?: Maybe<string>;
  difficulty?: Maybe<Difficulty>;
}

export function oddsOfCheck(known: BamfScene, { id }: BamfCharacter, asked: CheckQuestion): Computation<CheckOdds> {
  const { skill, ability } = asked;
  const difficulty = asked.difficulty ?? 'AVERAGE';
  return checkOdds<Bamf>({
    records: known.copier(),
    sight: known.sight,
    // The checks that follow an effort do not bear on it.
    readings: { CHECK: 'RESULT', DURATION: 'NOTHING' },
    play(scene) {
      const character = scene.get('character', id);
      if (skill != null) return checkSkill(scene, character, { skill, ability }, difficulty);
      if (ability == null) refuse('BAD_USER_INPUT', 'skill', 'Name a skill, or an ability score.');
      return attemptScore(scene, character, ability, difficulty);
    },
  });
}

/** The roll for a special ability comes after it is paid for, and so with any fatigue that the payment brings. */
export function* oddsOfAbility(
  known: BamfScene,
  character: BamfCharacter,
  rating: number,
  cost: number,
): Computation<number> {
  spendTal(character.sheet, cost);
  const chances = yield* chancesOf<Bamf, boolean>({
    records: () => [known.campaign],
    sight: known.sight,
    readings: {},
    play: (scene) => check(scene, character, rating).success,
  });
  return chanceThat(chances, (success) => success);
}

export interface ContestQuestion {
  ability: string;
  opponentAbility?: Maybe<string>;
  opponentScore?: Maybe<number>;
  ties?: Maybe<TieRule>;
}

export interface ContestOdds {
  win: number;
  lose: number;
  tie: number;
  modifiers: Modifier[];
  opponentModifiers: Modifier[];
}

function opponentOf(scene: BamfScene, opponent: BamfCharacter, key: string, score: Maybe<number>): BamfCharacter {
  if (score != null) return { ...opponent, sheet: { ...blankSheet(), scores: [{ key, score }] } };
  if (!readsSheet(scene.sight, opponent.id))
    refuse('FORBIDDEN', 'opponentScore', `You may not read the sheet of ${scene.nameOf(opponent)}; guess a score.`);
  usableScore(scene, opponent, key, 'opponentId', 'opponentAbility');
  return opponent;
}

export function* oddsOfContest(
  known: BamfScene,
  character: BamfCharacter,
  opponent: BamfCharacter,
  asked: ContestQuestion,
): Computation<ContestOdds> {
  const ability = usableScore(known, character, asked.ability, 'characterId', 'ability');
  requireCan(known, character, 'ACT');
  const opposed = findScore(known.campaign.settings, asked.opponentAbility ?? ability, 'opponentAbility').key;
  const challenger = { character, ability };
  const defender = { character: opponentOf(known, opponent, opposed, asked.opponentScore), ability: opposed };
  const ties = asked.ties ?? usualTies(ability, opposed);
  const chances = yield* chancesOf<Bamf, string | null>({
    records: () => [known.campaign],
    sight: known.sight,
    readings: { CONTEST: 'TOTAL' },
    play(scene, told) {
      contest(scene, challenger, defender, ties === 'ROLL_AGAIN' ? 'STANDS' : ties);
      return told.find((event) => event.type === 'CONTEST_ROLLED')?.winner ?? null;
    },
  });
  const chanceOf = (winner: string | null) => chanceThat(chances, (each) => each === winner);
  // Each new round is the same as the first, so rolling again shares the ties out in proportion.
  const settled = ties === 'ROLL_AGAIN' ? chanceOf('CHALLENGER') + chanceOf('DEFENDER') : 1;
  return {
    win: chanceOf('CHALLENGER') / settled,
    lose: chanceOf('DEFENDER') / settled,
    tie: ties === 'ROLL_AGAIN' ? 0 : chanceOf(null),
    modifiers: contestModifiers(challenger),
    opponentModifiers: contestModifiers(defender),
  };
}
