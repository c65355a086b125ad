import { STARTER_GEAR } from '../../../../api/games/battle-dice/rules/campaign/starter-gear';
import { TIME } from '../../../../api/games/battle-dice/rules/campaign/time';
import { createCharacter } from '../../../../api/games/battle-dice/rules/character/creation';
import { paceOf, planHandling } from '../../../../api/games/battle-dice/rules/character/items';
import { act } from '../../../../api/games/battle-dice/rules/combat/acting';
import { CombatContext, distanceBetween } from '../../../../api/games/battle-dice/rules/combat/context';
import { awaited, moveOn, play } from '../../../../api/games/battle-dice/rules/combat/flow';
import { startEncounter } from '../../../../api/games/battle-dice/rules/combat/refereeing';
import { endRound } from '../../../../api/games/battle-dice/rules/combat/round-end';
import { repairAtLeisure } from '../../../../api/games/battle-dice/rules/damage/repair';
import { checkAttribute, checkSkill } from '../../../../api/games/battle-dice/rules/skills/checks';
import { castAtLeisure, improveSpell } from '../../../../api/games/battle-dice/rules/skills/magic';
import { clump } from '../../../../api/games/battle-dice/rules/skills/pool';
import { train } from '../../../../api/games/battle-dice/rules/skills/training';
import { battleDice } from '../../../../api/games/battle-dice/rules/system';
import { setCharacterArchived } from '../../../../api/kernel/rules/characters';
import { sum } from '../../../../api/kernel/rules/dice/explained-roll';
import { passTime } from '../../../../api/kernel/rules/time/passing';
import { newStage } from '../../../support/arena';
import { making } from '../../../support/battle-dice';
import { newDiceArena } from '../../../support/battle-dice-arena';
import { fightsThatNeverEnd, gainsForNothing, PLAYER_ID } from '../../../support/properties';
import { testTimeProperties } from '../../../support/time-properties';
import fc from 'fast-check';

const upTo = (max) => fc.integer({ min: 0, max });
const lingering = fc.option(
  fc.record({ points: fc.integer({ min: 1, max: 20 }), intensity: fc.integer({ min: 1, max: 6 }) }),
  { freq: 2 },
);
const states = fc.record({
  gear: fc.subarray(['Sword', 'Laser', 'Cloak', 'Energy Shield', 'Light Gunner']),
  energy: upTo(40),
  sheet: fc.record({
    hitPointsLost: upTo(60),
    bodyLost: upTo(10),
    fatigue: upTo(10),
    fatigueTier: fc.constantFrom('VERY_EASY', 'MEDIUM'),
    learningSpent: upTo(5),
    recentCasts: upTo(2),
    water: fc.constantFrom(0, 0, 0, 3, 30),
    fire: lingering,
    cold: lingering,
  }),
});

function make(scene, { gear, energy, sheet }) {
  const identity = { name: 'Ann', player: null, visibility: 'TABLE', alias: null };
  const character = createCharacter(scene, identity, making({ gear, skills: { guns: 2, engineering: 1 } }));
  Object.assign(character.sheet, sheet);
  for (const item of character.sheet.items) {
    item.active = true;
    item.energy = Math.min(item.energy, energy);
    item.absorbed = item.absorbed.map(() => energy >> 1);
  }
  return character;
}

describe.each([
  ['seconds', 40],
  ['weeks', 3 * 604_800],
])('over %s', (_, longest) => testTimeProperties(battleDice, { states, make, longest, numRuns: 20 }));

test('rounds in a fight leave a character as the same time outside one does', () => {
  fc.assert(
    fc.property(states, fc.integer({ min: 1, max: 25 }), (state, rounds) => {
      const [inside, outside] = [true, false].map((fights) => {
        const { scene } = newStage(battleDice, 1);
        const people = ['us', 'them'].map((side) => ({
          side,
          character: make(scene(), { gear: state.gear, energy: 0, sheet: {} }),
        }));
        const encounter = startEncounter(scene(), 'Wait', people, {});
        for (const { character } of fights ? [] : people) character.encounter = null;
        const [{ character }] = people;
        Object.assign(character.sheet, structuredClone(state.sheet));
        if (fights) for (let round = 0; round < rounds; round++) endRound(new CombatContext(scene(), encounter));
        else passTime(scene(), TIME, 3 * rounds);
        return [character.sheet, scene().time];
      });
      expect(inside).toEqual(outside);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('no run of a player’s own commands raises their worth without cost or time', () => {
  let ids;
  const both = (scene, luck) => (luck.percent(50) ? ids : ids.toReversed()).map((id) => scene.get('character', id));
  const on = (deed) => (scene, luck) => deed(scene, luck, ...both(scene, luck));
  const skills = ['guns', 'melee', 'engineering', 'battle-dice'];
  const outcome = gainsForNothing({
    system: battleDice,
    seeds: 6,
    length: 250,
    begin(seed) {
      const arena = newDiceArena(seed);
      ids = [1, 4].map((guns) => {
        const figures = {
          skills: { guns, melee: 2 },
          spells: ['Mend'],
          gear: ['Grenade', 'Laser', 'Rifle', 'Energy Shield'],
          will: 13,
        };
        const character = Object.assign(arena.person('Ann', figures), { player: PLAYER_ID });
        const [grenade, laser, rifle, shield] = character.sheet.items;
        [grenade.shots, laser.energy, rifle.state, shield.absorbed] = [0, 0, 'JAMMED', [20]];
        character.sheet.spells[0].improvements = 1;
        return character.id;
      });
      return arena;
    },
    commands: {
      checkSkill: on((scene, { pick }, who) =>
        checkSkill(scene, who, { skill: pick(skills), tier: 'EASY', reason: null, stakes: 'OWN' }),
      ),
      checkAttribute: on((scene, _, who) =>
        checkAttribute(scene, who, { attribute: 'health', tier: 'EASY', reason: null, counts: false }),
      ),
      cast: on((scene, { below }, who, target) =>
        castAtLeisure(scene, who, { spell: 'Mend', actionPoints: 1 + below(4), target }),
      ),
      improve: on((scene, _, who) => improveSpell(scene, who, 'Mend', 'EASIER')),
      train: on((scene, { pick }, who, other) => {
        const method = pick(['ALONE', 'TEACHER', 'CLASS']);
        train(scene, who, {
          skill: pick(skills),
          learningPoints: 1,
          method,
          teacher: method === 'ALONE' ? null : other,
        });
      }),
      clump: on((scene, { pick }, who) => clump(scene, who, pick(skills), pick([10, 12]))),
      handle: on((scene, { pick }, who) =>
        planHandling(scene, who, pick(who.sheet.items), pick(['ACTIVATE', 'DEACTIVATE', 'RELOAD']), 'how')(),
      ),
      repair: on((scene, { pick }, who) => repairAtLeisure(scene, who, who, pick(who.sheet.items))),
      archive: on((scene, { percent }, who) => setCharacterArchived(scene, who, percent(15))),
    },
    worth(scene) {
      const sheets = ids.map((id) => scene.get('character', id).sheet);
      const total = (count) => sum(sheets.flatMap(count));
      return {
        attributes: total(({ attributes }) => attributes.map(({ score }) => score)),
        learning: total(({ skills }) =>
          skills.map(({ progress, rank, difficulty }) => progress + (difficulty * rank * (rank + 1)) / 2),
        ),
        unspent: total(({ learningSpent }) => -learningSpent),
        dice: total(({ skills }) => skills.flatMap(({ dice }) => dice)),
        spells: total(
          ({ spells: [{ improvements, tier, ease }] }) =>
            improvements + ease - ['VERY_EASY', 'EASY', 'MEDIUM'].indexOf(tier),
        ),
        goods: total(({ items: [grenade, laser, , shield] }) => grenade.shots + laser.energy - shield.absorbed[0]),
      };
    },
    clock: ({ time }) => time,
  });
  expect(outcome).toEqual({ gains: [], neverAccepted: [] });
});

test('every fight can end, whatever its people wear', () => {
  const defenses = STARTER_GEAR.filter(({ weapon }) => !weapon).map(({ name }) => name);

  /** Closes with a foe and strikes bare-handed, while there are points for it. */
  function choose(combat, actor) {
    const { position, actionPoints, turn, level } = actor.fighter;
    const foe = combat.participants.find((each) => each.side !== actor.side && combat.can(each, 'STAND'));
    const pace = paceOf(actor.sheet, combat.figures);
    if (actionPoints === 0) return null;
    if (distanceBetween(actor, foe) <= 5) {
      const aim = (actionPoints - 1) >> 1;
      const bid = { aim, power: actionPoints - 1 - aim, followThrough: false };
      return { kind: 'ATTACK', target: foe.id, weapon: null, part: null, style: 'PLAIN', furtherAttacks: 0, bid };
    }
    const gap = foe.fighter.position.x - position.x;
    if (level > 0 || gap === 0 || pace === 0 || turn.movementPoints === 5) return null;
    return { kind: 'MOVE', to: { x: position.x + Math.sign(gap) * Math.min(pace, Math.abs(gap)), y: 0 } };
  }

  const endless = fightsThatNeverEnd({
    seeds: 25,
    mostSteps: 3000,
    begin(seed, { pick, below, percent }) {
      const { scene, person } = newDiceArena(seed);
      const entrants = ['us', 'them', 'them'].map((side) => {
        const character = person('Ann', {
          skills: { melee: 1 + below(2) },
          gear: [pick(defenses), pick(defenses), pick(defenses)],
        });
        character.sheet.skills[0].forgotten = percent(30) ? 50 : 0;
        return { character, side, position: { x: below(60), y: 0 }, level: percent(20) ? 2 : 0 };
      });
      return {
        scene,
        encounterId: startEncounter(scene(), 'Brawl', entrants, { medium: pick(['AIR', 'WATER', 'VACUUM']) }).id,
      };
    },
    step(scene, encounter) {
      const combat = new CombatContext(scene, encounter);
      const [actor] = awaited(combat);
      const action = combat.top?.kind === 'TURN' && choose(combat, actor);
      play(combat, () => (action ? act(combat, actor, action) : moveOn(combat)));
    },
  });
  expect(endless).toEqual([]);
});
