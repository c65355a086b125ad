import { refuse } from '../../../../kernel/rules/refusal';
import type { Action } from '../../rules/combat/action';
import { amended, type Circumstances } from '../../rules/combat/circumstances';
import type { StanceChoice } from '../../rules/combat/fight';
import type { Attack, Grenade, Movement } from '../../rules/combat/step';
import { BamfActionInput, BamfAttackInput, BamfGrenadeInput, BamfStanceInput } from '../../types/combat/action-input';
import { type Arena, pointOf } from './combatants';

/** All that it takes to turn the ids of an input into those of the rules. */
type Names = Pick<Arena, 'combatant'> & { context: Pick<Arena['context'], 'localId' | 'requireGameMaster'> };

const fighterOf = (arena: Names, id: string, field: string) => arena.combatant(id, field).fighter.id;

const itemOf = ({ context }: Names, id: string | null | undefined, field: string) =>
  id == null ? null : context.localId('item', id, field);

type Manner = Omit<Attack, 'target' | 'weapon' | 'circumstances'>;

export function attackOf(
  arena: Names,
  { targetId, weaponId, circumstances, ...manner }: BamfAttackInput,
  field: string,
): Attack {
  if (circumstances) arena.context.requireGameMaster(`${field}.circumstances`, 'name range, cover and conditions');
  return {
    target: fighterOf(arena, targetId, `${field}.targetId`),
    weapon: itemOf(arena, weaponId, `${field}.weaponId`),
    ...amended<Manner>({}, manner),
    ...(circumstances && { circumstances: amended<Circumstances>({}, circumstances) }),
  };
}

function movementOf({
  moveTo,
  moveFeet,
  run,
  erratic,
  whileMoving,
  keepMoving,
  flee,
}: BamfActionInput): Movement | undefined {
  if (moveTo && moveFeet != null)
    refuse('BAD_USER_INPUT', 'action.moveFeet', 'A move is to a place or for so many feet, not both.');
  const to = pointOf(moveTo) ?? moveFeet;
  if (to != null) {
    const gait = (run ?? flee) ? 'RUNNING' : 'WALKING';
    return { to, gait, erratic: erratic ?? false, meanwhile: whileMoving ?? false, keepMoving: keepMoving ?? false };
  }
  const [stray] = Object.entries({ run, erratic, whileMoving, keepMoving }).find(([, given]) => given) ?? [];
  if (stray) refuse('BAD_USER_INPUT', `action.${stray}`, `\`${stray}\` needs \`moveTo\` or \`moveFeet\`.`);
  return undefined;
}

const stanceOf = (arena: Names, { kind, way, weaponId, redirectAtId }: BamfStanceInput): StanceChoice => ({
  kind,
  way: way ?? null,
  weapon: itemOf(arena, weaponId, 'action.stance.weaponId'),
  redirectAt: redirectAtId == null ? null : fighterOf(arena, redirectAtId, 'action.stance.redirectAtId'),
});

function grenadeOf(arena: Names, { weaponId, at, targetId, nearby }: BamfGrenadeInput): Grenade {
  const field = 'action.grenade';
  if (nearby?.length) arena.context.requireGameMaster(`${field}.nearby`, 'say who stands near a grenade');
  return {
    weapon: arena.context.localId('item', weaponId, `${field}.weaponId`),
    at: pointOf(at),
    target: targetId == null ? null : fighterOf(arena, targetId, `${field}.targetId`),
    nearby: (nearby ?? []).map(({ combatantId, feet }, index) => ({
      target: fighterOf(arena, combatantId, `${field}.nearby.${index}.combatantId`),
      feet,
    })),
  };
}

export function actionOf(arena: Names, input: BamfActionInput): Action {
  const { hold, surrender, struggle, flee, stance, other, breakStuff, activate, attack, moreAttacks, spray, grenade } =
    input;
  if (moreAttacks?.length && !attack)
    refuse('BAD_USER_INPUT', 'action.moreAttacks', 'The first attack goes in `attack`.');
  return amended<Action>(
    {},
    {
      hold,
      surrender,
      struggle,
      flee,
      move: movementOf(input),
      stance: stance && stanceOf(arena, stance),
      draw: itemOf(arena, input.drawId, 'action.drawId'),
      reload: itemOf(arena, input.reloadId, 'action.reloadId'),
      deed: other,
      breaks: breakStuff,
      ability: activate && {
        ...activate,
        targets: (activate.targetIds ?? []).map(
          (id, index) => arena.combatant(id, `action.activate.targetIds.${index}`).character,
        ),
      },
      attacks: attack && [
        attackOf(arena, attack, 'action.attack'),
        ...(moreAttacks ?? []).map((each, index) => attackOf(arena, each, `action.moreAttacks.${index}`)),
      ],
      spray: spray && {
        weapon: arena.context.localId('item', spray.weaponId, 'action.spray.weaponId'),
        degrees: spray.degrees,
        targets: spray.targetIds.map((id, index) => fighterOf(arena, id, `action.spray.targetIds.${index}`)),
      },
      grenade: grenade && grenadeOf(arena, grenade),
    },
  );
}
