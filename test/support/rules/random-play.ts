import { advance } from '../../../api/games/bamf/rules/combat/clock';
import { declare } from '../../../api/games/bamf/rules/combat/declaration';
import { along, bearing } from '../../../api/games/bamf/rules/combat/geometry';
import { nearestFoe, optionsOf } from '../../../api/games/bamf/rules/combat/options';
import { isStanding } from '../../../api/games/bamf/rules/combat/participant';
import { abort, snap, switchTarget } from '../../../api/games/bamf/rules/combat/reactions';
import {
  applyDamage,
  removeFighter,
  setCircumstances,
  updateFighter,
} from '../../../api/games/bamf/rules/combat/refereeing';
import { directSword, strikeLikeLightning } from '../../../api/games/bamf/rules/combat/zero-phase';
import { activate } from '../../../api/games/bamf/rules/special-abilities/using';

const FIGHTING = ['ATTACK', 'SPRAY', 'GRENADE', 'STRUGGLE', 'RELOAD'];
const LEAVING = ['FLEE', 'SURRENDER'];
/** A flitter cannot hurt a zombie, so after so many segments fighters begin to give up. */
const PATIENCE = 300;

const stance = (luck, kinds) => ({
  kind: luck.pick(kinds),
  way: luck.pick([null, null, 'DODGE', 'BLOCK', 'DEFLECT', 'TRAP']),
  weapon: null,
  redirectAt: null,
});

const actionsOf = (combat, actor) => optionsOf(combat, actor).filter(({ kind }) => kind !== 'SNAP' && kind !== 'ABORT');

function approach(combat, luck, actor, foe) {
  const [from, there] = [combat.positionOf(actor), foe && combat.positionOf(foe)];
  const to = from && there ? along(there, bearing(there, from), 4) : 10;
  return {
    to,
    gait: luck.pick(['WALKING', 'RUNNING']),
    erratic: luck.percent(20),
    meanwhile: luck.percent(30),
    keepMoving: luck.percent(20),
  };
}

/** Adds to a legal action, which may well make it illegal. */
function embellished(combat, luck, actor, action) {
  const more = { ...action };
  if (luck.percent(20)) more.stance = stance(luck, ['CAUTIOUS', 'GUARDED', 'ALL_OUT_ATTACK']);
  if (luck.percent(15)) more.move = approach(combat, luck, actor, nearestFoe(combat, actor));
  if (action.attacks) {
    const manner = luck.pick([{}, {}, {}, {}, { stun: true }, { pullTo: 2 }, { power: 1 }]);
    more.attacks = Array.from({ length: 1 + luck.below(3) }, () => ({ ...action.attacks[0], ...manner }));
  }
  return more;
}

/** `legal` marks a command that the options said would be allowed. */
function decide(combat, luck, actor) {
  const allowed = actionsOf(combat, actor).filter(({ barred }) => barred === null);
  const of = (kinds) => allowed.filter(({ kind }) => kinds.includes(kind));
  const leaves = luck.percent(combat.segment > PATIENCE ? 20 : 1);
  const varied = luck.percent(25) && of(['ACTIVATE', 'ACTIVATE', 'STANCE', 'HOLD', 'DRAW', 'BREAK']);
  const option = luck.pick(leaves ? of(LEAVING) : varied || of(FIGHTING));
  if (!option && of(['MOVE']).length > 0)
    return { run: () => declare(combat, actor, { move: approach(combat, luck, actor, nearestFoe(combat, actor)) }) };
  const { action } = option ?? luck.pick(allowed);
  if (luck.percent(40)) return { run: () => declare(combat, actor, embellished(combat, luck, actor, action)) };
  return { legal: true, run: () => declare(combat, actor, action) };
}

function meddle(combat, luck) {
  const { scene, participants } = combat;
  const [one, other] = [luck.pick(participants), luck.pick(participants)];
  const attack = { target: other.fighter.id, weapon: null };
  const ability = luck.pick(one.character.sheet.specialAbilities);
  const flag = luck.pick(['surrounded', 'blinded', 'unaware', 'prone']);
  return luck.pick([
    () => abort(combat, one),
    () => snap(combat, one, luck.pick(actionsOf(combat, one)).action),
    () => snap(combat, one, { stance: stance(luck, ['FULL_DEFENSE']) }),
    () => switchTarget(combat, one, other),
    () => strikeLikeLightning(combat, one, attack),
    () => directSword(combat, one, other, null),
    () =>
      ability &&
      activate(scene, one.character, {
        specialAbility: ability.key,
        pace: luck.pick(['ACTION', 'ACTION', 'ONE_MINUTE']),
      }),
    () => updateFighter(combat, one, { situation: { [flag]: luck.percent(50) } }),
    () => updateFighter(combat, one, { nextSegment: combat.segment + luck.below(5) }),
    () => updateFighter(combat, one, { heldBy: other }),
    () =>
      setCircumstances(combat, one, other, {
        cover: luck.pick(['NONE', 'HALF']),
        fromBehind: luck.percent(50),
        conditions: luck.below(3) - 1,
      }),
    () => applyDamage(scene, [one.character], { damage: 1 + luck.below(10) }, null),
    () => luck.percent(20) && removeFighter(combat, one),
  ]);
}

/** The next command of a table that plays at random. `awaited` are the combatants who must decide. */
export function nextCommand(combat, luck, awaited) {
  if (luck.percent(12)) return { run: meddle(combat, luck) };
  const actor = combat.find(awaited[0]);
  const isOver = new Set(combat.participants.filter(isStanding).map(({ side }) => side)).size < 2;
  return actor && !isOver ? decide(combat, luck, actor) : { legal: true, run: () => advance(combat) };
}
