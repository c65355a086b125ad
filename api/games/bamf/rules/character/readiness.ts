import { requireInPlay, whyNotInPlay } from '../../../../kernel/rules/characters';
import { refuse } from '../../../../kernel/rules/refusal';
import { readsSheet } from '../../../../kernel/rules/secrets/sight';
import { spoken } from '../../../../kernel/rules/text/wording';
import type { Fighter } from '../combat/fight';
import { hasStatus, isHelpless } from '../effects/workings';
import type { BamfCharacter, BamfScene } from '../types';
import type { Sheet } from './sheet';
import { fatigueOf } from './vitals';

// The one answer to "can this one do that now?", and to "can that be done to this one?".

/** A character, or a combatant: only for that does it count who has fled, has surrendered or is held. */
export type Subject = BamfCharacter | { character: BamfCharacter; fighter: Fighter };

type State = 'DEAD' | 'DOWN' | 'FLED' | 'SURRENDERED' | 'HELPLESS' | 'NO_BODY' | 'OUT_OF_BODY' | 'SPENT' | 'HELD';

/** A switch, and not a table of functions, because a fight asks it of everyone at every step. */
function isIn(state: State, sheet: Sheet, fighter: Fighter | undefined): boolean {
  switch (state) {
    case 'DEAD':
      return sheet.condition.state === 'DEAD';
    case 'DOWN':
      return sheet.condition.state === 'UNCONSCIOUS' || sheet.condition.state === 'DYING';
    case 'FLED':
    case 'SURRENDERED':
      return fighter?.out === state;
    case 'HELPLESS':
      return isHelpless(sheet);
    case 'NO_BODY':
      return sheet.body?.kind === 'NONE';
    case 'OUT_OF_BODY':
      return hasStatus(sheet, 'OUT_OF_BODY');
    case 'SPENT':
      return fatigueOf(sheet) === 'SPENT';
    case 'HELD':
      return fighter?.held != null && fighter.held.kind !== 'BLADE';
  }
}

/** True of most combatants at most steps, which spares asking about each state. */
const isInNoState = ({ condition, effects, body, talSpent }: Sheet, fighter: Fighter | undefined): boolean =>
  condition.state === 'CONSCIOUS' && effects.length === 0 && !body && talSpent === 0 && !fighter?.out && !fighter?.held;

const SENSELESS = ['DEAD', 'DOWN'] as const;
const UNABLE = [...SENSELESS, 'HELPLESS'] as const;
const WITHDRAWN = ['FLED', 'SURRENDERED'] as const;
const BODILESS = ['NO_BODY', 'OUT_OF_BODY'] as const;

const deed = (verb: string, ...barredBy: State[]) => ({ verb, barredBy });

/** What bars each deed. A draft and an archived character are barred from all of them. */
const DEEDS = {
  /** Spend plus points, or choose a move. */
  LEARN: deed('learn anything', 'DEAD'),
  TAKE_ORDERS: deed('take orders', 'DEAD'),
  /** Notice, concentrate, or withstand something. */
  RESIST: deed('act', ...SENSELESS),
  ACT: deed('act', ...UNABLE),
  /** Handle things, or use strength or agility. "Nowhere Man" has no hold on the world. */
  USE_BODY: deed('act', ...UNABLE, ...BODILESS),
  /** Keep a side in the fight. */
  STAND: deed('fight', ...SENSELESS, ...WITHDRAWN),
  /** Take a turn, if only to struggle or surrender. */
  FIGHT: deed('act', ...UNABLE, ...WITHDRAWN),
  /** Do anything else with it. */
  MANEUVER: deed('act', ...UNABLE, ...WITHDRAWN, 'HELD'),
  /** Evade or defend. A spirit dodges, but the body that it has left does not. */
  DODGE: deed('defend', ...UNABLE, ...WITHDRAWN, 'OUT_OF_BODY', 'HELD'),
  /** "TAL Fatigue": the spent take no offensive action. */
  ATTACK: deed('attack', ...UNABLE, ...WITHDRAWN, ...BODILESS, 'SPENT', 'HELD'),
  ATTACK_BY_WILL: deed('attack', ...UNABLE, ...WITHDRAWN, 'SPENT'),
  KEEP_HOLD: deed('hold on', ...UNABLE, ...WITHDRAWN, ...BODILESS, 'SPENT'),
  /** Be named by an ability, for which a corpse may do. */
  BE_TARGETED: deed('be reached', 'FLED'),
  /** Gain or suffer anything: TAL, healing, a wound, a state, a gift. */
  BE_AFFECTED: deed('be helped or harmed', 'DEAD'),
  BE_ATTACKED: deed('be attacked', 'DEAD', 'FLED'),
  /** By a blast or a spray of bullets. */
  BE_CAUGHT: deed('be hit', 'DEAD', 'FLED', 'NO_BODY'),
};

export type Deed = keyof typeof DEEDS;

const characterOf = (subject: Subject): BamfCharacter => ('fighter' in subject ? subject.character : subject);

function barOf(subject: Subject, wanted: Deed): State | undefined {
  const { sheet } = characterOf(subject);
  const fighter = 'fighter' in subject ? subject.fighter : undefined;
  if (isInNoState(sheet, fighter)) return undefined;
  for (const state of DEEDS[wanted].barredBy) if (isIn(state, sheet, fighter)) return state;
  return undefined;
}

export const can = (subject: Subject, wanted: Deed): boolean =>
  whyNotInPlay(characterOf(subject)) === null && barOf(subject, wanted) === undefined;

/** For what is already under way, which archiving neither spares nor costs anyone. */
export const isFitTo = (subject: Subject, wanted: Deed): boolean => barOf(subject, wanted) === undefined;

/** In a player's words; undefined if nothing stands in the way. */
export function whyNot(scene: BamfScene, subject: Subject, wanted: Deed): string | undefined {
  const character = characterOf(subject);
  const state = barOf(subject, wanted);
  const reason = whyNotInPlay(character) ?? (state && wordsFor(scene, character, state, DEEDS[wanted].verb));
  return reason && `${scene.nameOf(character)} ${reason}.`;
}

function wordsFor({ sight }: BamfScene, { id, sheet }: BamfCharacter, state: State, verb: string): string {
  if (state === 'FLED' || state === 'SURRENDERED') return `has ${spoken(state)}`;
  if (state === 'NO_BODY' || state === 'OUT_OF_BODY') return 'has no body to do that with';
  if (state === 'HELD') return 'is held, and can only struggle or surrender';
  // Anyone sees that a character is down; whether they will wake is on the sheet.
  return `is ${spoken(state === 'DOWN' && readsSheet(sight, id) ? sheet.condition.state : state)} and cannot ${verb}`;
}

export function requireCan(scene: BamfScene, subject: Subject, wanted: Deed, field = 'characterId'): void {
  const reason = whyNot(scene, subject, wanted);
  if (reason !== undefined) refuse('RULE_VIOLATION', field, reason);
}

/** A game master may settle the accounts of the dead. */
export function requireLearner(scene: BamfScene, character: BamfCharacter): void {
  if (scene.sight.gameMaster) requireInPlay(scene, character);
  else requireCan(scene, character, 'LEARN');
}
