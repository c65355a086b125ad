import { integrationOf } from '../../kernel/identity/acting';
import type { CommandContext } from '../../kernel/pipeline/command-context';
import { refuse } from '../../kernel/rules/refusal';
import type { Seat } from '../../kernel/store/commands/load';
import { MemberRow } from '../../kernel/store/tables/campaigns';

const DAY_MS = 24 * 60 * 60 * 1000;

/** Days are counted in UTC. */
const dayOf = (now: number): number => Math.floor(now / DAY_MS);

/** Null for a seat without a budget. */
export const budgetLeft = (
  { daily_budget: budget, budget_day: day, budget_spent: spent }: Seat,
  now: number,
): number | null => (budget == null ? null : Math.max(0, budget - (day === dayOf(now) ? (spent ?? 0) : 0)));

export const awaitsApproval = (seat: Seat): boolean => integrationOf(seat)?.needs_approval ?? false;

/** Refuses as `chargeBudget` would, and charges nothing. */
export function checkBudget(seat: Seat, amount: number, field: string, unit: string, now = Date.now()): void {
  const integration = integrationOf(seat);
  const left = integration ? budgetLeft(integration, now) : null;
  if (!integration || left === null || amount <= left) return;
  const has = `${integration.name} has ${left} left of its ${integration.daily_budget ?? 0} for today (UTC)`;
  refuse('LIMIT_EXCEEDED', field, `That is ${amount} ${unit}, and ${has}.`);
}

/**
 * Holds an integration to its daily budget, if it has one. What is undone or declined is not given back. Using `db` makes
 * the command load its seat under the campaign's lock, so no two awards overlap.
 */
export async function chargeBudget(
  { db, campaignId, seat, scene }: CommandContext,
  amount: number,
  field: string,
  unit: string,
): Promise<void> {
  const integration = integrationOf(seat);
  if (integration?.daily_budget == null) return;
  checkBudget(seat, amount, field, unit, scene.now);
  const day = dayOf(scene.now);
  const spent = amount + (integration.budget_day === day ? (integration.budget_spent ?? 0) : 0);
  await db.manager.update(MemberRow, { campaignId, id: integration.id }, { budget_day: day, budget_spent: spent });
}
