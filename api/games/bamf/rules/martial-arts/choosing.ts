import { LIMITS } from '../../../../kernel/rules/limits';
import { refuse } from '../../../../kernel/rules/refusal';
import { lookUp, matching } from '../../../../kernel/rules/text/names';
import { spoken } from '../../../../kernel/rules/text/wording';
import { catalogOf } from '../catalog/catalog';
import { requireLearner } from '../character/readiness';
import { baseSkill, steadyScore } from '../character/scores';
import type { Sheet, Skill } from '../character/sheet';
import { ownSkill } from '../skills/find';
import type { BamfCharacter, BamfScene } from '../types';
import { isArt, taughtKey } from './artistry';
import {
  type Move,
  MOVES,
  MOVES_BY_KEY,
  TAUGHT_SKILLS,
  type TaughtSkill,
  THRESHOLDS,
  type Tier,
  TIERS,
  WALK_OFF,
} from './moves';

export interface MoveChoice {
  art: string;
  move: string;
  tier?: Tier | null;
  path?: string | null;
  weapon?: string | null;
}

/** The thresholds of an art that have been reached and have no move yet. */
export const openTiers = ({ moves }: Sheet, { key, rating }: Skill): Tier[] =>
  TIERS.filter((tier) => rating >= THRESHOLDS[tier] && !moves.some((each) => each.art === key && each.tier === tier));

/** "Moves". A game master who names a tier that has its move replaces that move. */
export function chooseMove(scene: BamfScene, character: BamfCharacter, choice: MoveChoice): void {
  requireLearner(scene, character);
  const { sheet, id } = character;
  const art = ownSkill(scene, sheet, choice.art, 'art', 'RULE_VIOLATION');
  if (!isArt(art)) refuse('RULE_VIOLATION', 'art', `${art.name} is no unarmed fighting style.`);
  const tier = tierFor(scene, sheet, art, choice.tier);
  const others = sheet.moves.filter((each) => each.art !== art.key || each.tier !== tier);
  const knows = (key: string, weapon: string | null = null) =>
    others.some((each) => each.move === key && each.weapon === weapon);

  const named = moveAt(tier, choice.move);
  const walksOff = named.name === WALK_OFF;
  if (walksOff !== (choice.path != null))
    refuse('BAD_USER_INPUT', 'path', `A path is named with ${WALK_OFF}, and only then.`);
  const below = MOVES.filter((each) => each.onPath && each.tier === TIERS[TIERS.indexOf(tier) - 1]);
  const move = choice.path == null ? named : lookUp(below, choice.path, 'path', 'path');
  const before = walksOff ? undefined : MOVES_BY_KEY.get(move.requires ?? '');
  if (before && !knows(before.key))
    refuse(
      'RULE_VIOLATION',
      'move',
      `The ${spoken(tier)} step of the ${move.name} needs its ${spoken(before.tier)} step.`,
    );
  const weapon = weaponFor(scene, move, choice.weapon);
  if (knows(move.key, weapon?.key))
    refuse('RULE_VIOLATION', 'move', `${scene.nameOf(character)} has that move already.`);

  sheet.moves = [...others, { art: art.key, tier, move: move.key, weapon: weapon?.key ?? null }];
  if (move.grants.teaches) teach(sheet, move.grants.teaches);
  scene.emit({
    type: 'MARTIAL_MOVE_CHOSEN',
    actor: id,
    art: art.name,
    tier,
    move: `${move.name}${weapon ? ` (${weapon.name})` : ''}${move.onPath ? ` (${spoken(move.tier)} step)` : ''}`,
    secrets: [{ kind: 'sheet', id }],
  });
}

function tierFor(scene: BamfScene, sheet: Sheet, art: Skill, wanted: Tier | null | undefined): Tier {
  const open = openTiers(sheet, art);
  const tier = wanted ?? open[0] ?? TIERS.find((each) => art.rating < THRESHOLDS[each]);
  if (!tier) refuse('RULE_VIOLATION', 'art', `${art.name} has a move at every threshold.`);
  if (art.rating < THRESHOLDS[tier]) {
    const message = `A ${spoken(tier)} move takes ${THRESHOLDS[tier]}% in ${art.name}, which is at ${art.rating}%.`;
    refuse('RULE_VIOLATION', wanted ? 'tier' : 'art', message);
  }
  if (!open.includes(tier) && !scene.sight.gameMaster)
    refuse('RULE_VIOLATION', 'tier', `${art.name} has its ${spoken(tier)} move; only a game master may change it.`);
  return tier;
}

function moveAt(tier: Tier, wanted: string): Move {
  const ofTier = MOVES.filter((each) => each.tier === tier);
  const [elsewhere] = matching(ofTier, wanted).length === 0 ? matching(MOVES, wanted) : [];
  if (elsewhere)
    refuse(
      'RULE_VIOLATION',
      'move',
      `That is a ${spoken(elsewhere.tier)} move, and the choice is of a ${spoken(tier)} one.`,
    );
  return lookUp(ofTier, wanted, `${spoken(tier)} move`, 'move');
}

function weaponFor(scene: BamfScene, move: Move, wanted: string | null | undefined) {
  if ((move.grants.feat === 'WEAPON_USE') !== (wanted != null))
    refuse('BAD_USER_INPUT', 'weapon', 'A weapon is named with Weapon Use, and only then.');
  if (wanted == null) return undefined;
  const weapon = lookUp(catalogOf(scene.campaign.settings, 'weapons'), wanted, 'weapon', 'weapon');
  if (weapon.kind !== 'MELEE') refuse('RULE_VIOLATION', 'weapon', `${weapon.name} is no melee weapon.`);
  return weapon;
}

/** It starts at the base skill, and is improved like any other. */
function teach(sheet: Sheet, skill: TaughtSkill): void {
  const key = taughtKey(skill);
  if (sheet.skills.some((each) => each.key === key)) return;
  if (sheet.skills.length >= LIMITS.listLength)
    refuse('LIMIT_EXCEEDED', 'move', `The move brings a skill, and a sheet has at most ${LIMITS.listLength}.`);
  const rating = baseSkill(steadyScore(sheet, 'agility') ?? 1);
  sheet.skills.push({ key, name: TAUGHT_SKILLS[skill], category: null, ability: 'agility', rating });
}
