import { advance } from '../../../../../api/games/bamf/rules/combat/clock';
import { CombatContext } from '../../../../../api/games/bamf/rules/combat/context';
import { commit } from '../../../../../api/games/bamf/rules/combat/declaration';
import { startEncounter } from '../../../../../api/games/bamf/rules/combat/joining';
import { muster } from '../../../../../api/games/bamf/rules/creatures/mustering';
import { sensibleChoices } from '../../../../../api/games/bamf/rules/tactics/sensible';
import { newArena } from '../../../../support/arena';
import { cast, entrant, newFight } from '../../../../support/rules/fight';

const SCORES = { control: 70, power: 50, willpower: 100 };

/** What Ana would do against Bo, who is so many feet away. */
function choiceOf(sheet, { feet = 5, change = undefined } = {}) {
  const { scene, ana, bo } = cast(sheet);
  change?.(ana);
  const fight = newFight(scene, [ana, { at: 0 }], [bo, { at: feet }]);
  const combat = new CombatContext(scene, fight.encounter);
  const [{ action }] = sensibleChoices(combat, combat.of(ana.id));
  return action;
}

test('one who is out of reach runs up and strikes', () => {
  expect(choiceOf({ weapons: ['Long Sword'] }, { feet: 30 })).toMatchObject({
    move: { to: { x: 26, y: 0 }, gait: 'RUNNING' },
    attacks: [{}],
  });
});

test('an empty gun is reloaded', () => {
  const action = choiceOf({ weapons: ['Large caliber handgun'], make: { magazine: 6, fired: 6 } });
  expect(action.reload).toBe(action.attacks[0].weapon);
});

describe('an ability', () => {
  const mage = { scores: SCORES, abilities: { 'Invoke Harmful Energy': 80, 'Cure Wounds': 80 } };

  test('is used where it does more than a fist', () => {
    expect(choiceOf(mage).ability.specialAbility).toBe('invoke-harmful-energy');
  });

  test('heals one who is badly hurt', () => {
    const change = ({ sheet }) => (sheet.deepDamage = 20);
    expect(choiceOf(mage, { change }).ability.specialAbility).toBe('cure-wounds');
  });

  test('is spared when it would tax its user', () => {
    const change = ({ sheet }) => (sheet.talSpent = 22);
    expect(choiceOf(mage, { change }).attacks).toHaveLength(1);
  });

  test('is not thought of while it is hidden from its player', () => {
    function change(ana) {
      ana.player = 'pat';
      for (const ability of ana.sheet.specialAbilities) ability.hidden = true;
    }
    expect(choiceOf(mage, { change }).attacks).toHaveLength(1);
  });
});

test.each(['Zombie', 'Flitter', 'Wisp', 'Dog Man Senior', 'Hydra'])(
  'sensible sides finish a fight with a %s',
  (monster) => {
    for (let seed = 0; seed < 10; seed++) {
      const arena = newArena(seed);
      const scene = arena.scene();
      const scores = { strength: 60, agility: 60, endurance: 60 };
      const [foe] = muster(
        scene,
        { source: { monster, heads: null }, name: null, count: 1, visibility: null, field: '' },
        [],
      );
      const hero = arena.person('Ana', { scores, weapons: { [seed % 2 ? 'Longbow' : 'Long Sword']: 70 } });
      const entrants = [entrant(hero, { at: 0 }), { ...entrant(foe, { at: 60 }), instigator: false }];
      const combat = new CombatContext(scene, startEncounter(scene, 'Duel', entrants));
      for (let turns = 0; turns < 500 && !combat.encounter.ended; turns++) {
        for (const actor of advance(combat)) {
          const [{ plan, action }] = sensibleChoices(combat, actor);
          commit(plan, action);
        }
      }
      expect(combat.encounter.ended).toBe(true);
    }
  },
);
