import { requireInPlay } from '../../../../kernel/rules/characters';
import { Objections, refuse } from '../../../../kernel/rules/refusal';
import { spoken } from '../../../../kernel/rules/text/wording';
import type { AbilityScore } from '../catalog/ability-sets';
import { type ScoreChoice, setScores, sortScores } from '../character/choices';
import { PHYSICAL } from '../character/scores';
import type { Body, BodyKind } from '../character/sheet';
import { tal } from '../character/vitals';
import { rollScores } from '../creation/rolling';
import { abilitiesOf } from '../settings';
import type { BamfCharacter, BamfScene } from '../types';

export interface WantedBody {
  kind: BodyKind;
  name?: string | null;
  /** The physical ones that are left out are rolled. */
  abilityScores?: ScoreChoice[] | null;
}

export function requireFreeToGo(scene: BamfScene, character: BamfCharacter, field: string): void {
  requireInPlay(scene, character, field);
  if (character.encounter !== null)
    refuse('RULE_VIOLATION', field, `${scene.nameOf(character)} is in a running encounter; end it first.`);
}

/** Makes every refusal, and returns the change itself, which may roll. `path` leads to the body's fields in the input. */
export function prepareBody(
  scene: BamfScene,
  character: BamfCharacter,
  { kind, name, abilityScores }: WantedBody,
  { field, path }: { field: string; path: string },
): () => void {
  const { settings } = scene.campaign;
  const { body, condition } = character.sheet;
  const stays = kind !== 'OTHER' && kind === (body?.kind ?? 'OWN');
  const objections = new Objections();
  const scores: AbilityScore[] = [];
  setScores(settings, scores, abilityScores, objections, `${path}abilityScores`);
  if (kind !== 'OTHER' && (name != null || abilityScores != null))
    objections.add('BAD_USER_INPUT', `${path}kind`, 'Only another body has a name and scores.');
  if (!stays && (condition.state === 'DYING' || condition.state === 'DEAD')) {
    const who = scene.nameOf(character);
    objections.add('RULE_VIOLATION', field, `${who} is ${spoken(condition.state)}; override the condition first.`);
  }
  objections.throwIfAny();

  return () => {
    if (stays) return;
    if (kind !== 'OTHER') {
      enter(scene, character, kind === 'OWN' ? null : { kind });
      return;
    }
    const unknown = abilitiesOf(settings)
      .map(({ key }) => key)
      .filter((key) => PHYSICAL.includes(key) && !scores.some((score) => score.key === key));
    scores.push(...rollScores(scene, character, unknown));
    sortScores(settings, scores);
    enter(scene, character, { kind, name: name ?? 'a stranger', scores });
  };
}

/** Wounds belong to a body: a new one has none, and one's own is found as it was left. A smaller pool of TAL is not overdrawn. */
function enter(scene: BamfScene, { sheet, id }: BamfCharacter, body: Body | null): void {
  const { travels, surfaceDamage, deepDamage } = sheet;
  const overdraft = Math.max(0, -(tal(sheet)?.current ?? 0));
  if (sheet.body === null) travels.ownWounds = { surfaceDamage, deepDamage };
  Object.assign(sheet, body === null ? travels.ownWounds : { surfaceDamage: 0, deepDamage: 0 });
  sheet.body = body;
  sheet.talSpent = Math.min(sheet.talSpent, (tal(sheet)?.max ?? Infinity) + overdraft);
  scene.emit({
    type: 'BODY_CHANGED',
    actor: id,
    body: body?.kind ?? 'OWN',
    name: body?.kind === 'OTHER' ? body.name : null,
    secrets: [{ kind: 'sheet', id }],
  });
}

/** "Decide Style": skills stay, whatever the body. */
export function changeBody(scene: BamfScene, character: BamfCharacter, wanted: WantedBody): void {
  requireFreeToGo(scene, character, 'characterId');
  if (wanted.kind !== 'OTHER' && wanted.kind === (character.sheet.body?.kind ?? 'OWN')) {
    const state = wanted.kind === 'OWN' ? 'is in their own body' : 'has no body';
    refuse('RULE_VIOLATION', 'kind', `${scene.nameOf(character)} ${state} already.`);
  }
  prepareBody(scene, character, wanted, { field: 'characterId', path: '' })();
}
