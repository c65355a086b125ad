import type { Role } from '../rules/events';
import type { CharacterRecord } from '../rules/records';
import { refuse } from '../rules/refusal';
import { listed, spoken } from '../rules/text/wording';
import type { Seat } from '../store/commands/load';
import type { Scope } from '../store/tables/campaigns';
import { mayWrite } from './token-limits';

/** Who may run a command: people by role, integrations by scope. */
export interface Permission {
  roles: readonly Role[];
  scope?: Scope;
  /** Whether an integration may send it for a member, or in running the table. Unless said, any that can be undone. */
  delegable?: boolean;
  /** A limited token may send what is delegable, and also this: it is part of play, and gives nobody access. */
  inPlay?: boolean;
}

export const GAME_MASTERS: Permission = { roles: ['GAME_MASTER'] };
export const PLAYERS: Permission = { roles: ['GAME_MASTER', 'PLAYER'] };
export const PEOPLE: Permission = { roles: ['GAME_MASTER', 'PLAYER', 'SPECTATOR'] };

/** Why a seat lacks a permission, or null if it has it. */
function lackOf(seat: Seat, { roles, scope }: Permission): string | null {
  if (seat.scopes === null) {
    if (roles.includes(seat.role)) return null;
    if (seat.via && seat.lentByGameMaster && seat.role === 'PLAYER')
      return lackOf(seat.via, { roles, scope: scope ?? 'RUN_TABLE' });
    const allowed = roles.map((role) => `a ${spoken(role)}`);
    const limited = seat.limits?.scopes.includes('RUN_TABLE') === false && seat.role === 'PLAYER';
    const you = limited ? 'this token has only a player’s powers' : `you are a ${spoken(seat.role)}`;
    return `Only ${listed(allowed, 'or')} may do this; ${you}.`;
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

const ONLY_READS = 'This token may only read.';

export function requireMayWrite({ limits }: Seat): void {
  if (limits && !mayWrite(limits)) refuse('FORBIDDEN', null, ONLY_READS);
}

/** Why a seat may not send a command, or null if it may. It heeds what an integration may do in a person's place. */
export function barTo(seat: Seat, command: { allow: Permission; permanent?: boolean }): string | null {
  if (seat.limits && !mayWrite(seat.limits)) return ONLY_READS;
  if (seat.limits && !isDelegable(command) && !command.allow.inPlay) return 'A limited token may not do this.';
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
