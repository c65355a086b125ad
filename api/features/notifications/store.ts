import { type FindOptionsWhere, IsNull, Not } from 'typeorm';
import { requirePrivateReply } from '../../kernel/identity/acting';
import { type Caller, requireBearerOrLimited } from '../../kernel/identity/caller';
import { decodeId, newGlobalId, notFound, requireId } from '../../kernel/identity/ids';
import { reaches } from '../../kernel/identity/token-limits';
import { refuse } from '../../kernel/rules/refusal';
import type { Db } from '../../kernel/store/connection/database';
import type { Bearer } from '../../kernel/store/queries/tokens';
import { MemberRow } from '../../kernel/store/tables/campaigns';
import { makerOf } from '../accounts/revocation';
import { grantOfToken } from '../oauth/grants';
import { unissuedSecret } from '../webhooks/signing-secrets';
import { lookForTurns, openLanes } from '../webhooks/store';
import { type OutletKind, type Topic, WebhookRow } from '../webhooks/tables';

const MOST_OF_A_USER = 20;
/** They are counted apart, so that no app can use up the user's own. */
const MOST_OF_AN_APP = 5;

export type NotifierKind = Exclude<OutletKind, 'JOURNAL'>;
export type NotifierRow = WebhookRow & { kind: NotifierKind };

export function requireListener(caller: Caller): Bearer {
  const bearer = requireBearerOrLimited(caller);
  if (bearer.kind === 'OPERATOR') refuse('FORBIDDEN', null, 'The operator is in no campaign, and so has no notifiers.');
  if (bearer.onBehalfOf)
    refuse('FORBIDDEN', null, 'An integration’s notifiers are its own; send this without Bamf-On-Behalf-Of.');
  requirePrivateReply(caller, 'a request about notifiers');
  return bearer;
}

/** What an app's notifiers end with. */
async function tieOf(db: Db, { tokenId }: Bearer): Promise<{ tokenId: string } | { grantId: string }> {
  const grant = await grantOfToken(db, tokenId);
  return grant ? { grantId: grant.id } : { tokenId };
}

/** A full token knows of all its holder's notifiers, and an app only of its own. Oldest first. */
export async function notifiersOf(
  db: Db,
  caller: Caller,
  where: FindOptionsWhere<WebhookRow> = {},
): Promise<NotifierRow[]> {
  const bearer = requireListener(caller);
  const rows = await db.manager.find(WebhookRow, {
    where: { kind: Not('JOURNAL'), ...where, principalId: bearer.id, ...(bearer.limits && (await tieOf(db, bearer))) },
    order: { createdAt: 'ASC', id: 'ASC' },
  });
  return rows.filter((row): row is NotifierRow => row.kind !== 'JOURNAL');
}

export async function requireNotifier(db: Db, caller: Caller, notifierId: string): Promise<NotifierRow> {
  const address = decodeId('notifier', notifierId);
  const [notifier] = address ? await notifiersOf(db, caller, { id: address.local }) : [];
  return notifier ?? notFound('notifier', 'notifierId');
}

export function checkedTopics(kind: NotifierKind, topics: readonly Topic[] | null | undefined): Topic[] {
  if (kind !== 'EMAIL' && topics?.includes('POST'))
    refuse('BAD_USER_INPUT', 'topics', 'The topic POST is for e-mail alone, which has room for a digest.');
  return [...new Set(topics ?? (kind === 'EMAIL' ? (['TURN', 'POST'] as const) : (['TURN'] as const)))];
}

export interface Wish extends Pick<WebhookRow, 'url'>, Partial<Pick<WebhookRow, 'pushKeys'>> {
  kind: NotifierKind;
  campaignId?: string | null | undefined;
  topics?: Topic[] | null | undefined;
}

async function coveredCampaign({ manager }: Db, bearer: Bearer, given: Wish['campaignId']): Promise<string | null> {
  if (given == null) return null;
  const campaignId = requireId('campaign', given, 'campaignId').owner;
  const isSeated = await manager.existsBy(MemberRow, { campaignId, principalId: bearer.id, active: true });
  return isSeated && reaches(bearer, campaignId) ? campaignId : notFound('campaign', 'campaignId');
}

/** What a notifier ends or stops with. A browser's goes with its token, so that whoever signs out is no longer shown there. */
async function tiesOf(db: Db, bearer: Bearer, kind: NotifierKind): Promise<Partial<WebhookRow>> {
  const madeBy = await makerOf(db, bearer);
  if (!bearer.limits) return kind === 'PUSH' ? { tokenId: madeBy } : { madeBy };
  const tie = await tieOf(db, bearer);
  return { ...tie, limits: 'grantId' in tie ? { ...bearer.limits, expiresAt: null } : bearer.limits };
}

/**
 * Asking again for the same address and campaign changes that notifier, which keeps its place, so nothing is told twice. One
 * by e-mail that is not sending is replaced, and must be confirmed anew.
 */
export async function putNotifier(db: Db, caller: Caller, wish: Wish): Promise<{ id: string; isNew: boolean }> {
  const { manager } = db;
  const bearer = requireListener(caller);
  const { kind, url, pushKeys = null } = wish;
  const campaignId = await coveredCampaign(db, bearer, wish.campaignId);
  const choices = { topics: checkedTopics(kind, wish.topics), pushKeys, ...(await tiesOf(db, bearer, kind)) };
  const siblings = await notifiersOf(db, caller, bearer.limits ? {} : { limits: IsNull() });
  const same = siblings.find((each) => each.kind === kind && each.url === url && each.campaignId === campaignId);
  if (same && (kind !== 'EMAIL' || same.state === 'ACTIVE')) {
    await manager.update(WebhookRow, { id: same.id }, { ...choices, state: 'ACTIVE' });
    if (!same.topics.includes('TURN')) await lookForTurns(db, bearer.id, campaignId);
    return { id: same.id, isNew: false };
  }
  if (same) await manager.delete(WebhookRow, { id: same.id });
  else if (siblings.length >= (bearer.limits ? MOST_OF_AN_APP : MOST_OF_A_USER)) {
    const message = `A user or integration has at most ${MOST_OF_A_USER} notifiers, and each of a user’s apps ${MOST_OF_AN_APP}; delete one first.`;
    refuse('LIMIT_EXCEEDED', null, message);
  }
  const [id, createdAt] = [newGlobalId(), new Date()];
  await manager.insert(WebhookRow, {
    id,
    principalId: bearer.id,
    campaignId,
    kind,
    url,
    audience: 'OWNER',
    ...(kind === 'EMAIL' ? { state: 'UNCONFIRMED', confirmationDue: createdAt } : { state: 'ACTIVE' }),
    ...unissuedSecret(),
    oldSecrets: [],
    createdAt,
    ...choices,
  });
  if (kind !== 'EMAIL') await openLanes(db, { webhookId: id });
  return { id, isNew: true };
}
