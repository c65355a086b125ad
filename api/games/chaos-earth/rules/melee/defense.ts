import { explain, inEffect, sum, sumOf } from '../../../../kernel/rules/dice/explained-roll';
import { dropRolls, withPendingRolls } from '../../../../kernel/rules/fights/pending-rolls';
import { refuse } from '../../../../kernel/rules/refusal';
import { takeDamage } from '../character/damage';
import { whyNot } from '../character/readiness';
import { conditionOf, type Sheet } from '../character/sheet';
import { secondChance } from '../gems/gems';
import type { Settings } from '../settings';
import { ROWS } from '../shots/table';
import { type Defense, DEFENSES, type Hit } from './fight';
import type { Lineup, Melee, Participant } from './melee';
import { settle } from './settling';

export interface DefenseOption {
  defense: Defense;
  actions: number;
  barred: string | null;
}

/** "No evading": from the first action of a called shot until it is fired, or no longer fits in the melee. */
function isCommitted(lineup: Lineup, shooter: Participant): boolean {
  if (shooter.fighter.paid === 0 || lineup.settings.switches.noEvadingBindsTarget) return false;
  const action = lineup.nextActionOf(shooter);
  return action === shooter.fighter.plan[0] && action?.kind === 'SHOOT' && ROWS[action.mode].called === true;
}

function actionsFor(defense: Defense, { trained }: Sheet, { figures }: Settings): number {
  if (defense === 'PARRY') return trained ? figures.trainedParryActions : figures.untrainedParryActions;
  if (defense === 'DODGE') return figures.dodgeActions;
  if (defense === 'ROLL_WITH_IMPACT') return figures.rollWithImpactActions;
  return defense === 'DESPERATE_DODGE' ? 1 : 0;
}

function barTo(lineup: Lineup, hit: Hit, defender: Participant, defense: Defense): string | null {
  if (defense === 'NONE') return null;
  const unable = whyNot(defender, 'ACT');
  if (unable !== null) return `The defender ${unable}.`;
  const { exposed } = defender.fighter;
  if (defense === 'ROLL_WITH_IMPACT') return hit.blunt ? null : 'Only a blunt blow can be rolled with.';
  if (defense === 'PARRY') {
    if (hit.gunfire) return 'Gunfire cannot be parried.';
    return exposed ? 'The defender is exposed, and cannot parry.' : null;
  }
  const undodgeable = hit.undodgeable || exposed || isCommitted(lineup, defender);
  if (defense === 'DODGE') return undodgeable ? 'This attack cannot be dodged, except by a desperate dodge.' : null;
  return undodgeable ? null : 'This attack can be dodged in the ordinary way.';
}

export function optionOf(
  lineup: Lineup,
  hit: Hit,
  defense: Defense,
  defender = lineup.get(hit.defender),
): DefenseOption {
  const actions = actionsFor(defense, defender.character.sheet, lineup.settings);
  const unpaid =
    actions > defender.fighter.actionsLeft ? 'That takes an action, and none is left in this melee.' : null;
  return { defense, actions, barred: barTo(lineup, hit, defender, defense) ?? unpaid };
}

const BONUSES = { PARRY: 'parry', DODGE: 'dodge', ROLL_WITH_IMPACT: 'rollWithImpact' } as const;

type RolledDefense = Exclude<Defense, 'NONE'>;

/** Ties go to the defender. Only a natural 20 answers a natural 20, or makes a desperate dodge. */
export function defenseTerms(lineup: Lineup, hit: Hit, defense: RolledDefense) {
  const { sheet } = lineup.get(hit.defender).character;
  const { gunfireDodgePenalty } = lineup.settings.figures;
  const desperate = defense === 'DESPERATE_DODGE';
  const modifiers = desperate
    ? []
    : inEffect(
        { name: 'bonus', amount: sheet.bonuses[BONUSES[defense]] },
        { name: 'gunfire', amount: hit.gunfire && defense === 'DODGE' ? -gunfireDodgePenalty : 0 },
      );
  const needsTwenty = desperate || hit.critical;
  const holds = (natural: number) => (needsTwenty ? natural === 20 : natural + sumOf(modifiers) >= hit.strikeTotal);
  return { modifiers, needsTwenty, holds };
}

function rollDefense(melee: Melee, hit: Hit, defense: RolledDefense): boolean {
  const { scene } = melee;
  const { id } = melee.get(hit.defender).character;
  const { modifiers, needsTwenty, holds } = defenseTerms(melee, hit, defense);
  const thrown = scene.roll('DEFENSE', 1, 20, { by: id });
  const success = holds(sum(thrown.faces));
  const result = `${success ? 'success' : 'failure'}${needsTwenty ? ', needing a natural 20' : ''}`;
  const roll = explain(thrown, result, needsTwenty ? {} : { modifiers, target: hit.strikeTotal });
  scene.emit({
    type: 'DEFENSE_ROLLED',
    actor: id,
    attacker: melee.get(hit.attacker).character.id,
    defense,
    success,
    roll,
  });
  return success;
}

function wound(melee: Melee, hit: Hit, halved: boolean): void {
  const { scene, fight } = melee;
  const { figures } = melee.settings;
  const actor = melee.get(hit.attacker).character.id;
  const { id: target, sheet } = melee.get(hit.defender).character;
  const factors = [
    ...(hit.burst ? [{ name: 'burst', amount: figures.burstMultiplier }] : []),
    ...(hit.critical ? [{ name: 'critical', amount: figures.criticalMultiplier }] : []),
  ];
  const before = conditionOf(sheet);
  withPendingRolls(scene, fight.keptRolls, () => {
    const thrown = scene.roll('DAMAGE', hit.diceCount, hit.sides, { by: actor });
    const rolled = Math.max(0, sum(thrown.faces) + hit.damageBonus);
    const damage = Math.floor(factors.reduce((total, { amount }) => total * amount, rolled) / (halved ? 2 : 1));
    const { megaDamage, location, critical } = hit;
    const modifiers = inEffect({ name: 'weapon', amount: hit.damageBonus });
    const roll = explain(thrown, `${damage} ${megaDamage ? 'MD' : 'SDC'}`, { modifiers });
    const losses = takeDamage(sheet, { damage, megaDamage, location, critical }, melee.settings);
    scene.emit({ type: 'DAMAGE_TAKEN', actor, target, damage, megaDamage, factors, halved, losses, roll });
  });
  const condition = conditionOf(sheet);
  if (condition !== before) scene.emit({ type: 'CONDITION_CHANGED', target, dead: condition === 'DEAD' });
}

function answer(melee: Melee, hit: Hit, defense: Defense, payForReroll = () => false): void {
  const { fight, scene } = melee;
  const defender = melee.get(hit.defender);
  const { fighter, character } = defender;
  if (optionOf(melee, hit, defense).actions > 0) {
    if (defense === 'DESPERATE_DODGE' && isCommitted(melee, defender)) {
      fighter.plan.shift();
      fighter.paid = 0;
      scene.emit({ type: 'ACTION_LAPSED', actor: character.id, reason: 'The dodge spoils the shot.' });
    }
    fighter.actionsLeft--;
    fighter.nextPass++;
    fighter.repeats = null;
  }
  const defended =
    defense !== 'NONE' && (rollDefense(melee, hit, defense) || (payForReroll() && rollDefense(melee, hit, defense)));
  if (!defended || defense === 'ROLL_WITH_IMPACT') wound(melee, hit, defended);
  fight.step++;
  fight.hits.shift();
  if (fight.hits.length === 0) dropRolls(scene, fight.keptRolls, melee.get(hit.attacker).character.id);
}

const ROLLED_DEFENSES = DEFENSES.filter((defense) => defense !== 'NONE');

export function allowedDefenses(lineup: Lineup, hit: Hit): DefenseOption[] {
  const defender = lineup.get(hit.defender);
  return ROLLED_DEFENSES.map((defense) => optionOf(lineup, hit, defense, defender)).filter(({ barred }) => !barred);
}

/** What a defender does who is absent, or has nothing to decide. */
export function freeDefense(lineup: Lineup, hit: Hit): Defense {
  return allowedDefenses(lineup, hit).find(({ actions }) => actions === 0)?.defense ?? 'NONE';
}

/** Settles the waiting hits as far as the first that leaves its defender a choice. */
export function landUndefended(melee: Melee): void {
  for (const hit of [...melee.fight.hits]) {
    const [only, another] = allowedDefenses(melee, hit);
    if (another || (only && only.actions > 0)) return;
    answer(melee, hit, only?.defense ?? 'NONE');
  }
}

/** For when nobody will be asked. */
export function landAll(melee: Melee, defenseAgainst = freeDefense): void {
  for (const hit of [...melee.fight.hits]) answer(melee, hit, defenseAgainst(melee, hit));
}

export function defend(melee: Melee, defender: Participant, defense: Defense, rerollWithGem?: boolean | null): void {
  const [hit] = melee.fight.hits;
  if (hit?.defender !== defender.fighter.combatant)
    refuse(
      'RULE_VIOLATION',
      'combatantId',
      `No attack on ${melee.scene.nameOf(defender.character)} waits for an answer.`,
    );
  const { barred } = optionOf(melee, hit, defense);
  if (barred) refuse('RULE_VIOLATION', 'defense', barred);
  answer(melee, hit, defense, secondChance(melee.scene, defender.character, rerollWithGem));
  landUndefended(melee);
  settle(melee);
}
