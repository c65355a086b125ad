import { whyNotInPlay } from '../../../../kernel/rules/characters';
import { refuse } from '../../../../kernel/rules/refusal';
import type { Fighter } from '../melee/fight';
import type { ChaosCharacter, ChaosScene } from '../types';
import { conditionOf } from './sheet';

/** A character, with its fighter where the question is about a fight. */
export interface Someone {
  character: ChaosCharacter;
  fighter?: Fighter;
}

/** Each gives the reason why it is not met, in words that follow a name. */
type Need = (someone: Someone) => string | false;

const alive: Need = ({ character }) => conditionOf(character.sheet) === 'DEAD' && 'is dead';
const awake: Need = ({ character }) => conditionOf(character.sheet) === 'DOWN' && 'is down';
const present: Need = ({ fighter }) => fighter?.withdrawn === true && 'has left the fight';
const inThisMelee: Need = ({ fighter }) => fighter?.initiative == null && 'takes no part in this melee';
const inNoFight: Need = ({ character }) => character.encounter !== null && 'is in a fight, and has no time for that';

/** What each kind of deed needs, beside being in play. */
const NEEDS = {
  /** Gems and the token are the player's, whatever has become of the character. */
  KEEP_TOKENS: [],
  /** By luck, by an attack, or by being brought into a fight. */
  BE_REACHED: [alive, present],
  /** A roll, a watch, a defense. */
  ACT: [alive, awake, present],
  /** Declaring, acting in turn, replanning. */
  TAKE_TURNS: [alive, awake, present, inThisMelee],
  /** Checking one's work, or reloading without spending actions. */
  TAKE_TIME: [alive, awake, inNoFight],
} satisfies Record<string, Need[]>;

export type Deed = keyof typeof NEEDS;

/** The one answer to "can this one do that now?": the reason why not, in words that follow a name, or null. */
export function whyNot(someone: Someone, deed: Deed): string | null {
  const needs: Need[] = NEEDS[deed];
  return needs.reduce((reason, need) => reason ?? (need(someone) || null), whyNotInPlay(someone.character));
}

export const can = (someone: Someone, deed: Deed): boolean => whyNot(someone, deed) === null;

export function requireCan(scene: ChaosScene, someone: Someone, deed: Deed, field = 'characterId'): void {
  const reason = whyNot(someone, deed);
  if (reason !== null) refuse('RULE_VIOLATION', field, `${scene.nameOf(someone.character)} ${reason}.`);
}
