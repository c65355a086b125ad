import { type Training, untrained } from '../advancement/training';
import type { AbilityScore } from '../catalog/ability-sets';
import type { Weight } from '../catalog/armor';
import type { Physique } from '../catalog/monsters';
import { blankOrigins, type Origins } from '../creation/origins';
import type { Effect } from '../effects/effect';
import type { Item } from '../items/item';
import type { Tier } from '../martial-arts/moves';
import type { SpecialAbility } from '../special-abilities/ability';
import type { OpenQuestion } from '../special-abilities/open-question';
import type { Activation } from '../special-abilities/request';
import { type Recovery, rested } from '../time/recovery-state';

export interface Skill {
  key: string;
  name: string;
  category: string | null;
  ability: string;
  rating: number;
}

/** What a character chose at one threshold of one art. */
export interface ChosenMove {
  /** The key of the art's skill. */
  art: string;
  tier: Tier;
  move: string;
  /** For Weapon Use, the key of the weapon. */
  weapon: string | null;
}

export type Condition =
  | { state: 'CONSCIOUS' | 'DEAD' }
  /** `seconds` until the character wakes, or dies. */
  | { state: 'UNCONSCIOUS' | 'DYING'; seconds: number };

export interface Creature extends Physique {
  /** The name of the monster that it was made from. */
  kind: string;
  /** Soak that its hide has lost. */
  wear: number;
}

/** A body other than the character's own. Its scores stand in for theirs; with no body there are no physical ones. */
export type Body = { kind: 'OTHER'; name: string; scores: AbilityScore[] } | { kind: 'NONE' };

export type BodyKind = 'OWN' | Body['kind'];

/** What was chosen, rolled or suffered. Everything else is derived on reading, and every timer counts down. */
export interface Sheet extends Origins, Training {
  scores: AbilityScore[];
  skills: Skill[];
  moves: ChosenMove[];
  specialAbilities: SpecialAbility[];
  /** The two scores behind TAL. */
  talScores: string[];
  items: Item[];
  encumbrance: Weight;
  /** Null for a person. */
  creature: Creature | null;
  body: Body | null;
  surfaceDamage: number;
  deepDamage: number;
  talSpent: number;
  condition: Condition;
  effects: Effect[];
  /** A special ability that has been paid for and is not yet ready. */
  activating: Activation | null;
  /** What its abilities have asked a game master, oldest first. */
  questions: OpenQuestion[];
  recovery: Recovery;
}

export const blankSheet = (): Sheet => ({
  ...blankOrigins(),
  ...untrained(),
  scores: [],
  skills: [],
  moves: [],
  specialAbilities: [],
  talScores: ['willpower', 'endurance'],
  items: [],
  encumbrance: 'NONE',
  creature: null,
  body: null,
  surfaceDamage: 0,
  deepDamage: 0,
  talSpent: 0,
  condition: { state: 'CONSCIOUS' },
  effects: [],
  activating: null,
  questions: [],
  recovery: rested(),
});
