import { GAME_MASTERS } from '../../kernel/identity/permission';
import { theCampaign } from '../../kernel/pipeline/load-plan';
import type { Command } from '../../kernel/pipeline/play';
import { newLocalId } from '../../kernel/identity/ids';
import type { CampaignView } from '../../kernel/reading/campaign-view';
import { everyKnown } from '../../kernel/reading/paging/record-lists';
import { refuse } from '../../kernel/rules/refusal';
import type { Scene } from '../../kernel/rules/scene';
import { packedKinds } from '../../kernel/rules/stored/record-kinds';
import type { RuleSystem } from '../../kernel/rules/system';
import { listed } from '../../kernel/rules/text/wording';
import { readingAside } from '../transfer/reading-aside';
import { type Document, withFile } from '../transfer/received-file';
import type { PackedRecord } from './format';
import { homebrewSections } from './homebrew';
import type { Item, Section } from './item';
import { type Pack, readPack } from './reading';
import { recordSection } from './records';

export type ClashChoice = 'KEEP' | 'REPLACE';

export interface PackChoices {
  onClash?: ClashChoice | null | undefined;
  except?: readonly string[] | null | undefined;
}

const MOST_NAMED = 5;

/** Where a pack is to go: the campaign of a command, or one that is only read. */
interface Taker {
  system: RuleSystem;
  scene: Pick<Scene, 'campaign' | 'newId' | 'add'>;
  every(kind: PackedRecord['kind']): Promise<PackedRecord[]>;
}

async function sectionsOf(pack: Pack, taker: Taker): Promise<Section[]> {
  const { system, scene } = taker;
  const sections = homebrewSections(system.homebrew ?? [], pack.campaign.settings, scene.campaign.settings);
  for (const [kind, packing] of packedKinds()) {
    const incoming = pack.records.filter((record) => record.kind === kind);
    if (incoming.length > 0) sections.push(recordSection(scene, packing, incoming, await taker.every(kind)));
  }
  return sections;
}

export interface Preview {
  name: string;
  edited: boolean;
  items: Pick<Item, 'key' | 'noun' | 'name' | 'standing' | 'existingName'>[];
}

export async function previewPack(view: CampaignView, document: Document): Promise<Preview> {
  const pack = await withFile(document, (file) => readPack(view, file));
  const sections = await sectionsOf(pack, {
    system: view.system,
    scene: { campaign: view.campaign, newId: newLocalId, add: (record) => record },
    every: (kind) => everyKnown(view, kind, { archivedToo: true }),
  });
  const items = sections.flatMap(({ items }) => items);
  return {
    name: pack.campaign.name,
    edited: pack.edited,
    items: items.map(({ key, noun, name, standing, existingName }) => ({ key, noun, name, standing, existingName })),
  };
}

/** The clashing items that are to replace what the campaign has. */
function replacements(clashes: readonly Item[], { onClash, except }: PackChoices): Item[] {
  const excepted = new Set(except);
  for (const key of excepted)
    if (!clashes.some((item) => item.key === key))
      refuse('BAD_USER_INPUT', 'except', 'An exception is the key of an item that clashes. Look at the preview again.');
  if (onClash == null && clashes.length > 0) {
    const named = clashes.slice(0, MOST_NAMED).map(({ noun, name }) => `the ${noun} "${name}"`);
    const more = clashes.length > MOST_NAMED ? [`${clashes.length - MOST_NAMED} more`] : [];
    refuse(
      'RULE_VIOLATION',
      'onClash',
      `The campaign has its own version of ${listed([...named, ...more])}. Say whether to keep or to replace what it has.`,
    );
  }
  return clashes.filter(({ key }) => (onClash === 'REPLACE') !== excepted.has(key));
}

export interface Tally {
  added: number;
  replaced: number;
  kept: number;
}

export const importPackFile: Command<PackChoices & { campaignId: string; document: Document }, Tally> = {
  name: 'importPack',
  alwaysLocks: true,
  allow: GAME_MASTERS,
  loads: theCampaign,
  async run(context, input) {
    const { scene, system } = context;
    const { pack } = readingAside(context, (view) =>
      withFile(input.document, async (file) => ({ pack: await readPack(view, file), close: () => Promise.resolve() })),
    );
    const every = (kind: PackedRecord['kind']) => context.everyRecord(kind, { archivedToo: true });
    const sections = await sectionsOf(pack, { system, scene, every });

    const items = sections.flatMap((section) => section.items);
    const clashes = items.filter(({ standing }) => standing === 'CLASH');
    const [added, replaced] = [items.filter(({ standing }) => standing === 'NEW'), replacements(clashes, input)];
    const kept = clashes.filter((item) => !replaced.includes(item));
    const taken = [...added, ...replaced];
    for (const item of taken) item.take();
    for (const section of sections) section.requireSound();

    const names = (some: readonly Item[]) => some.map(({ name }) => name);
    const told = { added: names(added), replaced: names(replaced), kept: names(kept) };
    scene.emit({ type: 'PACK_IMPORTED', name: pack.campaign.name, ...told, secrets: [{ kind: 'gameMaster' }] });
    const open = taken.filter((item) => item.open);
    if (open.length > 0) scene.emit({ type: 'HOMEBREW_IMPORTED', names: names(open) });
    return { added: added.length, replaced: replaced.length, kept: kept.length };
  },
};
