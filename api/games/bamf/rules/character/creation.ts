import { addCharacter, type Identity, startsAsDraft } from '../../../../kernel/rules/characters';
import { Objections } from '../../../../kernel/rules/refusal';
import type { Changes } from '../creation/changes';
import { buildDraft, type DraftChanges } from '../creation/draft';
import { blankCreation, type Profile } from '../creation/origins';
import { changeProfile } from '../creation/profile';
import type { BamfCharacter, BamfScene } from '../types';
import { applyChoices, type Removals, withinLimits } from './choices';
import { blankSheet } from './sheet';

export interface Making extends Omit<DraftChanges, keyof Removals> {
  profile?: Changes<Profile> | null;
}

/** "Creating Your Character". A game master's takes any legal numbers; a player's follows the book and waits for approval. */
export function createCharacter(scene: BamfScene, identity: Identity, making: Making): BamfCharacter {
  const sheet = blankSheet();
  const objections = new Objections();
  if (making.profile) changeProfile(sheet, making.profile);
  if (startsAsDraft(scene, identity)) buildDraft(scene, sheet, making, objections);
  else {
    if (making.scoreMethod != null)
      objections.add('BAD_USER_INPUT', 'scoreMethod', 'Only a draft has a method; set `draft` to make one.');
    withinLimits(sheet, objections, () => {
      applyChoices(scene, sheet, making, objections);
    });
    sheet.creation = blankCreation();
  }
  objections.throwIfAny();
  return addCharacter(scene, identity, sheet);
}

/** What is left to spend is forfeit, and no fault. */
export function afterApproval(_scene: BamfScene, { sheet }: BamfCharacter): void {
  sheet.creation = { ...blankCreation(), biddingPointsSpent: sheet.creation.biddingPointsSpent };
}
