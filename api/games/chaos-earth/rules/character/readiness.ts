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

export type Deed =
  /** Gems and the token are the player's, whatever has become of the character. */
  | 'KEEP_TOKENS'
  /** By luck, by an attack, or by being brought into a fight. */
  | 'BE_REACHED'
  /** A roll, a watch, a defense. */
  | 'ACT'
  /** Declaring, acting in turn, replanning. */
  | 'TAKE_TURNS'
  /** Checking one's work, or reloading without spending actions. */
  | 'TAKE_TIME';

/** The one answer to "can this one do that now?": the reason why not, in words that follow a name, or null. */
export function whyNot({ character, fighter }: Someone, deed: Deed): string | null {
  const notInPlay = whyNotInPlay(character);
  if (notInPlay !== null || deed === 'KEEP_TOKENS') return notInPlay;
  const condition = conditionOf(character.sheet);
  if (condition === 'DEAD') return 'is dead';
  if (condition === 'DOWN' && deed !== 'BE_REACHED') return 'is down';
  if (deed === 'TAKE_TIME') return character.encounter === null ? null : 'is in a fight, and has no time for that';
  if (fighter?.withdrawn) return 'has left the fight';
  return deed === 'TAKE_TURNS' && fighter?.initiative == null ? 'takes no part in this melee' : null;
}

export const can = (someone: Someone, deed: Deed): boolean => whyNot(someone, deed) === null;

export function requireCan(scene: ChaosScene, someone: Someone, deed: Deed, field = 'characterId'): void {
  const reason = whyNot(someone, deed);
  if (reason !== null) refuse('RULE_VIOLATION', field, `${scene.nameOf(someone.character)} ${reason}.`);
}
