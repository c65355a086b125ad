import { parseNotation, rollNotation } from '../../kernel/rules/dice/notation';
import { Refusal, refuse } from '../../kernel/rules/refusal';
import type { Scene } from '../../kernel/rules/scene';
import { readMarkup } from './markup';
import type { PostRecord } from './stored';

interface PostDice {
  notation: string;
  reason?: string | null;
}

function requireWords(text: string): void {
  if (readMarkup(text).length === 0) refuse('BAD_USER_INPUT', 'text', 'A post needs some text.');
}

function requireNotation({ notation }: PostDice, index: number): void {
  try {
    parseNotation(notation);
  } catch (error) {
    if (error instanceof Refusal) refuse(error.code, `dice.${index}.notation`, error.message);
    throw error;
  }
}

/** The dice go into the post's journal entry and not into its record, where no edit can reach them. */
export function writePost(
  scene: Scene,
  draft: Omit<PostRecord, 'kind' | 'id' | 'edited'>,
  dice: readonly PostDice[],
): PostRecord {
  requireWords(draft.text);
  dice.forEach(requireNotation);
  const post = scene.add<PostRecord>({ kind: 'post', id: scene.newId(), ...draft, edited: false });
  const character = post.character ?? undefined;
  scene.keepSecret({ kind: 'record', id: post.id });
  scene.emit({ type: 'POST_WRITTEN', whispered: post.whisperTo !== null, ...(character && { actor: character }) });
  for (const { notation, reason } of dice) rollNotation(scene, { notation, reason: reason ?? null, character });
  return post;
}

export function rewritePost(scene: Scene, post: PostRecord, text: string): void {
  requireWords(text);
  post.text = text;
  post.edited = true;
  scene.emit({ type: 'POST_EDITED', sequence: post.sequence, secrets: [{ kind: 'record', id: post.id }] });
}

export function withdrawPost(scene: Scene, post: PostRecord): void {
  scene.emit({ type: 'POST_REMOVED', sequence: post.sequence, secrets: [{ kind: 'record', id: post.id }] });
  post.removed = true;
}
