import type { Role } from '../rules/events';
import type { CharacterRecord } from '../rules/records';
import { refuse } from '../rules/refusal';
import { listed, spoken } from '../rules/text/wording';
import type { Seat } from '../store/commands/load';
import type { Scope } from '../store/tables/campaigns';

/** Who may run a command: people by role, integrations by scope. */
export interface Permission {
  roles: readonly Role[];
  scope?: Scope;
  /** Whether an integration may send it for a member, or in running the table. Unless said, any that can be undone. */
  delegable?: boolean;
}

export const GAME_MASTERS: Permission = { roles: ['GAME_MASTER'] };
export const PLAYERS: Permission = { roles: ['GAME_MASTER', 'PLAYER'] };
export const PEOPLE: Permission = { roles: ['GAME_MASTER', 'PLAYER', 'SPECTATOR'] };

/** Why a seat lacks a permission, or null if it has it. */
function lackOf(seat: Seat, { roles, scope }: Permission): string | null {
  if (seat.scopes === null) {
    if (roles.includes(seat.role)) return null;
    const allowed = roles.map((role) => `a ${spoken(role)}`);
    return `Only ${listed(allowed, 'or')} may do this; you are a ${spoken(seat.role)}.`;
  }
  if (scope === undefined) return 'An integration may not do this.';
  return seat.scopes.includes(scope) ? null : `This integration lacks the scope ${scope}.`;
}

export function requirePermission(seat: Seat, permission: Permission): void {
  const lack = lackOf(seat, permission);
  if (lack !== null) refuse('FORBIDDEN', null, lack);
}

export const isDelegable = ({ allow, permanent }: { allow: Permission; permanent?: boolean }): boolean =>
  allow.delegable ?? !permanent;

/** Why a seat may not send a command, or null if it may. It heeds what an integration may do in a person's place. */
export function barTo(seat: Seat, command: { allow: Permission; permanent?: boolean }): string | null {
  if (seat.via && !isDelegable(command)) return 'An integration may not do this for a member.';
  const runsTable = seat.scopes?.includes('RUN_TABLE') && isDelegable(command);
  return lackOf(runsTable ? { ...seat, scopes: null } : seat, command.allow);
}

export function admitToCommand(seat: Seat, command: { allow: Permission; permanent?: boolean }): void {
  const bar = barTo(seat, command);
  if (bar !== null) refuse('FORBIDDEN', null, bar);
}

export const controls = (seat: Seat, character: CharacterRecord): boolean =>
  seat.role === 'GAME_MASTER' || character.player === seat.id;
