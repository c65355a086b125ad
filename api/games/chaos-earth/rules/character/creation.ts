import { addCharacter, type Identity, requireUnarchived } from '../../../../kernel/rules/characters';
import { explain, sum } from '../../../../kernel/rules/dice/explained-roll';
import { objectToNewFaults, refuseSecondRoll, requireDraft } from '../../../../kernel/rules/drafts';
import { LIMITS } from '../../../../kernel/rules/limits';
import { Objections } from '../../../../kernel/rules/refusal';
import type { Secret } from '../../../../kernel/rules/secrets/sight';
import { differences } from '../../../../kernel/rules/stored/differences';
import type { ChaosCharacter, ChaosScene } from '../types';
import { faultsOf } from './guidance';
import { isMending } from './recovery';
import { type Choices, type Corrections, revisedSheet, type WeaponChange } from './revision';
import { ATTRIBUTES, conditionOf, type Pool, type Sheet } from './sheet';
import { viewSheet } from './view';

export const blankSheet = (sdc: number): Sheet => ({
  level: 0,
  experience: 0,
  attributes: { iq: 0, me: 0, ma: 0, ps: 0, pp: 0, pe: 0, pb: 0, spd: 0 },
  hitPoints: { current: 0, max: 0 },
  sdc: { current: sdc, max: sdc },
  recovering: 0,
  armor: null,
  trained: true,
  attacksPerMelee: null,
  bonuses: { initiative: 0, strike: 0, parry: 0, dodge: 0, rollWithImpact: 0, perception: 0 },
  skills: [],
  proficiencies: [],
  sniper: false,
  sharpshooter: [],
  pairedWeapons: false,
  affinities: [],
  weapons: [],
  watch: null,
  gemSessions: [],
});

const onSheet = ({ id }: ChaosCharacter): Secret[] => [{ kind: 'sheet', id }];

/** A player keeps to the campaign's allowances, and a game master need not. `siblings` are all the drafts of the same player. */
export function createCharacter(
  scene: ChaosScene,
  identity: Identity,
  making: Choices & Corrections,
  siblings: readonly ChaosCharacter[] = [],
): ChaosCharacter {
  const blank = blankSheet(scene.campaign.settings.figures.startingSdc);
  const sheet = revisedSheet(scene, blank, making);
  requireNoNewFaults(scene, blank, sheet);
  const unrolled = ATTRIBUTES.filter((attribute) => making.attributes?.[attribute] == null);
  if (unrolled.length > 0)
    refuseSecondRoll(
      scene,
      siblings.find(({ draft }) => draft?.rolled),
      'attributes',
    );
  const character = addCharacter(scene, identity, sheet);
  if (character.draft && unrolled.length > 0) character.draft.rolled = true;
  const secrets = onSheet(character);
  const rolls = unrolled.map((attribute) => {
    const thrown = scene.roll('ABILITY_SCORE', 3, 6, { by: character.id, secrets });
    sheet.attributes[attribute] = sum(thrown.faces);
    return explain(thrown, attribute.toUpperCase());
  });
  if (rolls.length > 0) scene.emit({ type: 'ATTRIBUTES_ROLLED', actor: character.id, rolls, secrets });
  sheet.hitPoints = { current: sheet.attributes.pe, max: sheet.attributes.pe };
  applyLevelAndHealth(scene, character, making);
  return character;
}

function requireNoNewFaults(scene: ChaosScene, before: Sheet, after: Sheet): void {
  if (scene.sight.gameMaster) return;
  const { settings } = scene.campaign;
  const objections = new Objections();
  objectToNewFaults(objections, faultsOf(before, settings), faultsOf(after, settings));
  objections.throwIfAny();
}

/** Each list takes the place of the old one. What was rolled stands, and so does a bonus that a game master gave a skill. */
export function updateDraft(scene: ChaosScene, character: ChaosCharacter, changes: Omit<Choices, 'attributes'>): void {
  requireDraft(scene, character);
  const { sheet: old, id } = character;
  const sheet = revisedSheet(scene, changes.weapons ? { ...old, weapons: [] } : old, changes);
  for (const known of sheet.skills)
    known.bonus ||= old.skills.find(({ skill }) => skill.key === known.skill.key)?.bonus ?? 0;
  requireNoNewFaults(scene, old, sheet);
  character.sheet = sheet;
  scene.emit({ type: 'DRAFT_CHANGED', actor: id, secrets: onSheet(character) });
}

export function updateSheet(
  scene: ChaosScene,
  character: ChaosCharacter,
  changes: Choices & Corrections & { weaponChanges?: WeaponChange[] | null },
): void {
  requireUnarchived(scene, character, 'characterId');
  const before = viewSheet(character, scene.campaign);
  character.sheet = revisedSheet(scene, character.sheet, changes);
  applyLevelAndHealth(scene, character, changes);
  const changed = differences(before, viewSheet(character, scene.campaign));
  scene.emit({ type: 'SHEET_OVERRIDDEN', actor: character.id, changes: changed, secrets: onSheet(character) });
}

/** Damage stays as it was when the most changes, and nothing is ever above its most. */
function resized(pool: Pool, max: number | null | undefined, current: number | null | undefined, least: number): Pool {
  const most = Math.min(max ?? pool.max, LIMITS.amount);
  return { current: Math.max(least, Math.min(current ?? pool.current + most - pool.max, most)), max: most };
}

/** Each level brings a die of hit points, unless the most is given outright. */
function applyLevelAndHealth(scene: ChaosScene, character: ChaosCharacter, changes: Corrections): void {
  const { sheet, id } = character;
  const { figures, experienceTable } = scene.campaign.settings;
  const earned = 1 + experienceTable.filter((needed) => needed <= (changes.experience ?? 0)).length;
  const level = changes.level ?? Math.max(sheet.level, Math.min(earned, figures.highestLevel));
  const secrets = onSheet(character);
  const rolls = Array.from(
    { length: changes.maxHitPoints == null ? Math.max(0, level - sheet.level) : 0 },
    (_, index) =>
      explain(
        scene.roll('HIT_POINTS', 1, figures.hitDieSides, { by: id, secrets }),
        `level ${sheet.level + index + 1}`,
      ),
  );
  if (rolls.length > 0) scene.emit({ type: 'LEVEL_REACHED', actor: id, level, rolls, secrets });
  sheet.level = level;
  const most = changes.maxHitPoints ?? sheet.hitPoints.max + sum(rolls.flatMap(({ faces }) => faces));
  // A level raises the most that a corpse could have, and does not bring it back.
  const left = changes.hitPoints ?? (conditionOf(sheet) === 'DEAD' ? sheet.hitPoints.current : null);
  sheet.hitPoints = resized(sheet.hitPoints, most, left, -LIMITS.amount);
  sheet.sdc = resized(sheet.sdc, changes.maxSdc, changes.sdc, 0);
  if (!isMending(sheet)) sheet.recovering = 0;
}
