import { actionOf, offenseOf } from '../../../../api/games/battle-dice/commands/action-input';
import { act, preempt } from '../../../../api/games/battle-dice/rules/combat/acting';
import { answerAttack, followThrough, sealOffense } from '../../../../api/games/battle-dice/rules/combat/exchange';
import { chooseSlot, declareIntent, endTurn, stepIn } from '../../../../api/games/battle-dice/rules/combat/turns';

const same = (id) => id;

function randomAction(luck, combat, actor) {
  const { below, percent, pick } = luck;
  const foe =
    pick(combat.participants.filter((each) => each.side !== actor.side && combat.can(each, 'STAND'))) ?? actor;
  const [targetId, weaponId] = [foe.id, pick(actor.sheet.items).id];
  const { position, level } = actor.fighter;
  const toward = (axis) => position[axis] + Math.max(-15, Math.min(15, foe.fighter.position[axis] - position[axis]));
  const to = { x: toward('x'), y: toward('y') };
  const bid = percent(60) ? { aim: below(4), power: percent(20) ? 2 : 0 } : null;
  const input = pick([
    { attack: { targetId, weaponId, bid, part: pick(['torso', 'head', 'hand']) } },
    { attack: { targetId, weaponId, bid, style: 'CHARGE', furtherAttacks: below(2) } },
    { attack: { targetId, bid, style: pick(['PLAIN', 'PLAIN', 'RAM']) } },
    { moveTo: to },
    { fly: { to, levels: percent(70) ? foe.fighter.level - level : below(3) } },
    { pullOut: true },
    {
      sustain: percent(70)
        ? {
            weaponId,
            sweep: combat
              .othersThan(actor)
              .slice(0, 2)
              .map(({ id }) => ({ targetId: id })),
          }
        : { weaponId, blindToward: to },
    },
    { areaWeaponId: weaponId },
    { cast: { spell: percent(85) ? 'Bolt' : 'Mend', targetId, actionPoints: 1 + below(8) } },
    { repairItemId: weaponId },
    { handle: { itemId: weaponId, how: pick(['ACTIVATE', 'RELOAD', 'RELOAD']) } },
    { task: { name: 'dig', actionPoints: 2, speed: pick(['QUICK', 'SLOW']), resumable: true } },
  ]);
  return actionOf(input, { combatant: same, item: same });
}

/** Something that an awaited combatant might try, or now and then another. It is often against the rules. */
export function randomDeed(luck, combat, actor) {
  const { below, percent, pick } = luck;
  const { top, fight, participants } = combat;
  const place = pick(['FIRST', 'FIRST', 'SECOND', 'LAST', 'WITH', 'AFTER', 'HOLD']);
  const slot = { place, other: ['WITH', 'AFTER'].includes(place) ? pick(participants).id : null };
  const action = (who = actor) => randomAction(luck, combat, who);
  return () => {
    const holder = participants.find(({ fighter }) => fighter.round.holding);
    if (fight.phase === 'DECLARING')
      declareIntent(combat, actor, {
        intent: pick(['ATTACK', 'CAST', 'OTHER']),
        watch: percent(30),
        slot: percent(50) ? slot : null,
      });
    else if (fight.phase === 'ORDERING') chooseSlot(combat, actor, slot);
    else if (holder && (!top || percent(15))) stepIn(combat, holder);
    else if (top.kind === 'TURN' && percent(12)) endTurn(combat, actor, percent(10));
    else if (top.kind === 'TURN') act(combat, actor, action());
    else if (top.kind === 'OPENING' && percent(10)) act(combat, combat.get(top.actor), action(combat.get(top.actor)));
    else if (top.kind === 'OPENING') preempt(combat, actor, percent(75) ? action() : null);
    else if (top.landed) followThrough(combat, actor, below(2), below(2));
    else if (top.answer !== null) sealOffense(combat, actor, offenseOf({ aim: below(3) }));
    else if (percent(25)) preempt(combat, actor, action());
    else {
      const answer = pick(['TAKE', 'EVADE', 'PARRY', 'COUNTER']);
      const bid = () => (answer === 'EVADE' ? below(3) : 0);
      answerAttack(combat, actor, {
        answer,
        weapon: answer === 'PARRY' ? pick(actor.sheet.items).id : null,
        evasion: bid(),
        soak: bid(),
      });
    }
  };
}
