import { chancesOf, chanceThat, type Computation, spreadOf } from '../../../../kernel/rules/dice/odds';
import { refuse } from '../../../../kernel/rules/refusal';
import { knowsIntent, readsSheet } from '../../../../kernel/rules/secrets/sight';
import { copierOf } from '../../../../kernel/rules/stored/copies';
import type { AttackChances, AttackQuestion } from '../../../../kernel/rules/tactics/tactics';
import { requireCan } from '../character/readiness';
import { attacksOf, type CarriedWeapon, modelOf } from '../character/sheet';
import { attack } from '../melee/attack';
import { freeDefense, landAll } from '../melee/defense';
import type { Attack } from '../melee/fight';
import { isStanding, Melee, type Participant } from '../melee/melee';
import { requireFairTarget } from '../melee/plan';
import type { ChaosEarth, ChaosEncounter } from '../types';
import { bestAssault } from './plans';

function weaponFor(melee: Melee, attacker: Participant, wanted: string | null): CarriedWeapon | undefined {
  const { character } = attacker;
  const id = wanted ?? bestAssault(melee, attacker, null, attacksOf(character.sheet, melee.settings))?.attack.weapon;
  const carried = character.sheet.weapons.find((each) => each.id === id);
  if (wanted !== null && !carried)
    refuse('NOT_FOUND', 'weaponId', `${melee.scene.nameOf(character)} carries no such weapon.`);
  return carried;
}

/** The fight with only these two in it, no hit waiting, and no plan that is sealed from the asker. */
function duelOf({ encounter, fight, scene }: Melee, pair: readonly Participant[]): ChaosEncounter {
  const fighters = pair.map(({ fighter, character }) =>
    knowsIntent(scene.sight, character.id) ? fighter : { ...fighter, plan: [] },
  );
  const combatants = pair.map(({ id, side, character }) => ({ id, side, character: character.id }));
  return { ...encounter, combatants, fight: { ...fight, fighters, hits: [], keptRolls: [] } };
}

/** Of one blow, or a single shot from a loaded gun. A free defense counts if the target's sheet is open, and a paid one never. */
export function* oddsOfAttack(melee: Melee, asked: AttackQuestion): Computation<AttackChances> {
  const { scene, settings, fight } = melee;
  const [attacker, target] = [melee.get(asked.attacker), melee.get(asked.target)];
  requireCan(scene, attacker, 'ACT', 'combatantId');
  requireFairTarget(melee, attacker, target.id, 'targetId');
  const carried = weaponFor(melee, attacker, asked.weapon);
  const model = carried && modelOf(carried, settings);
  const plain: Attack =
    carried && model?.kind !== 'MELEE'
      ? { kind: 'SHOOT', weapon: carried.id, offHand: null, mode: 'SINGLE', target: target.id, location: null }
      : { kind: 'STRIKE', weapon: carried?.id ?? null, target: target.id };
  const open = readsSheet(scene.sight, target.character.id);
  const duel = duelOf(melee, [attacker, target]);
  const chances = yield* chancesOf<ChaosEarth, { damage: number | null; standing: boolean }>({
    records: copierOf([scene.campaign, duel, attacker.character, target.character]),
    sight: scene.sight,
    readings: { ATTACK: open ? 'TOTAL' : 'RESULT', DEFENSE: 'RESULT', DAMAGE: 'TOTAL' },
    play(trial, told) {
      const copy = new Melee(trial, trial.get('encounter', duel.id));
      attack(copy, copy.get(attacker.id), copy.get(target.id), plain, () => false);
      landAll(copy, open ? freeDefense : () => 'NONE');
      const wound = told.find((event) => event.type === 'DAMAGE_TAKEN');
      const damage = wound ? wound.damage * (wound.megaDamage ? settings.figures.sdcPerMegaDamage : 1) : null;
      return { damage, standing: isStanding(copy.get(target.id)) };
    },
  });
  const canPay = isStanding(target) && (fight.phase !== 'RESOLVING' || target.fighter.actionsLeft > 0);
  return {
    weapon: model?.name ?? null,
    hit: chanceThat(chances, ({ damage }) => damage !== null),
    atBest: !open || canPay,
    estimated: false,
    damage: spreadOf(chances, ({ damage }) => damage ?? 0).mean,
    fells: open ? chanceThat(chances, ({ standing }) => isStanding(target) && !standing) : null,
  };
}
