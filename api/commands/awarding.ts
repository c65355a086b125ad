import { integrationOf } from '../access/acting';
import { refuse } from '../rules/core/refusal';
import { spendBudget } from '../store/awards';
import type { Table } from './pipeline/table';

const DAY_MS = 24 * 60 * 60 * 1000;

/** Days are counted in UTC. */
export const dayOf = (now: number): number => Math.floor(now / DAY_MS);

/** Holds an integration to its daily budget, if it has one. What is undone or declined is not given back. */
export async function chargeBudget(
  { session, campaignId, seat, scene }: Table,
  amount: number,
  field: string,
): Promise<void> {
  const integration = integrationOf(seat);
  const budget = integration?.dailyBudget;
  if (!integration || budget == null) return;
  const spent = await spendBudget(
    session,
    { campaignId, id: integration.id },
    dayOf(scene.now),
    Math.min(amount, budget + 1),
  );
  if (spent <= budget) return;
  const left = Math.max(0, budget - (spent - Math.min(amount, budget + 1)));
  refuse(
    'LIMIT_EXCEEDED',
    field,
    `That is ${amount} plus points, and ${integration.name} has ${left} left of its ${budget} for today (UTC).`,
  );
}
