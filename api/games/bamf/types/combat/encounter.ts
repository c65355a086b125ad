import { ID, Int } from 'type-graphql';
import { Costs, Field, IdArg, Maybe, Output, Repeatable } from '../../../../kernel/graphql/declare/output';
import { CostsEach } from '../../../../kernel/graphql/declare/paging';
import { fightField } from '../../../../kernel/graphql/game-fields';
import { Order } from '../../../../kernel/graphql/types/orders';
import { Position } from '../../../../kernel/graphql/types/position';
import { decodeId } from '../../../../kernel/identity/ids';
import type { CampaignView } from '../../../../kernel/reading/campaign-view';
import type { Cover } from '../../rules/combat/circumstances';
import type { Hold, Pauses, StanceKind } from '../../rules/combat/fight';
import type { RangeBand } from '../../rules/combat/range';
import type { MomentKind } from '../../rules/combat/timeline';
import type { FighterView, FightView, Phase } from '../../rules/combat/view';
import { bamf } from '../../rules/system';
import {
  BamfCover,
  BamfHoldKind,
  BamfMomentKind,
  BamfPauses,
  BamfPhase,
  BamfRange,
  BamfStance,
  BamfWithdrawal,
} from './enums';
import { BamfActionOption } from './options';
import { BamfOrder } from './orders';

@Output('What the game master has said of one combatant’s attacks on another. Null is as usual.')
class BamfCircumstances {
  @Field(ID, 'The other combatant.') targetId!: string;
  @Maybe(BamfRange, 'In place of what positions give.') range?: RangeBand;
  @Maybe(BamfCover, 'In place of the target’s own.') cover?: Cover;
  @Maybe(Int, 'Categories added to each hit.') conditions?: number;
  @Maybe(Boolean, 'The attacks come from behind.') fromBehind?: boolean;
  @Maybe(Boolean, 'They come from the side without the shield.') offShieldSide?: boolean;
}

@Output('Where an effect is, apart from its bearer’s body.')
class BamfPlace {
  @Field(String, 'The effect.') name!: string;
  @Field(Position, 'Where.') at!: Position;
}

@Output('A combatant’s place on the field and on the clock.')
class BamfFighter {
  @Field(ID, 'The combatant.') combatantId!: string;
  @Field(BamfPhase, 'What it is doing.') phase!: Phase;
  @Maybe(Int, 'When it next decides or its action next takes effect.') nextSegment!: number | null;
  @Maybe(Position, 'Null in a fight without positions.') position!: Position | null;
  @Field([BamfPlace], 'Where its spirit, image or fog is, as far as the caller knows of those effects.')
  places!: BamfPlace[];
  @Maybe(BamfWithdrawal, 'How it left the fight, if unfelled.') withdrawn!: FighterView['withdrawn'];
  @Maybe(BamfStance, 'Null for one who does not defend.') stance!: StanceKind | null;
  @Maybe(
    Int,
    'Defense rolls that the stance has left. Null without a limit, and for a caller who may not read the sheet.',
  )
  defensesLeft!: number | null;
  @Field(Boolean, 'The fight has stopped for it to react, or to carry on.') reacting!: boolean;
  @Maybe(BamfPauses, 'How often it does. Null except for its player and the game masters.') pauses!: Pauses | null;
  @Field(Boolean, 'Whether its last shot left it braced.') braced!: boolean;
  @Maybe(BamfHoldKind, 'How it is held.') held!: Hold['kind'] | null;
  @Maybe(ID, 'The combatant who holds it.') heldById!: string | null;
  @Field(BamfCover, 'Against every shot.') cover!: Cover;
  @Field(Int, 'Layers of soft cover against a blast.') softCover!: number;
  @Field(Int, 'Layers of hard cover against a blast.') hardCover!: number;
  @Field(Boolean, 'It cannot move off without a way to escape.') surrounded!: boolean;
  @Field(Boolean, 'It cannot see.') blinded!: boolean;
  @Field(Boolean, 'It does not expect an attack. Always false except for game masters.') unaware!: boolean;
  @Field(Boolean, 'It is on the ground.') prone!: boolean;
  @Maybe([BamfOrder], 'Null except for its player and the game masters.') orders!: BamfOrder[] | null;
  @Maybe(Boolean, 'Whether it follows them without waiting for a deadline. Null like `orders`.')
  followsOrdersAtOnce!: boolean | null;
  @Field([BamfCircumstances], 'Of its attacks on others.') circumstances!: BamfCircumstances[];
}

function fighterOf(
  view: CampaignView,
  { combatant, held, situation, orders, toward, ...fighter }: FighterView,
): BamfFighter {
  const id = (local: string) => view.globalId('combatant', local);
  return {
    ...fighter,
    combatantId: id(combatant),
    held: held?.kind ?? null,
    heldById: held?.by ? id(held.by) : null,
    cover: situation.cover ?? 'NONE',
    softCover: situation.softCover ?? 0,
    hardCover: situation.hardCover ?? 0,
    surrounded: situation.surrounded ?? false,
    blinded: situation.blinded ?? false,
    unaware: situation.unaware ?? false,
    prone: situation.prone ?? false,
    orders: orders?.list.map((order) => new BamfOrder(new Order(view, order))) ?? null,
    followsOrdersAtOnce: orders?.atOnce ?? null,
    circumstances: toward.map(({ target, circumstances }) => ({ ...circumstances, targetId: id(target) })),
  };
}

@Output('Something that is due on the clock.')
class BamfMoment {
  @Field(Int, 'When.') segment!: number;
  @Field(BamfMomentKind, 'What.') kind!: MomentKind;
  @Field(ID, 'Whose it is.') combatantId!: string;
  @Maybe(ID, 'The combatant at whom it is aimed.') targetId!: string | null;
  @Maybe(String, 'Of the effect or the special ability.') name!: string | null;
}

@Output('A combatant who must decide.')
class BamfDecision {
  constructor(
    private readonly view: CampaignView,
    private readonly fight: FightView,
    private readonly combatant: string,
  ) {}

  @Field(ID, 'Who.') readonly combatantId = this.view.globalId('combatant', this.combatant);

  @Maybe([BamfActionOption], 'Worked out against the nearest opponent. Null for a caller who may not read the sheet.')
  @Repeatable()
  @Costs(700)
  options(): BamfActionOption[] | undefined {
    return this.fight.options(this.combatant)?.map((option) => new BamfActionOption(this.view, option));
  }
}

@Output('The state of a fight on Bamf’s segment clock.')
class BamfEncounter {
  constructor(
    private readonly view: CampaignView,
    private readonly fight: FightView,
  ) {}

  @Field(Int, 'Seconds since the fight began.') readonly segment = this.fight.segment;

  @Maybe(Int, 'Real time for each decision, in a fight that runs by itself.') readonly secondsToDecide =
    this.fight.patience;

  @Field([BamfFighter], 'In the order of `combatants`.')
  @Repeatable()
  @CostsEach(20)
  fighters(): BamfFighter[] {
    return this.fight.fighters().map((fighter) => fighterOf(this.view, fighter));
  }

  @Field([BamfMoment], 'All that the caller may know is coming, in the order in which it will.')
  @Repeatable()
  timeline(): BamfMoment[] {
    const id = (local: string) => this.view.globalId('combatant', local);
    return this.fight.timeline().map(({ combatant, target, ...moment }) => ({
      ...moment,
      combatantId: id(combatant),
      targetId: target && id(target),
    }));
  }

  @Field([BamfDecision], 'Who must decide, in order, with what each can do.')
  @Repeatable()
  decisions(): BamfDecision[] {
    return this.fight.deciding().map((combatant) => new BamfDecision(this.view, this.fight, combatant));
  }

  @Maybe(
    [BamfActionOption],
    'What any combatant can do now. Null unless the caller may read its sheet, and knows of the target.',
  )
  @Repeatable()
  @Costs(700)
  options(
    @IdArg('combatantId', 'Who would act.') combatant: string,
    @IdArg('targetId', 'Against whom; the nearest opponent unless given.', { nullable: true })
    target: string | null | undefined,
  ): BamfActionOption[] | undefined {
    const { view } = this;
    const local = (id: string) => {
      const address = decodeId('combatant', id);
      return address?.owner === view.id ? address.local : '';
    };
    return this.fight
      .options(local(combatant), target == null ? undefined : local(target))
      ?.map((option) => new BamfActionOption(view, option));
  }
}

export const fightResolver = fightField(bamf, BamfEncounter, (fight, view) => new BamfEncounter(view, fight));
