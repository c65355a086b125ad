import { ArgsType, Ctx, Float, Int, Resolver } from 'type-graphql';
import type { RequestContext } from '../../../../kernel/graphql/context';
import { CheckedArgs, Required } from '../../../../kernel/graphql/declare/input';
import { id } from '../../../../kernel/graphql/declare/kinds';
import { Field, Maybe, MaybeQueryField, Output } from '../../../../kernel/graphql/declare/output';
import { Quote } from '../../../../kernel/graphql/types/quote';
import { Modifier } from '../../../../kernel/graphql/types/rolls';
import { decodeId } from '../../../../kernel/identity/ids';
import { DryRun } from '../../../../kernel/pipeline/dry-run';
import { computeOdds } from '../../../../kernel/pipeline/odds';
import type { Violation } from '../../../../kernel/rules/refusal';
import { admitOutsideAction } from '../../rules/combat/zero-phase';
import { oddsOfAbility } from '../../rules/odds/checks';
import { definitionOf } from '../../rules/special-abilities/ability';
import { prepare, requireAffordable } from '../../rules/special-abilities/preparation';
import { isKeptUp, type Price } from '../../rules/special-abilities/request';
import { bamf } from '../../rules/system';
import { withUse } from '../../types/ability-use';
import { TargetIds } from './activation';

@Output('What an activation would cost in TAL, or why it would be refused.')
class SpecialAbilityQuote extends Quote {
  constructor(
    private readonly price: Price | undefined,
    upkeep: number | undefined,
    success: number | null,
    refusals: Violation[],
  ) {
    super(price?.items, refusals);
    this.upkeep = upkeep;
    this.success = success;
  }

  @Maybe(String, 'Where on the TAL line it starts; null for a cost that is not on it.') readonly baseColumn =
    this.price?.line?.base;
  @Field([Modifier], 'Columns to the right, which is cheaper.') readonly shifts = this.price?.line?.shifts ?? [];
  @Maybe(String, 'Where it ends.') readonly column = this.price?.line?.column;
  @Maybe(Int, 'What each further increment would cost; null unless it would be kept up.') readonly upkeep:
    number | undefined;
  @Maybe(Float, 'The probability that the roll against its rating succeeds; null for an ability that needs none.')
  readonly success: number | null;
}

@ArgsType()
class UserArgs {
  @Required(id, 'The character.') characterId!: string;
  @TargetIds() targetIds?: string[] | null;
}

@ArgsType()
class ActivationArgs extends withUse(UserArgs) {}

@Resolver()
export class ActivationQuoteResolver {
  @MaybeQueryField(
    SpecialAbilityQuote,
    'What `activateSpecialAbility` would cost, or why it would be refused. Null unless the caller may read the sheet.',
  )
  async specialAbilityQuote(
    @CheckedArgs(ActivationArgs) args: ActivationArgs,
    @Ctx() { reader }: RequestContext,
  ): Promise<SpecialAbilityQuote | null> {
    const { characterId, targetIds } = args;
    const dryRun = await DryRun.of(await reader.campaign(decodeId('character', characterId)?.owner), bamf, [
      characterId,
      ...(targetIds ?? []),
    ]);
    if (!dryRun) return null;
    await dryRun.keepToWhatIsKnown(bamf);
    const prepared = dryRun.attempt(() => {
      const targets = targetIds?.map((id, index) => dryRun.character(id, `targetIds.${index}`)) ?? [];
      return prepare(dryRun.scene, dryRun.character(characterId, 'characterId'), { ...args, targets });
    });
    if (prepared) dryRun.attempt(() => requireAffordable(prepared));
    // For one who is in a fight, the quote also serves an action that is yet to be declared.
    if (prepared?.character.encounter === null) dryRun.attempt(() => admitOutsideAction(prepared));
    const upkeep = prepared && isKeptUp(prepared.ability, prepared.use) ? prepared.price.upkeep : undefined;
    const success =
      prepared && definitionOf(prepared.ability).rolled
        ? await computeOdds(reader, bamf, [characterId], ({ scene }, character) =>
            oddsOfAbility(scene, character, prepared.ability.rating, prepared.price.total),
          )
        : null;
    return new SpecialAbilityQuote(prepared?.price, upkeep, success, dryRun.refusals);
  }
}
