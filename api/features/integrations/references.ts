import { partsOf } from '../../kernel/identity/acting';
import { encodeId } from '../../kernel/identity/ids';
import { refuse } from '../../kernel/rules/refusal';
import type { Db } from '../../kernel/store/connection/database';
import { findActiveCharacters, findLinkedCampaign, findLinkedSeats } from './look-ups';

const REFERENCE = /^(campaign|member|character)@(.*)$/s;

/**
 * Turns an integration's reference into the id that it stands for, and leaves an id as it is. A reference is
 * `campaign@provider/campaign`, or `member@` or `character@` with `provider/campaign/member`.
 */
export async function resolveReference(db: Db, principalId: string, given: string, field: string): Promise<string> {
  const [, kind, path = ''] = REFERENCE.exec(given) ?? [];
  if (kind === undefined) return given;
  const [provider, campaign, member, ...more] = partsOf(path);
  if (
    provider === undefined ||
    campaign === undefined ||
    (member === undefined) !== (kind === 'campaign') ||
    more.length > 0
  )
    refuse(
      'BAD_USER_INPUT',
      field,
      `A reference to a ${kind} reads "${kind}@<provider>/<campaign>${kind === 'campaign' ? '' : '/<member>'}".`,
    );
  const campaignId =
    (await findLinkedCampaign(db, principalId, { provider, id: campaign })) ??
    refuse(
      'NOT_FOUND',
      field,
      `No campaign is linked to ${provider} id "${campaign}"; have a game master redeem a link code.`,
    );
  if (member === undefined) return encodeId('campaign', campaignId);
  const seat =
    (await findLinkedSeats(db, [campaignId], principalId, { provider, id: member })).get(campaignId) ??
    refuse(
      'NOT_FOUND',
      field,
      `No member of this campaign is linked to ${provider} id "${member}"; have them redeem a link code.`,
    );
  if (kind === 'member') return encodeId('member', campaignId, seat.id);
  const [character] = await findActiveCharacters(db, [{ campaignId, id: seat.id }]);
  return encodeId(
    'character',
    campaignId,
    character ??
      refuse('NOT_FOUND', field, `${seat.name} has no active character; choose one with setActiveCharacter.`),
  );
}
