import { Ctx, Resolver } from 'type-graphql';
import type { RequestContext } from '../../kernel/graphql/context';
import { Costs, IdArg, MaybeQueryField } from '../../kernel/graphql/declare/output';
import { refuse } from '../../kernel/rules/refusal';
import { exportFile, type Subject } from './export';
import type { Destination } from './file-writer';

/** Escaped as a JSON string, a document of this size still fits in the body of a request. */
export const MOST_BYTES = 750_000;

const UP_TO = `Up to ${MOST_BYTES} bytes; \`GET /export/{id}\` streams any size.`;

/** A file that is small enough for a reply. `path` is where a larger one is, under `/export/`. */
export async function asText(noun: string, path: string, write: (to: Destination) => Promise<void>): Promise<string> {
  let document = '';
  let bytes = 0;
  await write({
    append(text) {
      document += text;
      bytes += Buffer.byteLength(text);
      if (bytes > MOST_BYTES)
        refuse(
          'LIMIT_EXCEEDED',
          'id',
          `The ${noun} takes more than ${MOST_BYTES} bytes; fetch it from GET /export/${path}.`,
        );
    },
  });
  return document;
}

const textOf = ({ runtime, caller }: RequestContext, subject: Subject, id: string): Promise<string> =>
  asText(subject, id, (to) => exportFile(runtime, caller, subject, id, to));

@Resolver()
export class ExportQueries {
  @MaybeQueryField(
    String,
    `A campaign with its history and its secrets, as a JSON document. ${UP_TO} For game masters.`,
  )
  @Costs(40_000)
  exportCampaign(@IdArg('id', 'The campaign.') id: string, @Ctx() context: RequestContext): Promise<string | null> {
    return textOf(context, 'campaign', id);
  }

  @MaybeQueryField(
    String,
    `A character with its history, as a JSON document. ${UP_TO} For game masters, and for its player without what is hidden from them.`,
  )
  @Costs(40_000)
  exportCharacter(@IdArg('id', 'The character.') id: string, @Ctx() context: RequestContext): Promise<string | null> {
    return textOf(context, 'character', id);
  }
}
