import { Refusal } from '../../../../kernel/rules/refusal';
import { knowsOf } from '../../../../kernel/rules/secrets/sight';
import { spoken } from '../../../../kernel/rules/text/wording';
import { automationOf } from '../automation/automation-of';
import { stepsOfKind, takesTal } from '../automation/summary';
import { isFirearm } from '../catalog/weapons';
import { type Weapon, weaponsOf } from '../items/item';
import { masteryOf } from '../martial-arts/artistry';
import { breakableAt } from '../martial-arts/breaking';
import { TIERS } from '../martial-arts/moves';
import { definitionOf } from '../special-abilities/ability';
import { knownAbilities } from '../special-abilities/own-ability';
import type { Action } from './action';
import { areFoes } from './allegiance';
import type { CombatContext } from './context';
import { waitsFirst, whyNotNow } from './declaration';
import type { StanceKind } from './fight';
import { isAble, isStanding, type Participant } from './participant';
import { planAction, requireFighting } from './planning';
import { whyNoSnap } from './reactions';
import { openSheet } from './secrecy';
import { STANCES } from './stance';
import type { Attack, Gait, TechniqueKey } from './step';
import { TECHNIQUES } from './techniques';

export type OptionKind =
  | 'ATTACK'
  | 'SPRAY'
  | 'GRENADE'
  | 'ACTIVATE'
  | 'STANCE'
  | 'MOVE'
  | 'DRAW'
  | 'RELOAD'
  | 'BREAK'
  | 'STRUGGLE'
  | 'HOLD'
  | 'FLEE'
  | 'SURRENDER'
  | 'SNAP'
  | 'ABORT';

interface Candidate {
  kind: OptionKind;
  name: string;
  action: Action;
}

/** One simple action, as the real planning judges it. */
export interface ActionOption extends Candidate {
  target: string | null;
  /** Null where it cannot even be worked out. */
  segments: number | null;
  afterInitiative: boolean;
  barred: string | null;
}

const isKeyOf =
  <Table extends object>(table: Table) =>
  (key: PropertyKey): key is keyof Table =>
    key in table;
export const TECHNIQUE_KEYS: TechniqueKey[] = Object.keys(TECHNIQUES).filter(isKeyOf(TECHNIQUES));
export const STANCE_KINDS: StanceKind[] = Object.keys(STANCES).filter(isKeyOf(STANCES));

/** The nearest that the caller knows of, or else the first. */
export function nearestFoe(combat: CombatContext, actor: Participant): Participant | undefined {
  const known = combat.participants.filter(
    (each) => isStanding(each) && knowsOf(combat.scene.sight, each.character.id),
  );
  const hostile = known.filter((each) => areFoes(combat, actor, each));
  // One who is under control still keeps a side in the fight, and may be the last of it.
  const foes = hostile.length > 0 ? hostile : known.filter(({ side }) => side !== actor.side);
  const feet = (foe: Participant) => combat.feetBetween(actor, foe) ?? 0;
  return foes.reduce<Participant | undefined>((best, foe) => (best && feet(best) <= feet(foe) ? best : foe), undefined);
}

function withWeapon(weapon: Weapon, target: string): Candidate[] {
  const { id, name, traits } = weapon;
  if (weapon.kind === 'GRENADE')
    return [
      { kind: 'GRENADE', name: `Throw ${name}`, action: { grenade: { weapon: id, target, at: null, nearby: [] } } },
    ];
  const attack = (label: string, manner: Partial<Attack> = {}): Candidate => ({
    kind: 'ATTACK',
    name: label,
    action: { attacks: [{ target, weapon: id, ...manner }] },
  });
  const spray: Candidate = {
    kind: 'SPRAY',
    name: `Spray with ${name}`,
    action: { spray: { weapon: id, degrees: 45, targets: [target] } },
  };
  return [
    attack(`Attack with ${name}`),
    isFirearm(weapon) && attack(`Brace and fire ${name}`, { brace: true }),
    traits.includes('BURST') && attack(`Fire a burst from ${name}`, { burst: true }),
    traits.includes('AUTOMATIC') && spray,
    traits.includes('THROWABLE') && attack(`Throw ${name}`, { thrown: true }),
  ].filter((each) => each !== false);
}

function attacksOn({ scene }: CombatContext, { character }: Participant, target: string): Candidate[] {
  const sheet = scene.sight.gameMaster ? character.sheet : openSheet(character.sheet);
  const unarmed = (name: string, manner: Partial<Attack>): Candidate => ({
    kind: 'ATTACK',
    name,
    action: { attacks: [{ target, weapon: null, ...manner }] },
  });
  return [
    ...weaponsOf(sheet).flatMap((weapon) => withWeapon(weapon, target)),
    ...(sheet.creature ? [] : [unarmed('Attack with bare hands', {})]),
    ...TECHNIQUE_KEYS.filter((key) => TECHNIQUES[key].isKnown(sheet)).map((technique) =>
      unarmed(TECHNIQUES[technique].name, { technique, ...(technique === 'TELEKINESIS' && { weight: 1 }) }),
    ),
  ];
}

/** What an ability needs to be told is filled in with the least that will do. */
function activations(
  { scene }: CombatContext,
  { character, fighter }: Participant,
  foe: Participant | undefined,
): Candidate[] {
  return knownAbilities(scene, character)
    .filter((ability) => definitionOf(ability).type !== 'LATENT')
    .map((ability) => {
      const definition = definitionOf(ability);
      const automation = automationOf(definition);
      const { detail, targets } = automation;
      const teleports = stepsOfKind(automation, 'MOVE').some(({ way }) => way === 'TELEPORT');
      const request = {
        specialAbility: ability.key,
        targets: targets.least.fixed > 0 && foe ? [foe.character] : [],
        at: teleports ? fighter.position : null,
        tal: takesTal(definition, automation) ? 1 : null,
        detail: detail && (ability.choices[0] ?? detail.names),
      };
      return { kind: 'ACTIVATE', name: `Activate ${ability.name}`, action: { ability: request } };
    });
}

function candidates(combat: CombatContext, actor: Participant, foe: Participant | undefined): Candidate[] {
  const { sheet } = actor.character;
  const weapons = weaponsOf(sheet);
  const guard = weapons.find(({ kind, equipped }) => kind === 'MELEE' && equipped)?.id ?? null;
  const move = (name: string, gait: Gait): Candidate => ({
    kind: 'MOVE',
    name,
    action: { move: { to: 10, gait, erratic: false, meanwhile: false, keepMoving: false } },
  });
  const each = <Thing>(kind: OptionKind, things: readonly Thing[], make: (thing: Thing) => [string, Action]) =>
    things.map(make).map(([name, action]): Candidate => ({ kind, name, action }));
  const sheathed = sheet.items.filter(({ type, equipped }) => !equipped && (type === 'WEAPON' || type === 'SHIELD'));
  return [
    ...(foe ? attacksOn(combat, actor, foe.fighter.id) : []),
    ...activations(combat, actor, foe),
    ...each('STANCE', STANCE_KINDS, (kind) => [
      `Stance: ${spoken(kind)}`,
      { stance: { kind, way: null, weapon: guard, redirectAt: null } },
    ]),
    move('Walk 10 feet', 'WALKING'),
    move('Run 10 feet', 'RUNNING'),
    ...each('DRAW', sheathed, ({ id, name }) => [`Draw ${name}`, { draw: id }]),
    ...each(
      'RELOAD',
      weapons.filter(({ fired }) => fired > 0),
      ({ id, name }) => [`Reload ${name}`, { reload: id }],
    ),
    ...each('BREAK', TIERS.slice(0, masteryOf(sheet, 'breaking')), (tier) => [
      `Break ${breakableAt(tier)}`,
      { breaks: tier },
    ]),
    ...each('STRUGGLE', actor.fighter.held ? [true] : [], (struggle) => ['Struggle free', { struggle }]),
    { kind: 'HOLD', name: 'Hold', action: { hold: true } },
    { kind: 'FLEE', name: 'Flee', action: { flee: true } },
    { kind: 'SURRENDER', name: 'Surrender', action: { surrender: true } },
  ];
}

/** What is open to a combatant even out of turn. */
export function reactionsOf(combat: CombatContext, actor: Participant): ActionOption[] {
  const { phase } = actor.fighter.turn;
  if (!isAble(actor)) return [];
  const option = { action: {}, target: null, segments: 0, afterInitiative: false };
  return [
    { ...option, kind: 'SNAP', name: 'Snap action', barred: whyNoSnap(combat, actor) ?? null },
    ...(phase === 'ACTING' ? [{ ...option, kind: 'ABORT', name: 'Abort', barred: null } as const] : []),
  ];
}

/** Every simple action that a combatant has the means for, with its time, or the reason why it is barred. */
export function optionsOf(combat: CombatContext, actor: Participant, foe = nearestFoe(combat, actor)): ActionOption[] {
  return candidates(combat, actor, foe).map((candidate) => {
    const { attacks, spray, grenade, ability } = candidate.action;
    const aimed = (attacks ?? spray ?? grenade ?? ability?.targets?.[0]) !== undefined;
    const option = { ...candidate, target: aimed ? (foe?.fighter.id ?? null) : null };
    try {
      requireFighting(combat, actor);
      const plan = planAction(combat, actor, candidate.action);
      const reasons = [whyNotNow(combat, actor) ?? [], plan.objections.map(({ message }) => message)].flat();
      return {
        ...option,
        segments: plan.segments,
        afterInitiative: waitsFirst(plan),
        barred: reasons.join(' ') || null,
      };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { ...option, segments: null, afterInitiative: false, barred: error.message };
    }
  });
}
