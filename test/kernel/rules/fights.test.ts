import { DiceCup } from '../../../api/kernel/rules/dice/rolls';
import { clearDeadline, nextDueAt, setDeadline, timeUpAt } from '../../../api/kernel/rules/fights/deadline';
import { battlefieldOf, endEncounter, openEncounter } from '../../../api/kernel/rules/fights/encounters';
import { dropRolls, holdRolls, releaseRolls, withPendingRolls } from '../../../api/kernel/rules/fights/pending-rolls';
import {
  enlist,
  fighterOf,
  participantsOf,
  requireRoomForCombatants,
  Roster,
} from '../../../api/kernel/rules/fights/roster';
import { LIMITS } from '../../../api/kernel/rules/limits';
import { newTranscript, Scene } from '../../../api/kernel/rules/scene';
import { ALL_SEEING } from '../../../api/kernel/rules/secrets/sight';

/** A fight of no game, at the time 5,000, in which the server's dice show 1. */
function newFight() {
  let ids = 0;
  const transcript = newTranscript();
  const scene = new Scene({
    records: new Map([['campaign', { kind: 'campaign', id: 'campaign' }]]),
    dice: new DiceCup({ draw: () => ({ faces: [1] }) }),
    sight: ALL_SEEING,
    publicSight: ALL_SEEING,
    newId: () => `id${++ids}`,
    now: 5000,
    transcript,
  });
  const encounter = openEncounter(scene, 'Brawl', { fighters: [] });
  function join(id, side = 'us') {
    const character = scene.addCharacter({ kind: 'character', id, encounter: null });
    return enlist(scene, encounter, { character, side, field: 'who', newFighter: () => ({ of: id }) });
  }
  return { scene, encounter, join, events: transcript.events };
}

describe('the roster', () => {
  test('keeps each fighter with its combatant as they come and go', () => {
    const { scene, encounter, join } = newFight();
    const [ann, bo] = [join('ann'), join('bo', 'them'), join('cy', 'THEM')];
    const rosterOf = () => new Roster(encounter, participantsOf(battlefieldOf(scene, encounter)));
    const roster = rosterOf();
    roster.remove(roster.get(bo.id));

    for (const { participants } of [roster, rosterOf()]) {
      expect(participants.map(({ character, side, fighter }) => [character.id, side, fighter.of])).toEqual([
        ['ann', 'us', 'ann'],
        ['cy', 'them', 'cy'],
      ]);
    }
    expect([ann.character.encounter, bo.character.encounter]).toEqual([encounter.id, null]);
    expect([fighterOf(encounter, 'cy'), fighterOf(encounter, 'bo')]).toEqual([{ of: 'cy' }, undefined]);
  });

  test('takes 200, and no rule can get one more in', () => {
    const { encounter, join } = newFight();
    requireRoomForCombatants(LIMITS.combatants, 'combatants');
    for (let count = 0; count < LIMITS.combatants; count++) join(`extra${count}`);
    expect(() => requireRoomForCombatants(201, 'combatants')).toThrow('An encounter has at most 200 combatants.');
    expect(() => join('late')).toThrow(/is full/);
    expect(encounter.combatants).toHaveLength(200);
  });
});

test('a deadline is counted from the command’s time, and ends with its encounter', () => {
  const { scene, encounter } = newFight();
  const state = () => [timeUpAt(encounter), nextDueAt(encounter)];
  setDeadline(scene, encounter, 30);
  expect(state()).toEqual([5030, 5030]);
  Object.assign(encounter, { deadline: { at: 5040 }, resumeAt: 5000 });
  expect(state()).toEqual([5030, 5000]);
  clearDeadline(encounter);
  expect(state()).toEqual([5040, 5000]);
  setDeadline(scene, encounter, 30);
  endEncounter(scene, encounter, null);
  expect(state()).toEqual([null, null]);
});

describe('pending rolls', () => {
  const entered = (purpose, face) => ({ purpose, faces: [face] });
  const faceOf = (scene, purpose) => scene.roll(purpose, 1, 6).faces[0];

  test('are held as far as they are wanted and there is room', () => {
    const { scene } = newFight();
    scene.dice.enter([entered('DAMAGE', 2), entered('CHECK', 3), entered('DAMAGE', 4)]);
    expect(holdRolls(scene, ({ purpose }) => purpose === 'DAMAGE', 1)).toEqual([entered('DAMAGE', 2)]);
    expect(scene.dice.takeUnused()).toEqual([entered('CHECK', 3), entered('DAMAGE', 4)]);
  });

  test('go before a later command’s own, are used once, and are reported if they never are', () => {
    const { scene, events } = newFight();
    const pending = [entered('DAMAGE', 2), entered('CHECK', 3)];
    scene.dice.enter([entered('DAMAGE', 5)]);
    const faces = [];
    withPendingRolls(scene, pending, () => faces.push(faceOf(scene, 'DAMAGE')));
    faces.push(faceOf(scene, 'DAMAGE'), faceOf(scene, 'CHECK'));
    expect(faces).toEqual([2, 5, 1]);
    dropRolls(scene, pending, 'ann');
    expect([pending, events.at(-1)]).toEqual([
      [],
      { type: 'ROLLS_UNUSED', actor: 'ann', rolls: [entered('CHECK', 3)] },
    ]);
  });

  test('can be released for the rest of a command', () => {
    const { scene } = newFight();
    const pending = [entered('DAMAGE', 2)];
    scene.dice.enter([entered('DAMAGE', 5)]);
    releaseRolls(scene, pending);
    expect([pending, faceOf(scene, 'DAMAGE'), faceOf(scene, 'DAMAGE')]).toEqual([[], 2, 5]);
  });
});
