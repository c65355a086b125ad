import { createHash } from 'node:crypto';
import type { AsCombatant, InEncounter, Situation } from '../../kernel/graphql/declare/action';
import { decodeId, notFound } from '../../kernel/identity/ids';
import { admitToCommand } from '../../kernel/identity/permission';
import { CampaignView } from '../../kernel/reading/campaign-view';
import { decisionOf, noteDecided } from '../../kernel/rules/fights/decisions';
import { CAMPAIGN_RECORD } from '../../kernel/rules/records';
import { refuse } from '../../kernel/rules/refusal';
import { knowsOf } from '../../kernel/rules/secrets/sight';
import type { RuleSystem } from '../../kernel/rules/system';
import { compactKey, repertoireOf } from './catalog';
import { isDue, type Option, optionsIn } from './offers';
import { Situations } from './situations';

/** What an action's id says. */
export interface ActionAddress {
  campaignId: string;
  /** The character or the encounter, or else the campaign's own record. */
  subject: string;
  key: string;
  /** The decision that it was offered for. */
  decision: string | undefined;
}

const ENDING = /~do([a-z]+)(?:~on([0-9a-z]+))?(?:~with[0-9a-f]+)?$/;

const subjectOf = (situation: Situation): string =>
  'character' in situation
    ? situation.character.id
    : 'encounter' in situation
      ? situation.encounter.id
      : CAMPAIGN_RECORD;

const deciderOf = (situation: InEncounter | AsCombatant): string =>
  'combatant' in situation ? situation.combatant.id : situation.encounter.id;

function decisionFor(system: RuleSystem, option: Option): string | undefined {
  const { situation } = option;
  return isDue(option) && 'encounter' in situation
    ? decisionOf(system, situation.encounter, deciderOf(situation))
    : undefined;
}

/** Makes every offer for this decision stale, whatever its command does. */
export function noteTaken(option: Option): void {
  const { situation } = option;
  if (isDue(option) && 'encounter' in situation) noteDecided(situation.encounter, deciderOf(situation));
}

export function actionIdOf(view: CampaignView, option: Option): string {
  const decision = decisionFor(view.system, option);
  const id = `${view.globalId('action', subjectOf(option.situation))}~do${compactKey(option.definition)}`;
  return decision === undefined ? id : `${id}~on${decision}`;
}

/** Keeps an offer that was looked at with arguments apart from the listed one, in a client's cache. */
export const suffixFor = (chosen: readonly object[]): string =>
  chosen.length === 0 ? '' : `~with${createHash('sha256').update(JSON.stringify(chosen)).digest('hex').slice(0, 12)}`;

export function decodeActionId(id: string): ActionAddress | null {
  const address = decodeId('action', id);
  const [, key, decision] = ENDING.exec(id) ?? [];
  return address && key ? { campaignId: address.owner, subject: address.local, key, decision } : null;
}

/** The action that an id names, if it is still on offer. Its subject must be loaded. */
export function optionAt(situations: Situations, address: ActionAddress, field: string): Option {
  const { context } = situations;
  const { scene, system } = context;
  const definition = repertoireOf(system).actions.get(address.key);
  const record = scene.lookUp(address.subject);
  const kind = definition?.of === 'combatant' ? 'character' : definition?.of;
  if (!definition || !record || record.kind !== kind || record.removed) notFound('action', field);
  if (record.kind !== 'campaign' && !knowsOf(scene.sight, record.id)) notFound('action', field);
  admitToCommand(context.seat, definition.command);
  if (record.kind === 'character') context.requireControl(record, field);

  const candidates =
    record.kind === 'character'
      ? situations.ofCharacter(record)
      : [record.kind === 'encounter' ? situations.ofEncounter(record) : situations.campaign];
  const option = candidates.flatMap((each) => optionsIn(context, each)).find((each) => each.definition === definition);
  if (!option || decisionFor(system, option) !== address.decision)
    refuse(
      'VERSION_CONFLICT',
      field,
      'Play has moved on since that was offered, so it was not done. Choose from what is offered now.',
    );
  return option;
}
