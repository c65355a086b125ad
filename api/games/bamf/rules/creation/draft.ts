import { requireDraft } from '../../../../kernel/rules/drafts';
import { Objections, refuse } from '../../../../kernel/rules/refusal';
import { matching } from '../../../../kernel/rules/text/names';
import { spoken } from '../../../../kernel/rules/text/wording';
import { catalogOf } from '../catalog/catalog';
import { applyChoices, applyRemovals, type Choices, type Removals, withinLimits } from '../character/choices';
import type { Sheet } from '../character/sheet';
import type { ScoreMethod } from '../settings';
import { definitionOf, newAbility } from '../special-abilities/ability';
import { setAbilityHidden } from '../special-abilities/secrecy';
import type { BamfCharacter, BamfScene } from '../types';
import { beforeRises } from './profession';
import { faultsOf } from './review';
import { allowedScoreMethods, isByHand, scoreMethodsText } from './score-methods';
import { withCompanion } from './starting-abilities';

export interface DraftChanges extends Choices, Removals {
  scoreMethod?: ScoreMethod | null;
  /** Keeps a draft that breaks the campaign's methods, and reports how. */
  allowFaults?: boolean | null;
}

export const hasRolled = ({ creation, scores }: Sheet): boolean =>
  creation.scoreMethod === 'ROLLING' && scores.length > 0;

/** Scores carry over only from one method by hand to another: the rest are not the player's to write, nor to keep. */
export function switchScoreMethod(scene: BamfScene, sheet: Sheet, method: ScoreMethod | null, field: string): void {
  const { settings } = scene.campaign;
  const allowed = allowedScoreMethods(settings);
  const { creation } = sheet;
  if (method !== null && !allowed.includes(method))
    refuse('RULE_VIOLATION', field, `${scoreMethodsText(settings)}, not by ${spoken(method)}.`);
  if (method === creation.scoreMethod) return;
  if (hasRolled(sheet) && allowed.includes('ROLLING') && !scene.sight.gameMaster)
    refuse('RULE_VIOLATION', field, 'The scores have been rolled, and they stand.');
  if (!isByHand(method) || !isByHand(creation.scoreMethod)) {
    beforeRises(sheet, () => {
      sheet.scores = [];
    });
  }
  creation.scoreMethod = method;
  creation.ratings = [];
}

/** A fault that the draft had before stands in nobody's way until approval. */
export function buildDraft(scene: BamfScene, sheet: Sheet, changes: DraftChanges, objections: Objections): void {
  const { settings } = scene.campaign;
  const old = new Set(faultsOf(settings, sheet).map(({ message }) => message));
  const { scoreMethod } = changes;
  if (scoreMethod !== undefined) {
    objections.attempt(() => {
      switchScoreMethod(scene, sheet, scoreMethod, 'scoreMethod');
    });
  }
  if (!scene.sight.gameMaster) checkPlayersChanges(scene, sheet, changes, objections);
  const given = sheet.specialAbilities.map(({ key }) => key).filter((key) => !isChosen(sheet, key));
  const paired = sheet.specialAbilities.map(definitionOf);
  const fieldOf = withinLimits(sheet, objections, () => {
    applyRemovals(scene, sheet, changes, objections);
    for (const { key, companion } of paired) {
      if (companion !== null && isChosen(sheet, companion) && !has(sheet, key))
        sheet.specialAbilities = sheet.specialAbilities.filter((each) => each.key !== companion);
    }
    return applyChoices(scene, sheet, changes, objections);
  });
  const catalog = catalogOf(settings, 'specialAbilities');
  const named = (changes.specialAbilities ?? [])
    .flatMap(({ specialAbility }) => matching(sheet.specialAbilities, specialAbility, catalog))
    .flatMap(({ key }) => catalog.filter((definition) => definition.key === key))
    .flatMap((definition) => withCompanion(settings, definition));
  for (const definition of named) if (!has(sheet, definition.key)) sheet.specialAbilities.push(newAbility(definition));
  if (scene.sight.gameMaster) given.push(...named.map(({ key }) => key));
  sheet.creation.chosenAbilities = sheet.specialAbilities.map(({ key }) => key).filter((key) => !given.includes(key));

  for (const { field, key, message } of changes.allowFaults ? [] : faultsOf(settings, sheet))
    if (!old.has(message)) objections.add('RULE_VIOLATION', field && key ? fieldOf(field, key) : field, message);
}

const has = (sheet: Sheet, key: string): boolean => sheet.specialAbilities.some((ability) => ability.key === key);
const isChosen = (sheet: Sheet, key: string): boolean => sheet.creation.chosenAbilities.includes(key);

/** What `allowFaults` does not let a player do. */
function checkPlayersChanges(scene: BamfScene, sheet: Sheet, changes: DraftChanges, objections: Objections): void {
  const catalog = catalogOf(scene.campaign.settings, 'specialAbilities');
  const { scoreMethod } = sheet.creation;
  if (changes.abilityScores?.length && !isByHand(scoreMethod)) {
    const source = scoreMethod === 'ROLLING' ? 'the dice' : 'the other players';
    objections.add('RULE_VIOLATION', 'abilityScores', `The scores of this character come from ${source}.`);
  }
  if (changes.specialAbilities?.some(({ hidden }) => hidden))
    objections.add('FORBIDDEN', 'specialAbilities', 'Only a game master may hide a special ability.');
  const touched = {
    specialAbilities: changes.specialAbilities
      ?.filter(({ rating }) => rating != null)
      .map((each) => each.specialAbility),
    removeSpecialAbilities: changes.removeSpecialAbilities,
  };
  for (const [field, names] of Object.entries(touched)) {
    for (const { key, name } of names?.flatMap((wanted) => matching(sheet.specialAbilities, wanted, catalog)) ?? []) {
      if (!isChosen(sheet, key))
        objections.add('RULE_VIOLATION', field, `${name} was won or given, and only a game master may change it.`);
    }
  }
}

export function updateDraft(scene: BamfScene, character: BamfCharacter, changes: DraftChanges): void {
  requireDraft(scene, character);
  const { sheet, id } = character;
  const before = structuredClone(sheet);
  // Set aside, so that no refusal can depend on them.
  const unknown = sheet.specialAbilities.filter(({ hidden }) => hidden && !scene.sight.gameMaster);
  sheet.specialAbilities = sheet.specialAbilities.filter((ability) => !unknown.includes(ability));
  const objections = new Objections();
  buildDraft(scene, sheet, changes, objections);
  objections.throwIfAny();

  const shows = !scene.sight.gameMaster || changeShows(before, sheet);
  scene.emit({ type: 'DRAFT_CHANGED', actor: id, secrets: [shows ? { kind: 'sheet', id } : { kind: 'gameMaster' }] });
  for (const ability of unknown) {
    const guessed = has(sheet, ability.key);
    sheet.specialAbilities = [...sheet.specialAbilities.filter(({ key }) => key !== ability.key), ability];
    sheet.creation.chosenAbilities = sheet.creation.chosenAbilities.filter((key) => key !== ability.key);
    if (guessed) setAbilityHidden(scene, character, ability, false);
  }
}

/** Whether anything differs but the hidden abilities. */
export function changeShows(before: Sheet, after: Sheet): boolean {
  const open = (sheet: Sheet) =>
    JSON.stringify({
      ...sheet,
      creation: { ...sheet.creation, chosenAbilities: [] },
      specialAbilities: sheet.specialAbilities.filter(({ hidden }) => !hidden),
    });
  return open(before) !== open(after);
}
