import { ValidateBy } from 'class-validator';
import { accountCommand, command } from '../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../kernel/graphql/declare/input';
import { id, type Kind } from '../../kernel/graphql/declare/kinds';
import { Field, Output } from '../../kernel/graphql/declare/output';
import { Campaign, requireCampaign } from '../../kernel/graphql/types/campaign';
import { InCampaignInput, KeyedInput } from '../../kernel/graphql/types/inputs';
import { AccountPayload, CharacterPayload } from '../../kernel/graphql/types/payloads';
import { campaignOfId } from '../../kernel/identity/ids';
import { GAME_MASTERS } from '../../kernel/identity/permission';
import { theCampaign } from '../../kernel/pipeline/load-plan';
import { refuse } from '../../kernel/rules/refusal';
import type { Subject } from './export';
import { checkCharacter } from './checked-character';
import { exportCharacter } from './export-character';
import { importCampaignFile } from './import-campaign';
import { bringIn, importCharacterFile } from './import-character';
import { MOST_BYTES } from './queries';
import { ReceivedFile } from './received-file';
import { Spool } from './spool';

export const documentOf = (subject: Subject | 'pack'): Kind<StringConstructor> => ({
  type: String,
  checks: () => [
    ValidateBy(
      { name: 'fits', validator: { validate: (text: string) => Buffer.byteLength(text) <= MOST_BYTES } },
      {
        context: { code: 'LIMIT_EXCEEDED' },
        message: `is at most ${MOST_BYTES} bytes; send a larger one to POST /import/${subject}`,
      },
    ),
  ],
});

export const sent = (subject: Subject | 'pack') =>
  `The text of an exported ${subject}, up to ${MOST_BYTES} bytes; \`POST /import/${subject}\` takes more.`;

@Input('An exported campaign.')
class CampaignDocumentInput extends KeyedInput {
  @Required(documentOf('campaign'), sent('campaign')) document!: string;
}

@Input('Where a character from elsewhere goes.')
class ArrivalInput extends InCampaignInput {
  @Optional(id, 'The user who will play it; without one, the game masters do.') playerId?: string | null;
}

@Input('An exported character.')
class CharacterDocumentInput extends ArrivalInput {
  @Required(documentOf('character'), sent('character')) document!: string;
}

@Input('A character to copy.')
class CopyInput extends ArrivalInput {
  @Required(id, 'The original: a character that the caller may export.') characterId!: string;
}

@Output('With the imported campaign.')
class ImportedCampaignPayload extends AccountPayload<{ campaignId: string }> {
  @Field(Campaign, 'The new campaign.')
  campaign(): Promise<Campaign> {
    return requireCampaign(this.outcome.reader, this.outcome.result.campaignId);
  }
}

export const importCampaign = accountCommand({
  ...importCampaignFile,
  description:
    'Makes a new campaign of an export. The caller takes the exporter’s seat, and the others are vacant. For users.',
  input: CampaignDocumentInput,
  payload: ImportedCampaignPayload,
});

export const importCharacter = command({
  ...importCharacterFile,
  description: 'Adds an exported character of the same rule system, with its history and its ledger.',
  input: CharacterDocumentInput,
  payload: CharacterPayload,
});

/** An export by the caller and an import, so a player's copy lacks what their export would. */
export const copyCharacter = command({
  name: 'copyCharacter',
  description: 'Copies a character into a campaign of the same rule system, as an export and an import would.',
  input: CopyInput,
  payload: CharacterPayload,
  allow: GAME_MASTERS,
  alwaysLocks: true,
  loads: theCampaign,
  run(context, input) {
    // The original is read as the member, whose other campaigns have granted the integration nothing.
    if (context.seat.via && campaignOfId(input.characterId) !== context.campaignId)
      refuse('FORBIDDEN', 'characterId', 'For a member, an integration copies only within one campaign.');
    return bringIn(context, input, async (view, reader) => {
      const spool = await Spool.filledBy((append) =>
        exportCharacter(reader, input.characterId, 'characterId', { append }),
      );
      try {
        return await ReceivedFile.from(spool.read(), {}, (file) => checkCharacter(view, file, 'characterId'));
      } finally {
        await spool.close();
      }
    });
  },
});
