import { Float, ID, Int } from 'type-graphql';
import { Field, Maybe, Output } from '../../../kernel/graphql/declare/output';
import { fightField } from '../../../kernel/graphql/game-fields';
import type { CampaignView } from '../../../kernel/reading/campaign-view';
import type { Condition } from '../rules/character/sheet';
import type { DefenseOption } from '../rules/melee/defense';
import { type Action, type Defense, isAttack, type Phase, type Timer } from '../rules/melee/fight';
import type { Mode } from '../rules/shots/table';
import { chaosEarth } from '../rules/system';
import {
  ChaosEarthActionKind,
  ChaosEarthCondition,
  ChaosEarthDefense,
  ChaosEarthPhase,
  ChaosEarthShotMode,
} from './enums';

const SHEET_ONLY = 'Null for a caller who may not read the sheet.';
const SEALED = 'Null for all but its player and the game masters.';

@Output('One step of a plan.')
class ChaosEarthAction {
  @Field(ChaosEarthActionKind, 'What it is.') kind!: Action['kind'];
  @Maybe(ID, 'The weapon that it uses.') weaponId!: string | null;
  @Maybe(String, 'What that is called.') weaponName!: string | null;
  @Maybe(ID, 'The second of two weapons.') offHandWeaponId!: string | null;
  @Maybe(ChaosEarthShotMode, 'Of a shot.') mode!: Mode | null;
  @Maybe(ID, 'The combatant to attack.') targetId!: string | null;
  @Maybe(String, 'Of a called shot.') location!: string | null;
  @Maybe(String, 'Of an action of the kind OTHER.') description!: string | null;
  @Maybe(String, 'Where such an action takes the combatant.') zone!: string | null;
  @Field([Int], 'Those in which its remaining actions fall, as things stand. Empty if it no longer fits.')
  passes!: number[];
}

@Output('A combatant’s position, and its part in the melee.')
class ChaosEarthFighter {
  @Field(ID, 'The combatant.') combatantId!: string;
  @Field(ChaosEarthCondition, 'Whether it still stands.') condition!: Condition;
  @Maybe(String, 'Where it is, in the game master’s words.') zone!: string | null;
  @Field(Int, 'What its position adds to its attacks.') strikeModifier!: number;
  @Field(Boolean, 'Whether its shots count as wild.') firesWild!: boolean;
  @Field(Boolean, 'Whether attacks on it can be neither dodged nor parried.') exposed!: boolean;
  @Field(Boolean, 'Whether it has left the fight.') withdrawn!: boolean;
  @Maybe(Int, `With the quick bonus once declarations close. Null outside a melee. ${SHEET_ONLY}`) initiative!:
    number | null;
  @Field(Boolean, 'Whether its plan is in.') declared!: boolean;
  @Field(Int, 'The initiative that it earned by declaring early.') quickBonus!: number;
  @Field(Boolean, 'Whether it went over the time.') late!: boolean;
  @Field(Boolean, 'Whether that costs it nothing.') waived!: boolean;
  @Maybe(Int, `In this melee. ${SHEET_ONLY}`) actionsLeft!: number | null;
  @Field(Int, 'Those that have gone into an unfinished shot or reload.') actionsPaid!: number;
  @Maybe([ChaosEarthAction], `What it has yet to do. ${SEALED}`) plan!: ChaosEarthAction[] | null;
  @Maybe(Boolean, `Once declarations close, whether it is on course for an extra attack. ${SEALED}`) repeating!:
    boolean | null;
}

@Output('The timer, on the server’s clock. It shows `secondsCounted` and the time since `runningSince`.')
class ChaosEarthTimer {
  @Field(Float, 'Up to its last pause.') secondsCounted!: number;
  @Maybe(Date, 'Null while it is paused.') runningSince!: Date | null;
}

@Output('One way to answer a hit.')
class ChaosEarthDefenseOption implements DefenseOption {
  @Field(ChaosEarthDefense, 'Which.') defense!: Defense;
  @Field(Int, 'What it costs.') actions!: number;
  @Maybe(String, 'Why it cannot be used; null if it can.') barred!: string | null;
}

@Output('A hit that waits for its defender’s answer.')
class ChaosEarthHit {
  @Maybe(ID, 'The combatant; null if hidden.') attackerId!: string | null;
  @Field(ID, 'The combatant who must answer.') defenderId!: string;
  @Maybe(Int, 'What a defense must reach. Null unless the caller reads the attacker’s sheet.') strikeTotal!:
    number | null;
  @Field(Boolean, 'Whether it is a shot.') gunfire!: boolean;
  @Maybe([ChaosEarthDefenseOption], `The defender’s. ${SEALED}`) options!: ChaosEarthDefenseOption[] | null;
}

@Output('The state of a fight in timed melees.')
class ChaosEarthEncounter {
  @Field(Int, 'Counts from 1; 0 before the first.') melee!: number;
  @Field(ChaosEarthPhase, 'What happens now.') phase!: Phase;
  @Maybe(ChaosEarthTimer, 'Null unless declarations are open and timed.') timer!: ChaosEarthTimer | null;
  @Maybe(Int, 'Of the action that is up, from 1; null when none is.') pass!: number | null;
  @Field(Boolean, 'Whether only the extra attacks for repeating are left.') extraAttacks!: boolean;
  @Field([ID], 'The standing combatants by initiative, once declarations close.') orderIds!: string[];
  @Field([ChaosEarthFighter], 'In the order of `combatants`.') fighters!: ChaosEarthFighter[];
  @Maybe(ChaosEarthHit, 'Null unless one waits.') hit!: ChaosEarthHit | null;
}

function actionOf(
  view: CampaignView,
  action: Action & Pick<ChaosEarthAction, 'weaponName' | 'passes'>,
): ChaosEarthAction {
  const idOf = (kind: string, local: string | null) => local && view.globalId(kind, local);
  const shot = action.kind === 'SHOOT' ? action : null;
  return {
    kind: action.kind,
    weaponName: action.weaponName,
    passes: action.passes,
    weaponId: 'weapon' in action ? idOf('item', action.weapon) : null,
    offHandWeaponId: shot && idOf('item', shot.offHand),
    mode: shot && shot.mode,
    targetId: isAttack(action) ? idOf('combatant', action.target) : null,
    location: shot && shot.location,
    description: action.kind === 'OTHER' ? action.description : null,
    zone: (action.kind === 'OTHER' && action.zone) || null,
  };
}

const timerOf = ({ countedMs, runningSince }: Timer): ChaosEarthTimer => ({
  secondsCounted: countedMs / 1000,
  runningSince: runningSince === null ? null : new Date(runningSince),
});

export const fightResolver = fightField(chaosEarth, ChaosEarthEncounter, ({ order, fighters, hit, ...fight }, view) => {
  const id = (local: string) => view.globalId('combatant', local);
  const timer = fight.timer();
  return {
    ...fight,
    timer: timer && timerOf(timer),
    orderIds: order.map(id),
    fighters: fighters.map((fighter) => ({
      ...fighter,
      combatantId: id(fighter.combatant),
      actionsPaid: fighter.paid,
      plan: fighter.plan && fighter.plan.map((action) => actionOf(view, action)),
    })),
    hit: hit && { ...hit, attackerId: hit.attacker && id(hit.attacker), defenderId: id(hit.defender) },
  };
});
