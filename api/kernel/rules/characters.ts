import { setArchived } from './archiving';
import type { CharacterRecord, SystemTypes, Visibility } from './records';
import { refuse } from './refusal';
import type { Scene } from './scene';

export interface Identity {
  name: string;
  player: string | null;
  visibility: Visibility;
  alias: string | null;
  /** A game master's new character is a draft too. */
  draft?: boolean | null;
}

/** Only a game master makes a character that is in play at once. */
export const startsAsDraft = (scene: Scene, { draft }: Identity): boolean => draft === true || !scene.sight.gameMaster;

export function newCharacter<T extends SystemTypes>(
  scene: Scene<T>,
  { name, player, visibility, alias }: Identity,
  sheet: T['sheet'],
): CharacterRecord<T> {
  return {
    kind: 'character',
    id: scene.newId(),
    name,
    player,
    visibility,
    alias,
    sheetVisibility: null,
    archived: false,
    encounter: null,
    extra: false,
    bonds: [],
    balances: {},
    sheet,
  };
}

export function addCharacter<T extends SystemTypes>(
  scene: Scene<T>,
  identity: Identity,
  sheet: T['sheet'],
): CharacterRecord<T> {
  const character = scene.addCharacter(newCharacter(scene, identity, sheet));
  if (startsAsDraft(scene, identity)) character.draft = { ready: false, note: null };
  scene.emit({ type: 'CHARACTER_CREATED', actor: character.id });
  return character;
}

export function requireUnarchived(scene: Scene, character: CharacterRecord, field: string): void {
  if (character.archived)
    refuse('RULE_VIOLATION', field, `${scene.nameOf(character)} is archived; restore the character first.`);
}

/** Why a character takes no part in play, in words that follow its name. Null if it does. */
export function whyNotInPlay({ archived, draft }: CharacterRecord): string | null {
  if (archived) return 'is archived; restore the character first';
  return draft ? 'is a draft until a game master approves the character' : null;
}

export function requireInPlay(scene: Scene, character: CharacterRecord, field: string | null = 'characterId'): void {
  const reason = whyNotInPlay(character);
  if (reason !== null) refuse('RULE_VIOLATION', field, `${scene.nameOf(character)} ${reason}.`);
}

export function renameCharacter(scene: Scene, character: CharacterRecord, name: string): void {
  if (name === character.name) return;
  const { id } = character;
  // An earlier name may be one that the table never learned.
  const secrets = [{ kind: 'identity', id } as const, { kind: 'sheet', id } as const];
  scene.emit({ type: 'CHARACTER_RENAMED', actor: id, from: character.name, to: name, secrets });
  character.name = name;
}

export function reassignCharacter(scene: Scene, character: CharacterRecord, member: string | null): void {
  if (member === character.player) return;
  character.player = member;
  delete character.autopilot;
  scene.emit({ type: 'CHARACTER_REASSIGNED', actor: character.id, ...(member !== null && { member }) });
}

export function setCharacterArchived(scene: Scene, character: CharacterRecord, archived: boolean): void {
  setArchived(character, archived, scene.nameOf(character), 'characterId');
  scene.emit({ type: archived ? 'CHARACTER_ARCHIVED' : 'CHARACTER_RESTORED', actor: character.id });
}
