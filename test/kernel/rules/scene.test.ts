import { DiceCup } from '../../../api/kernel/rules/dice/rolls';
import { Refusal } from '../../../api/kernel/rules/refusal';
import { newTranscript, Scene } from '../../../api/kernel/rules/scene';
import { ALL_SEEING } from '../../../api/kernel/rules/secrets/sight';

const character = (id, more = {}) => ({ kind: 'character', id, balances: {}, ...more });
const SEED = { draw: () => ({ faces: [4], proof: { algorithm: 'any', commitment: 'any', index: 0 } }) };

const sceneOf = (records, stage = {}) =>
  new Scene({
    records: new Map(records.map((record) => [record.id, record])),
    dice: new DiceCup(SEED),
    sight: ALL_SEEING,
    publicSight: ALL_SEEING,
    newId: () => '',
    transcript: newTranscript(),
    ...stage,
  });

test('a record that is gone is not found, and asking for one that was not loaded throws', () => {
  const scene = sceneOf([character('here'), character('undone', { removed: true })], {
    isAbsent: (id) => id === 'never',
  });
  expect(['here', 'undone', 'never'].map((id) => scene.find('character', id)?.id)).toEqual([
    'here',
    undefined,
    undefined,
  ]);
  expect(() => scene.find('character', 'elsewhere')).toThrow(/elsewhere was not loaded/);
});

test('with room for two, a third character is refused, or stays away if the rule has rolled', () => {
  const scene = sceneOf([], { room: () => 2 });
  expect(() => scene.requireRoomForCharacters(3)).toThrow(Refusal);
  scene.addCharacter(character('first'));
  scene.roll('CHECK', 1, 6);
  const made = scene.madeBy(() => ['second', 'third'].forEach((id) => scene.addCharacterIfRoom(character(id))));
  expect(made.map(({ id }) => id)).toEqual(['second']);
});

test.each([
  ['making a character', (scene) => scene.addCharacter(character('new'))],
  ['a credit', (scene) => scene.post(character('rich'), 'coins', 1, 'Found')],
])('%s, which could be refused, fails after a server roll however far the limit is', (_, step) => {
  const scene = sceneOf([]);
  scene.dice.enter([{ purpose: 'CHECK', faces: [3] }]);
  scene.roll('CHECK', 1, 6);
  step(scene);
  scene.roll('CHECK', 1, 6);
  expect(() => step(scene)).toThrow(/must come before the server's first roll/);
});

test('the server may weigh a summons for a combatant after it has rolled', () => {
  const scene = sceneOf([]);
  scene.roll('CHECK', 1, 6);
  expect(() => scene.asPlayer(null, () => scene.requireRoomForCharacters(1))).not.toThrow();
  expect(() => scene.requireRoomForCharacters(1)).toThrow(/must come before the server's first roll/);
});
