import { ID } from 'type-graphql';
import { awaitsApproval, chargeBudget } from '../../../../features/integrations/budget';
import { command } from '../../../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../../../kernel/graphql/declare/input';
import { amount, id, line, listOf, name, nested, plain } from '../../../../kernel/graphql/declare/kinds';
import { enumOf, Maybe, Output } from '../../../../kernel/graphql/declare/output';
import { KeyedInput } from '../../../../kernel/graphql/types/inputs';
import { CharactersPayload } from '../../../../kernel/graphql/types/payloads';
import { integrationOf } from '../../../../kernel/identity/acting';
import type { Permission } from '../../../../kernel/identity/permission';
import type { CommandContext } from '../../../../kernel/pipeline/command-context';
import { theCharacters } from '../../../../kernel/pipeline/load-plan';
import { sum } from '../../../../kernel/rules/dice/explained-roll';
import { refuse } from '../../../../kernel/rules/refusal';
import type { SessionRating, SessionRatings } from '../../rules/advancement/awards';
import * as rules from '../../rules/advancement/awards';
import { proposeAward } from '../../rules/advancement/proposals';
import { bamf } from '../../rules/system';
import type { Bamf } from '../../rules/types';
import { findSourced } from './paid-awards';

export const AWARDERS: Permission = { roles: ['GAME_MASTER'], scope: 'AWARD_PLUS_POINTS' };

/** One awarder awards a character once under one source reference, unless that is undone. */
export async function requireUnawarded(
  { db, campaignId, scene }: CommandContext<Bamf>,
  { grants, integration, source }: rules.Award,
  field: string,
): Promise<void> {
  if (source === undefined) return;
  const earlier = (await findSourced(db, campaignId, integration ?? null, [source])).find(({ holder }) =>
    grants.some(({ character }) => character === holder),
  );
  if (earlier)
    refuse(
      'RULE_VIOLATION',
      field,
      `${scene.nameOf({ id: earlier.holder })} was awarded for this source in entry ${earlier.sequence}.`,
    );
}

const BamfSessionRating = enumOf<SessionRating>('BamfSessionRating', 'How well one side of a session went.', {
  EXCELLENT: '3 plus points.',
  GOOD: '2 plus points.',
  FAIR: '1 plus point.',
  POOR: 'None.',
});

const rating = plain(BamfSessionRating);

@Input('The four categories that a session is rated in, for 0 to 12 plus points.')
class BamfSessionRatingsInput implements SessionRatings {
  @Required(rating, 'How far the story came.') storyProgress!: SessionRating;
  @Required(rating, 'How well skills, equipment and special abilities were used.') useOfAbilities!: SessionRating;
  @Required(rating, 'How well the players stayed in character.') roleplaying!: SessionRating;
  @Required(rating, 'Whatever else the game master wants to reward.') discretionary!: SessionRating;
}

@Input('More for one of the group.')
class PlusPointBonusInput {
  @Required(id, 'One of `characterIds`.') characterId!: string;
  @Required(amount(1), 'On top of what everyone gets.') amount!: number;
  @Optional(name, 'What for.') reason?: string | null;
}

@Input('An award.')
class AwardInput extends KeyedInput {
  @Required(listOf(id, { least: 1 }), 'All of one campaign; all get the award or none does.') characterIds!: string[];
  @Optional(amount(1), 'For each of them; at least 1. Needed unless `ratings` are given.') amount?: number | null;
  @Optional(nested(BamfSessionRatingsInput), 'To work the amount out from.')
  ratings?: BamfSessionRatingsInput | null;
  @Optional(listOf(nested(PlusPointBonusInput)), 'For those who did better than the rest.')
  bonuses?: PlusPointBonusInput[] | null;
  @Required(line, 'What for; it goes into the ledger.') reason!: string;
  @Optional(
    name,
    'Your own reference, such as the id of a message. It goes into the ledger, and a character is awarded for it once.',
  )
  source?: string | null;
}

export const PENDING = 'Set when nothing has been awarded yet, since the award waits for a game master.';

@Output('With the characters.')
class AwardPayload extends CharactersPayload<{ pending: string | null }> {
  @Maybe(ID, PENDING)
  readonly pendingAwardId =
    this.outcome.result.pending && this.outcome.view.globalId('award', this.outcome.result.pending);
}

function requireUnproposed({ scene }: CommandContext<Bamf>, { grants, integration, source }: rules.Award): void {
  if (source === undefined) return;
  const isAmong = (id: string) => grants.some(({ character }) => character === id);
  const waits = scene.world.proposals.some(
    (each) =>
      each.integration === integration &&
      each.source === source &&
      each.grants.some(({ character }) => isAmong(character)),
  );
  if (waits) refuse('RULE_VIOLATION', 'source', 'An award for this source is waiting for a game master.');
}

/** Charges the budget, and pays. If it waits for a game master instead, returns the id of its proposal. */
export async function payOrPropose(context: CommandContext<Bamf>, award: rules.Award): Promise<string | null> {
  requireUnproposed(context, award);
  await chargeBudget(context, sum(award.grants.map((grant) => grant.amount)), 'amount', 'plus points');
  if (awaitsApproval(context.seat)) return proposeAward(context.scene, award);
  rules.grantAward(context.scene, award);
  return null;
}

export const awardPlusPoints = command({
  name: 'awardPlusPoints',
  description: 'Awards plus points to one character or several: an amount or a session’s ratings, and any bonuses.',
  input: AwardInput,
  payload: AwardPayload,
  system: bamf,
  allow: AWARDERS,
  loads: theCharacters,
  async run(context, { characterIds, amount, ratings, bonuses, reason, source }) {
    if (amount != null && ratings) refuse('BAD_USER_INPUT', 'ratings', 'Give an amount or ratings, not both.');
    const base = amount ?? ratings ?? refuse('BAD_USER_INPUT', 'amount', 'Give an amount of plus points, or ratings.');
    const extras = bonuses?.map((bonus, index) => {
      const field = `bonuses.${index}.characterId`;
      if (!characterIds.includes(bonus.characterId))
        refuse('BAD_USER_INPUT', field, 'A bonus goes to one of characterIds.');
      return { ...bonus, character: context.find('character', bonus.characterId, field) };
    });
    const { scene, seat } = context;
    const integration = integrationOf(seat);
    const grants = rules.grantsFor(scene, context.characters(characterIds, 'characterIds'), base, extras);
    const award = { grants, reason, integration: integration?.id, source: source ?? undefined };
    await requireUnawarded(context, award, 'source');
    return { pending: await payOrPropose(context, award) };
  },
});
