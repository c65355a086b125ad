import { ArgsType, Ctx, Float, Resolver } from 'type-graphql';
import type { RequestContext } from '../../kernel/graphql/context';
import { CheckedArgs, Optional, Required } from '../../kernel/graphql/declare/input';
import { id } from '../../kernel/graphql/declare/kinds';
import { Costs, Field, Maybe, MaybeQueryField, Output } from '../../kernel/graphql/declare/output';
import { decodeId, notFound } from '../../kernel/identity/ids';
import { inSlices } from '../../kernel/pipeline/odds';
import { requireRunning } from '../../kernel/rules/fights/encounters';
import { refuse } from '../../kernel/rules/refusal';
import { readOnlyScene } from '../../kernel/rules/scene';
import { knowsOf, readsSheet } from '../../kernel/rules/secrets/sight';
import { copyOf } from '../../kernel/rules/stored/documents';
import type { AttackChances } from '../../kernel/rules/tactics/tactics';
import { knownFight, withAllTheyReach } from './fight-records';

@Output('The odds of one plain attack, made as things stand.')
class AttackOdds implements AttackChances {
  @Maybe(String, 'The name of what it is made with; null if unarmed.') weapon!: string | null;
  @Field(Float, 'The probability that it hits, from 0 to 1.') hit!: number;
  @Field(Boolean, 'The figures leave out what could only lower them: a closed sheet, or a defense yet to be chosen.')
  atBest!: boolean;
  @Field(Boolean, 'An average target stands in for one whose sheet is closed, so the truth may be higher or lower.')
  estimated!: boolean;
  @Field(Float, 'The mean before armor, counting a miss as 0.') damage!: number;
  @Maybe(Float, 'The probability that the target falls. Null if its sheet is closed, or the game cannot tell.')
  fells!: number | null;
}

@ArgsType()
class AttackArgs {
  @Required(id, 'A running encounter.') encounterId!: string;
  @Required(id, 'The attacker.') combatantId!: string;
  @Required(id, 'The combatant to attack.') targetId!: string;
  @Optional(id, 'An item. Without it, the one that the attacker would choose.') weaponId?: string | null;
}

@Resolver()
export class AttackOddsQuery {
  @MaybeQueryField(
    AttackOdds,
    'The odds of an attack in a fight of any game, by what the caller may know. It rolls nothing. Null unless the caller may read the attacker’s sheet.',
  )
  @Costs(100_000)
  async attackOdds(
    @CheckedArgs(AttackArgs) { encounterId, combatantId, targetId, weaponId }: AttackArgs,
    @Ctx() { reader }: RequestContext,
  ): Promise<AttackOdds | null> {
    const found = await knownFight(reader, encounterId);
    if (!found) return null;
    const { view, encounter } = found;
    const { system, sight } = view;
    const localOf = (kind: string, global: string, field: string) => {
      const address = decodeId(kind, global);
      return address?.owner === view.id ? address.local : notFound(kind, field);
    };
    const combatantOf = (global: string, field: string) => {
      const local = localOf('combatant', global, field);
      const combatant = encounter.combatants.find((each) => each.id === local && knowsOf(sight, each.character));
      return combatant ?? notFound('combatant', field);
    };
    const [attacker, target] = [combatantOf(combatantId, 'combatantId'), combatantOf(targetId, 'targetId')];
    if (!readsSheet(sight, attacker.character)) return null;
    requireRunning(encounter);
    if (attacker === target)
      refuse('RULE_VIOLATION', 'targetId', `${sight.nameOf(target.character)} cannot be their own target.`);
    if (!system.tactics?.oddsOfAttack)
      refuse('RULE_VIOLATION', 'encounterId', `${system.name} gives no odds of an attack.`);

    const weapon = weaponId == null ? null : localOf('item', weaponId, 'weaponId');
    const records = (await withAllTheyReach(view, [encounter.id])).map((record) =>
      copyOf(record.kind === 'character' ? system.withoutHiddenParts(record, sight) : record),
    );
    const scene = readOnlyScene(records, sight, view.time);
    const asked = { attacker: attacker.id, target: target.id, weapon };
    return inSlices(view.id, system.tactics.oddsOfAttack(scene, scene.get('encounter', encounter.id), asked));
  }
}
