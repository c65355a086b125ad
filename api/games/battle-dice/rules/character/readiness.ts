import { whyNotInPlay } from '../../../../kernel/rules/characters';
import { refuse } from '../../../../kernel/rules/refusal';
import { figuresOf } from '../campaign/catalog';
import type { Figures } from '../campaign/settings';
import type { Fighter } from '../combat/fight';
import type { DiceCharacter, DiceScene } from '../types';
import { conditionOf, isDead } from './sheet';

// The one answer to "can this one do that now?". Every action, reaction and automatic move asks it.

interface Subject {
  character: DiceCharacter;
  figures: Figures;
  /** With `round`, for a question that a fight asks. */
  fighter?: Fighter;
  round?: number;
}

/** Gives the rest of a sentence about someone, or nothing if it does not hold of them. */
type Hindrance = (subject: Subject) => string | null | false | undefined;

const outOfPlay: Hindrance = ({ character }) => whyNotInPlay(character);
const dead: Hindrance = ({ character }) => isDead(character.sheet) && 'is dead';
const unconscious: Hindrance = ({ character, figures }) =>
  conditionOf(character.sheet, figures) === 'UNCONSCIOUS' && 'is unconscious';
const felled: Hindrance = (subject) => !subject.fighter?.round.simultaneous && unconscious(subject);
const fighting: Hindrance = ({ character }) => character.encounter !== null && 'is in a fight';
/** Says less, since the fight may be one that the asker does not know of. */
const elsewhere: Hindrance = (subject) => fighting(subject) && 'is out of reach';
const withdrawn: Hindrance = ({ fighter }) => fighter?.withdrawn && 'has left the fight';
const surrendered: Hindrance = ({ fighter }) => fighter?.exit === 'SURRENDERED' && 'has surrendered';
const unaware: Hindrance = ({ fighter }) => fighter?.unaware && 'is unaware';
const stressed: Hindrance = ({ fighter, round }) =>
  fighter && fighter.lostRound === round && 'loses this round to stress';

const HINDRANCES = {
  /** Heal, forget and burn. */
  LIVE: [dead],
  /** What a waking body does by itself: dodge, steer, tire. */
  STIR: [dead, unconscious],
  /** Roll when called on, or join a fight. */
  CHECK: [outOfPlay, dead, unconscious],
  /** Train, teach, repair, cast or handle gear, outside a fight. */
  SPEND_LEISURE: [outOfPlay, dead, unconscious, fighting],
  /** Keep a side in the fight. */
  STAND: [outOfPlay, dead, unconscious, withdrawn, surrendered],
  NOTICE: [outOfPlay, dead, unconscious, withdrawn, unaware],
  ACT: [outOfPlay, dead, felled, withdrawn, surrendered, stressed],
  /** Answer or pre-empt what another does. */
  REACT: [outOfPlay, dead, unconscious, withdrawn, surrendered, unaware, stressed],
  /** By a blow, a shot or a spell. */
  BE_TARGETED: [outOfPlay, dead, withdrawn],
  /** By an area, a blast or glare, which reach the gear of the dead too. */
  BE_CAUGHT: [outOfPlay, withdrawn],
  /** By someone who is at leisure. */
  BE_VISITED: [outOfPlay, elsewhere],
} satisfies Record<string, Hindrance[]>;

export type Deed = keyof typeof HINDRANCES;

/** Null if nothing stands in the way. */
export function whyNot(deed: Deed, subject: Subject): string | null {
  for (const hindrance of HINDRANCES[deed]) {
    const reason = hindrance(subject);
    if (reason) return reason;
  }
  return null;
}

export const can = (scene: DiceScene, character: DiceCharacter, deed: Deed): boolean =>
  whyNot(deed, { character, figures: figuresOf(scene) }) === null;

export function requireAble(scene: DiceScene, character: DiceCharacter, deed: Deed, field = 'characterId'): void {
  const reason = whyNot(deed, { character, figures: figuresOf(scene) });
  if (reason !== null) refuse('RULE_VIOLATION', field, `${scene.nameOf(character)} ${reason}.`);
}
