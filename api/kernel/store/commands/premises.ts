import { type Presumption, stillBearer } from '../queries/tokens';
import { EPOCH } from './seeds';

/**
 * Names the state that a command was loaded from: the life of the database, and the transactions that last wrote the
 * campaign's row and the caller's seat. Every command writes that row, so its mark stands for all the records too.
 */
export interface Marks {
  epoch: string;
  campaign: string;
  seat: string | null;
}

/** What a command that was played without the lock has taken for granted. */
export interface Premises {
  marks: Marks;
  principalId: string;
  presumption: Presumption | undefined;
}

const seatMark = (principal: string) =>
  `(SELECT xmin::text FROM members WHERE campaign_id = c.id AND principal_id = ${principal} AND active)`;

/** The `Marks` of the campaign `c`. */
export const marksJson = (principal: string): string =>
  `json_build_object('epoch', ${EPOCH}, 'campaign', c.xmin::text, 'seat', ${seatMark(principal)})`;

export const PREMISE_COLUMNS =
  'principal text, "epochMark" text, "campaignMark" text, "seatMark" text, "tokenHash" text, "bearerMark" text';

export const premiseColumnsOf = ({ marks, principalId, presumption }: Premises) => ({
  principal: principalId,
  epochMark: marks.epoch,
  campaignMark: marks.campaign,
  seatMark: marks.seat,
  ...(presumption?.confirmed === false && { tokenHash: presumption.hash, bearerMark: presumption.mark }),
});

/** Whether those of the command `e`, if it has any, hold in the campaign `c`, and its idempotency key is still unused. */
export const PREMISES_HOLD = `(e.principal IS NULL OR (
  e."campaignMark" = c.xmin::text AND e."epochMark" = ${EPOCH} AND e."seatMark" = ${seatMark('e.principal')}
  AND (e."tokenHash" IS NULL OR ${stillBearer('e."tokenHash"', 'e."bearerMark"')})
  AND (SELECT true FROM receipts WHERE owner = e.owner AND key = e.key) IS NULL))`;
