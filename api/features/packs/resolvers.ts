import { ArgsType, Ctx, Int, Resolver } from 'type-graphql';
import type { RequestContext } from '../../kernel/graphql/context';
import { command } from '../../kernel/graphql/declare/command';
import { CheckedArgs, Input, Optional, Required } from '../../kernel/graphql/declare/input';
import { id, line, listOf, plain } from '../../kernel/graphql/declare/kinds';
import { Costs, enumOf, Field, IdArg, Maybe, MaybeQueryField, Output } from '../../kernel/graphql/declare/output';
import { InCampaignInput } from '../../kernel/graphql/types/inputs';
import { EntryPayload } from '../../kernel/graphql/types/payloads';
import { documentOf, sent } from '../transfer/commands';
import { asText, MOST_BYTES } from '../transfer/queries';
import { exportPack, gameMastersView } from './export';
import { type ClashChoice, importPackFile, previewPack, type Tally } from './import';
import type { Standing } from './item';

/** Reading or writing a pack goes through all of it, so one request does so only a few times. */
const PACK_COST = 200_000;

const PackClashChoice = enumOf<ClashChoice>('PackClashChoice', 'What to do with an item of a pack that clashes.', {
  KEEP: 'Keep what the campaign has.',
  REPLACE: 'Put the pack’s in its place.',
});

const PackItemStanding = enumOf<Standing>('PackItemStanding', 'How an item of a pack compares with a campaign.', {
  NEW: 'The campaign has nothing like it, so it is added.',
  SAME: 'The campaign has it already, just so.',
  CLASH: 'The campaign has another version of it: its own, or the game’s.',
});

@Output('One thing in a pack.')
class PackItem {
  @Field(String, 'Names it in `except`.') key!: string;
  @Field(String, 'What it is, such as "weapon" or "template".') noun!: string;
  @Field(String, 'What it is called.') name!: string;
  @Field(PackItemStanding, 'Whether it clashes.') standing!: Standing;
  @Maybe(String, 'What the campaign calls its version, if it has one.') existingName!: string | null;
}

@Output('What importing a pack would do.')
class PackPreview {
  @Field(String, 'Of the campaign that it came from.') name!: string;
  @Field(Boolean, 'Whether the file has been changed since it was exported.') edited!: boolean;
  @Field([PackItem], 'All that it holds.') items!: PackItem[];
}

@ArgsType()
class PreviewArgs {
  @Required(id, 'The campaign that would take it.') campaignId!: string;
  @Required(documentOf('pack'), sent('pack')) document!: string;
}

@Resolver()
export class PackQueries {
  @Costs(PACK_COST)
  @MaybeQueryField(
    String,
    `A campaign’s homebrew, saved templates and roll tables, hidden ones too, as a JSON document. Up to ${MOST_BYTES} bytes; \`GET /export/{id}/pack\` gives more. For game masters.`,
  )
  exportPack(
    @IdArg('campaignId', 'The campaign.') campaignId: string,
    @Ctx() { reader }: RequestContext,
  ): Promise<string | null> {
    return asText('pack', `${campaignId}/pack`, (to) => exportPack(reader, campaignId, to));
  }

  @Costs(PACK_COST)
  @MaybeQueryField(
    PackPreview,
    'What a pack would add to a campaign, and what would clash. It changes nothing. For game masters.',
  )
  async packPreview(
    @CheckedArgs(PreviewArgs) args: PreviewArgs,
    @Ctx() { reader }: RequestContext,
  ): Promise<PackPreview | null> {
    return previewPack(await gameMastersView(reader, args.campaignId), args.document);
  }
}

@Input('A pack, and what to do about its items that clash.')
class PackInput extends InCampaignInput {
  @Optional(plain(PackClashChoice), 'Without it, a pack that clashes is refused.') onClash?: ClashChoice | null;
  @Optional(listOf(line), 'The keys, from `packPreview`, of clashing items with which to do the opposite.')
  except?: string[] | null;
  @Required(documentOf('pack'), sent('pack')) document!: string;
}

@Output('With what became of the pack’s items.')
class ImportedPackPayload extends EntryPayload<Tally> {
  @Field(Int, 'How many were new.') readonly added = this.outcome.result.added;
  @Field(Int, 'How many took the place of the campaign’s.') readonly replaced = this.outcome.result.replaced;
  @Field(Int, 'How many gave way to the campaign’s.') readonly kept = this.outcome.result.kept;
}

export const importPack = command({
  ...importPackFile,
  description: 'Adds a pack of the same game to a campaign, in one entry that can be undone.',
  input: PackInput,
  payload: ImportedPackPayload,
});
