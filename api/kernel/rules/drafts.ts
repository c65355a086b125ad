import { requireUnarchived } from './characters';
import type { CharacterRecord, DraftState, SystemTypes } from './records';
import { Objections, refuse, type Violation } from './refusal';
import type { Scene } from './scene';
import type { RuleSystem } from './system';

export function requireDraft(scene: Scene, character: CharacterRecord): DraftState {
  requireUnarchived(scene, character, 'characterId');
  return character.draft ?? refuse('RULE_VIOLATION', 'characterId', `${scene.nameOf(character)} is in play already.`);
}

/** A fault that a draft had before, as when the campaign's budgets have changed, stands in nobody's way until approval. */
export function objectToNewFaults(
  objections: Objections,
  before: readonly Violation[],
  after: readonly Violation[],
): void {
  const old = new Set(before.map(({ message }) => message));
  for (const { field, message } of after) if (!old.has(message)) objections.add('RULE_VIOLATION', field, message);
}

/** A player who could start another draft, or archive the first, could roll until they liked the result. */
export function refuseSecondRoll(scene: Scene, rolledFor: CharacterRecord | undefined, field: string): void {
  if (!rolledFor || scene.sight.gameMaster) return;
  refuse(
    'RULE_VIOLATION',
    field,
    `You have rolled for ${scene.nameOf(rolledFor)}. Until that draft is approved, only a game master may roll for another.`,
  );
}

export function setReady(scene: Scene, character: CharacterRecord, ready: boolean): void {
  const draft = requireDraft(scene, character);
  if (draft.ready === ready)
    refuse('RULE_VIOLATION', 'characterId', `${scene.nameOf(character)} is ${ready ? 'already' : 'not'} marked ready.`);
  draft.ready = ready;
  scene.emit({ type: ready ? 'DRAFT_MARKED_READY' : 'DRAFT_REOPENED', actor: character.id });
}

export function sendBack(scene: Scene, character: CharacterRecord, note: string): void {
  const { id } = character;
  character.draft = { ...requireDraft(scene, character), ready: false, note };
  scene.emit({ type: 'DRAFT_SENT_BACK', actor: id, note, secrets: [{ kind: 'intent', id }] });
}

export function approveCharacter<T extends SystemTypes>(
  scene: Scene<T>,
  system: Pick<RuleSystem<T>, 'guidanceFor' | 'afterApproval'>,
  character: CharacterRecord<T>,
  overrule = false,
): void {
  requireDraft(scene, character);
  const { missing, faults } = system.guidanceFor(character, scene.campaign, scene.sight);
  const wrong = [...faults, ...missing];
  const objections = new Objections();
  for (const { field, message } of overrule ? [] : wrong) objections.add('RULE_VIOLATION', field, message);
  objections.throwIfAny();
  delete character.draft;
  system.afterApproval?.(scene, character);
  scene.emit({ type: 'CHARACTER_APPROVED', actor: character.id });
  if (wrong.length === 0) return;
  // A fault may be about a hidden part of the sheet.
  const waived = wrong.map(({ message }) => message);
  scene.emit({ type: 'FAULTS_WAIVED', actor: character.id, faults: waived, secrets: [{ kind: 'gameMaster' }] });
}
