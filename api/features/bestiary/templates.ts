import { decodeId, notFound } from '../../kernel/identity/ids';
import type { CommandContext } from '../../kernel/pipeline/command-context';
import type { GameTemplate } from '../../kernel/rules/bestiary';
import { newCharacter } from '../../kernel/rules/characters';
import type { CampaignRecord, CharacterRecord } from '../../kernel/rules/records';
import type { RuleSystem } from '../../kernel/rules/system';
import { lookUp } from '../../kernel/rules/text/names';
import { numbering, renaming } from '../transfer/renaming';
import type { TemplateRecord } from './stored';

/** An entry of the bestiary: the game's, or one that was saved from a character. */
export interface AnyTemplate extends Omit<GameTemplate, 'origin'> {
  origin: GameTemplate['origin'] | 'SAVED';
  record?: TemplateRecord;
}

export const savedTemplate = (system: RuleSystem, record: TemplateRecord): AnyTemplate => ({
  key: record.id,
  name: record.name,
  description: record.description,
  origin: 'SAVED',
  record,
  sheet: ({ newId }) => system.withoutTies(renaming(newId)(record.model).sheet),
});

export const bestiaryOf = (
  system: RuleSystem,
  campaign: CampaignRecord,
  saved: readonly TemplateRecord[],
): AnyTemplate[] => [...(system.templates?.(campaign) ?? []), ...saved.map((record) => savedTemplate(system, record))];

export const loadBestiary = async (context: CommandContext): Promise<AnyTemplate[]> =>
  bestiaryOf(context.system, context.scene.campaign, await context.everyRecord('template'));

/** Finds templates by id, key or name. However many are asked for, it loads the bestiary once. */
export function templateFinder(context: CommandContext): (wanted: string, field: string) => Promise<AnyTemplate> {
  let loading: Promise<AnyTemplate[]> | undefined;
  return async (wanted, field) => {
    const bestiary = await (loading ??= loadBestiary(context));
    if (!decodeId('template', wanted)) return lookUp(bestiary, wanted, 'template', field);
    const local = context.localId('template', wanted, field);
    return bestiary.find(({ record }) => record?.id === local) ?? notFound('template', field);
  };
}

/** A character as a template holds it. Its ids are counted from 1, so that equal templates are equal in any campaign. */
export function modelOf({ scene, system }: CommandContext, original: CharacterRecord): CharacterRecord {
  const sheet = system.withoutTies(system.freshSheet?.(scene, original) ?? original.sheet);
  return numbering()(
    newCharacter(scene, { name: 'Model', player: null, visibility: 'GAME_MASTER', alias: null }, sheet),
  );
}
