import { reassignCharacter, requireUnarchived } from '../../../../kernel/rules/characters';
import { Objections, refuse } from '../../../../kernel/rules/refusal';
import { readsSheet } from '../../../../kernel/rules/secrets/sight';
import type { BamfCharacter, BamfScene } from '../types';

export const isOnOffer = ({ sheet, player }: BamfCharacter): boolean => sheet.offered && player === null;

/** The table reads the sheet for as long as it is on offer. */
export function offerCharacter(scene: BamfScene, character: BamfCharacter): void {
  requireUnarchived(scene, character, 'characterId');
  const objections = new Objections();
  const object = (reason: string) => {
    objections.add('RULE_VIOLATION', 'characterId', `${scene.nameOf(character)} ${reason}.`);
  };
  if (isOnOffer(character)) object('is on offer already');
  if (character.player !== null) object('has a player');
  if (character.visibility !== 'TABLE') object('is hidden from the table');
  if (character.extra) object('is an extra, and on no list that players could choose from');
  objections.throwIfAny();
  character.sheet.offered = true;
  character.sheetVisibility = 'TABLE';
  scene.emit({ type: 'CHARACTER_OFFERED', actor: character.id });
}

function endOffer(scene: BamfScene, character: BamfCharacter): void {
  requireUnarchived(scene, character, 'characterId');
  if (!isOnOffer(character) || !readsSheet(scene.sight, character.id))
    refuse('RULE_VIOLATION', 'characterId', `${scene.nameOf(character)} is not on offer.`);
  character.sheet.offered = false;
  character.sheetVisibility = null;
}

export function withdrawOffer(scene: BamfScene, character: BamfCharacter): void {
  endOffer(scene, character);
  scene.emit({ type: 'OFFER_WITHDRAWN', actor: character.id });
}

export function claimCharacter(scene: BamfScene, character: BamfCharacter, member: string): void {
  endOffer(scene, character);
  reassignCharacter(scene, character, member);
}
