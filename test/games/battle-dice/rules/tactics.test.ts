import { act, preempt } from '../../../../api/games/battle-dice/rules/combat/acting';
import { CombatContext } from '../../../../api/games/battle-dice/rules/combat/context';
import { answerAttack, followThrough, sealOffense } from '../../../../api/games/battle-dice/rules/combat/exchange';
import { awaited, play } from '../../../../api/games/battle-dice/rules/combat/flow';
import { startEncounter } from '../../../../api/games/battle-dice/rules/combat/refereeing';
import { chooseSlot, declareIntent, endTurn, stepIn } from '../../../../api/games/battle-dice/rules/combat/turns';
import { STARTER_GEAR } from '../../../../api/games/battle-dice/rules/campaign/starter-gear';
import { decide } from '../../../../api/games/battle-dice/rules/tactics/decide';
import { newLuck } from '../../../support/arena';
import { newDiceArena } from '../../../support/battle-dice-arena';
import { armed, fight, item } from './support';

const choiceOf = ({ combat, a }) => decide(combat, a);

test('one who is out of reach closes in, as far as five movement points go', () => {
  expect(choiceOf(fight(armed('Sword'), { at: [30] })).action).toEqual({ kind: 'MOVE', to: { x: 25, y: 0 } });
  expect(choiceOf(fight(armed('Sword'), { at: [90] })).action).toEqual({ kind: 'MOVE', to: { x: 50, y: 0 } });
});

test('the best weapon is used, and reloaded when it is empty', () => {
  const table = fight(armed('Knife', 'Rifle'), { at: [30] });
  const rifle = item(table.a, 'Rifle');
  expect(choiceOf(table).action).toMatchObject({ kind: 'ATTACK', weapon: rifle.id });
  rifle.shots = 0;
  expect(choiceOf(table).action).toEqual({ kind: 'HANDLE', item: rifle.id, how: 'RELOAD' });
});

test('a spell is cast when it does more harm than what is in hand', () => {
  expect(choiceOf(fight({ spells: ['Bolt'] }, {})).action).toMatchObject({ kind: 'CAST', spell: 'bolt' });
});

test('a hidden foe is not noticed', () => {
  const table = fight(armed('Pistol'), { visibility: 'GAME_MASTER' }, { at: [20] });
  expect(choiceOf(table).action.target).toBe(table.c.id);
});

const FOLLOW = {
  DECLARE: (combat, actor, { intent, slot }) => declareIntent(combat, actor, { intent, slot, watch: false }),
  CHOOSE_SLOT: (combat, actor, { slot }) => chooseSlot(combat, actor, slot),
  ACT: (combat, actor, { action }) => act(combat, actor, action),
  END_TURN: (combat, actor) => endTurn(combat, actor, false),
  STEP_IN: stepIn,
  LET_PASS: (combat, actor) => preempt(combat, actor, null),
  ANSWER: (combat, actor, { reply }) => answerAttack(combat, actor, reply),
  BID: (combat, actor, { bid }) => sealOffense(combat, actor, bid),
  FOLLOW_THROUGH: (combat, actor, { extraDamage }) => followThrough(combat, actor, 0, extraDamage),
};

test('two sides that always take the suggestion finish the fight, and are never refused', () => {
  const unfinished = [];
  for (let seed = 0; seed < 60; seed++) {
    const [{ scene, person }, { pick, below }] = [newDiceArena(seed), newLuck(seed)];
    const entrants = Array.from({ length: 2 + below(3) }, (_, index) => ({
      character: person(`Fighter ${index}`, {
        skills: pick([{}, { guns: 2 }, { melee: 3, throwing: 2 }]),
        gear: Array.from({ length: below(4) }, () => pick(STARTER_GEAR).name),
        spells: pick([[], [], ['Bolt'], ['Mend']]),
      }),
      side: index % 2 ? 'us' : 'them',
      position: { x: below(120), y: below(40) },
      level: pick([0, 0, 0, 2]),
    }));
    const encounter = startEncounter(scene(), 'Brawl', entrants, {});
    while (!encounter.ended && encounter.fight.round <= 100) {
      const combat = new CombatContext(scene(), encounter);
      const [actor] = awaited(combat);
      const decision = decide(combat, actor);
      play(combat, () => FOLLOW[decision.kind](combat, actor, decision));
    }
    if (!encounter.ended) unfinished.push(seed);
  }
  expect(unfinished).toEqual([]);
});
