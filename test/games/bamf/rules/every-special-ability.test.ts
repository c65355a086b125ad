import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { automationOf } from '../../../../api/games/bamf/rules/automation/automation-of';
import { amountsIn, handlingOf } from '../../../../api/games/bamf/rules/automation/summary';
import { ZOMBIE } from '../../../../api/games/bamf/rules/catalog/monsters';
import { SPECIAL_ABILITIES } from '../../../../api/games/bamf/rules/catalog/special-abilities';
import { addExtra, creatureSheet } from '../../../../api/games/bamf/rules/creatures/creature';
import { beginEffect } from '../../../../api/games/bamf/rules/effects/course';
import { LATENT_STATUSES } from '../../../../api/games/bamf/rules/effects/workings';
import { rollLatent } from '../../../../api/games/bamf/rules/special-abilities/activation';
import { answerQuestion } from '../../../../api/games/bamf/rules/special-abilities/answering';
import { latentWith } from '../../../../api/games/bamf/rules/special-abilities/latents';
import { charactersOf, stateOf, withAbilities } from '../../../support/rules/abilities';

// Appendix C at a rating of 45, which is four columns cheaper, and a Power of 61. Durations are in minutes.
// The last cell is what a use leaves on the user's sheet: "=" for a state of the ability's own name.
const APPENDIX = `
Armor                                    | M | IV   | J  5 |           | 1     | soak 4               | =
Bilocation                               | M | VI   | T 22 |           | 10    |                      | =
Cast spells through projected image      | I | I    | D  2 |           | 1     |                      | =
Cause Vessel to Fly                      | M | XIII | N  9 | touch     | 60    | speed 31             | =
Cause Vessel to Fly, Restricted          | M | XIII | L  7 | touch     | 60    | speed 31             | =
Change Surroundings, gas                 | M | X    | M  8 | self      | 60    | radius 15            | =
Change Surroundings, non-gas             | M | X    | Q 14 | self      | 60    | radius 15            | =
Channel Spirit                           | M | VII  | I  4 | sight     | 10    |                      | =
Clairaudience                            | M | VII  | I  4 | 45 miles  | 10    |                      | =
Clairvoyance                             | M | VII  | I  4 | 45 miles  | 10    |                      | =
Command Animal or Bird                   | M | XI   | L  7 | earshot   | 60    | creatures 4          | =
Confusion                                | M | XI   | M  8 | 45 feet   | 1     |                      | =
Control Undead                           | M | III  | J  5 | sight     | 10    |                      | =
Create Breathable Atmosphere and Gravity | M | X    | J  5 | self      | 60    |                      | =
Create Holy Water                        | M | XII  | G  3 | touch     |       | water 1              |
Create Undead                            | I | III  | T 22 | 45 feet   | 40320 |                      |
Create Wisps                             | I | III  | I  4 | 45 feet   | 5760  |                      |
Cure Wounds                              | I | IV   | F  3 | touch     |       |                      |
Detect Bamf Sphere Activity              | L |      |      | 45 miles  |       |                      |
Detect Evil                              | M | VIII | G  3 | 45 feet   | 1     |                      | =
Detect Invisibility                      | M | VIII | G  3 | sight     | 1     |                      | =
Detect Spirit Residual                   | M | VIII | G  3 | 45 feet   | 1     | oldest trace 45      | =
Eidetic Memory                           | L |      |      |           |       |                      |
Evasive Maneuvers                        | I | V    | G  3 |           | 1/3   |                      | =
Find a Familiar                          | I | XI   | ALL  |           | 1440  |                      | Bonding with a familiar
Flight                                   | M | XIII | L  7 |           | 10    | load 135, speed 12   | =
Fog Weave                                | I | III  | K  6 | 45 feet   | 45    | radius 45            | Gathering fog
Gain Abilities of an Animal              | M | XI   | N  9 |           | 60    |                      | =
Gem Spell Storage                        | I | I    | O 10 | touch     |       |                      | Image Projection in a gem
Guidance                                 | I | V    | ANY  |           | 1     |                      | =
Hand glow                                | M | IV   | C  1 |           | 60    |                      | =
Hold Person Immobile                     | I | XI   | O 10 | 45 feet   |       |                      |
Holy Strike                              | I | XII  | R 16 | 45 feet   |       | damage 5, radius 30  |
Hyper-speed                              | I | V    | G  3 |           | 1/3   |                      | =
Ignored by Spirit Creatures              | L |      |      | sight     |       |                      |
Image Projection                         | M | I    | M  8 | 45 yards  | 10    |                      | =
Immunity to Aging                        | L |      |      |           |       |                      |
Immunity to Toxins and Poisons           | L |      |      |           |       |                      |
Impart Energy                            | I | IV   | A  1 | touch     |       | most TAL 4           |
Invisibility                             | M | XIV  | O 10 |           | 10    |                      | =
Invisibility to Undead                   | L |      |      | sight     |       |                      |
Invoke Harmful Energy                    | I | IV   | L  7 | 45 feet   |       |                      |
Invoke Helpful Energy                    | I | IV   | K  6 | self      | 1     | soak 45              | Barrier
Leave the Body                           | I | VIII | P 12 |           |       |                      | =
Lightning Strike                         | I | V    | D  2 |           |       |                      |
Locate Object                            | M | VIII | G  3 | 45 yards  | 1     |                      | =
Lock/Unlock                              | I | IX   | G  3 | 45 feet   |       | locks 2              |
Major Abjuration                         | I | VI   | R 16 | 45 yards  |       |                      |
Major Divination                         | M | VIII | P 12 | 45 miles  | 10    |                      | =
Malleability                             | M | II   | N  9 |           | 10    | soak 2               | =
Minor Abjuration                         | I | VI   | M  8 | 45 feet   |       |                      |
Minor Divination                         | M | VIII | L  7 | 450 yards | 10    |                      | =
Minor Illusion                           | M | XIV  | J  5 | 45 yards  | 10    |                      | =
Minor Telekinesis                        | M | IX   | E  2 | 45 feet   | 10    | weight 45            | =
Partial Shapeshifting                    | M | II   | J  5 |           | 10    |                      | =
Permanent Transmutation                  | I | II   | Q 14 | touch     |       | weight 45            |
Regeneration                             | L |      | A  2 |           |       |                      |
Rejuvenation                             | L |      |      |           |       |                      |
Return to Body                           | I | VIII | F  5 | 10 feet   |       |                      |
Shadowport                               | I | VI   | L  7 | 450 yards |       |                      |
Shapeshifting, Limited                   | I | II   | N  9 |           |       |                      | =
Shapeshifting, Return to Normal          | I | II   | F  5 |           |       |                      |
Shapeshifting, Whole Body                | I | II   | Q 14 |           |       |                      | =
Silent Movement                          | M | XIV  | G  3 |           | 10    |                      | =
Smite                                    | I | V    | ANY  |           | 1     |                      | =
Speak with Animal or Bird                | M | XI   | F  3 | earshot   | 10    |                      | =
Speed Reader                             | M | XIV  | F  3 |           | 10    | speed 100            | =
Spirit Shield                            | M | IV   | E  2 |           | 1     |                      | =
Spirit Sword                             | I | IV   | K  6 | 45 feet   | 1     | most dice 4          | =
Spirit Window                            | I | VIII | I  4 | 45 feet   | 2     | side 45              | =
Summon Animal or Bird                    | I | XI   | M  8 | 450 yards | 40    | creatures 4          |
Telekinesis                              | M | IX   | M  8 | 45 yards  | 10    | weight 45            | =
Telepathic Link                          | M | XI   | J  5 | 450 yards | 10    |                      | =
Temporary Transmutation                  | I | II   | I  4 | touch     | 2700  | weight 45            | =`;

const TYPES = { L: 'LATENT', I: 'INSTANTANEOUS', M: 'MAINTAINED' };

const ROWS = APPENDIX.trim()
  .split('\n')
  .map((line) => {
    const [name, type, group, price, range, minutes, sizes, state] = line.split('|').map((cell) => cell.trim());
    const [column, cost] = price.split(/ +/);
    const [count, divisor = 1] = minutes.split('/').map(Number);
    return {
      name,
      type: TYPES[type],
      group: group || null,
      column: column || 'NOTHING',
      cost: cost ? Number(cost) : null,
      range: range || null,
      seconds: (count * 60) / divisor || null,
      sizes,
      state: state === '=' ? name : state,
    };
  });

const SHAPE = { wish: { detail: 'Otter' }, dice: { HEALING: 1 } };

/** What a use needs besides the ability's name, and what it costs beyond the table's price. */
const NEEDS = {
  'Cast spells through projected image': { after: 'Image Projection' },
  'Cause Vessel to Fly, Restricted': { wish: { detail: 'The rug' } },
  Confusion: { aimed: true },
  'Control Undead': { aimed: true },
  'Find a Familiar': { wish: { detail: 'Owl' }, more: 40 },
  'Fog Weave': { lasts: 600 },
  'Gem Spell Storage': { has: 'Image Projection', wish: { detail: 'Opal', subject: 'Image Projection' }, more: 8 },
  Guidance: { wish: { tal: 3 }, more: 3 },
  'Hand glow': { dice: { CHECK: 6 } },
  'Hold Person Immobile': { aimed: true, dice: [{ CONTEST: [9, 9] }, { CONTEST: [1, 1] }] },
  'Holy Strike': { aimed: true },
  'Impart Energy': { aimed: true, wish: { tal: 4 }, more: 4 },
  'Invoke Harmful Energy': { aimed: true, dice: { CHECK: 99 } },
  Malleability: { dice: { HEALING: 1 } },
  'Return to Body': { after: 'Leave the Body' },
  'Shapeshifting, Limited': SHAPE,
  'Shapeshifting, Return to Normal': { after: 'Shapeshifting, Limited' },
  'Shapeshifting, Whole Body': SHAPE,
  Smite: { wish: { tal: 3 }, more: 3 },
};

const having = (...names) =>
  withAbilities(Object.fromEntries(names.filter(Boolean).map((name) => [name, 45])), { scores: { power: 61 } });

test('the table has all 74, each with words of its own', () => {
  expect(ROWS).toHaveLength(74);
  expect(SPECIAL_ABILITIES.map(({ name }) => name).sort()).toEqual(ROWS.map(({ name }) => name).sort());
  expect(new Set(SPECIAL_ABILITIES.map(({ description }) => description)).size).toBe(74);
});

test.each(ROWS)('$name has the book’s figures', ({ name, type, group, column, cost, range, seconds, sizes }) => {
  const [shown] = having(name).sheet().specialAbilities;
  expect(shown).toMatchObject({
    type,
    baseCost: column,
    activationCost: cost,
    upkeepCost: type === 'MAINTAINED' ? Math.ceil(cost / 2) : null,
    range,
    durationSeconds: seconds,
  });
  expect(shown.sizes.map((size) => `${size.name} ${size.amount}`).join(', ')).toBe(sizes);
  expect(SPECIAL_ABILITIES.find((each) => each.name === name).group).toBe(group);
});

// Lightning Strike needs a fight, and has its tests among those of fights.
const ACTIVATED = ROWS.filter(({ name, type }) => type !== 'LATENT' && name !== 'Lightning Strike');

test.each(ACTIVATED)('$name is paid for, and leaves its state', ({ name, type, cost, seconds, state }) => {
  const { after, has = after, aimed, wish, dice = [], more = 0, lasts = seconds } = NEEDS[name] ?? {};
  const { scene, use, sheet } = having(name, has);
  if (after) use({ specialAbility: after, ...NEEDS[after]?.wish }, NEEDS[after]?.dice ?? {});
  const before = sheet();
  const targets = aimed ? [addExtra(scene, 'Zombie', creatureSheet(scene, ZOMBIE))] : [];
  use({ ...wish, targets }, ...[dice].flat());

  const { tal, effects } = sheet();
  expect(before.tal.current - tal.current).toBe((cost ?? 0) + more);
  const upkeepCost = type === 'MAINTAINED' ? Math.ceil(cost / 2) : null;
  expect(effects.filter(({ id }) => !before.effects.some((old) => old.id === id))).toMatchObject(
    state ? [{ name: state, secondsLeft: lasts, upkeepCost }] : [],
  );
});

test.each(ROWS.filter(({ type }) => type === 'LATENT'))(
  '$name is rolled for nothing, and never activated',
  async ({ name }) => {
    const { scene, adequis, use } = having(name);
    for (const CHECK of [45, 46]) rollLatent(scene.willRoll({ CHECK }), adequis, name, 'AVERAGE');
    expect(scene.events.flatMap(({ success }) => success ?? [])).toEqual([true, false]);
    await expect(() => use()).toBeRefused('RULE_VIOLATION', 'specialAbility', /latent/);
    expect(charactersOf(scene).map((each) => stateOf(scene, each))).toMatchObject([{ tal: 40, effects: [] }]);
  },
);

describe('who decides', () => {
  const page = readFileSync(join(__dirname, '../../../../docs/rules/bamf.md'), 'utf8');
  const classes = new Map(
    [...page.matchAll(/^\| `(SERVER|BOTH|GAME_MASTER)` +\|[^|]*\| (.*?) +\|$/gm)].flatMap(([, handling, names]) =>
      names.split('; ').map((name) => [name, handling] as const),
    ),
  );

  test('is what the rulings say, for all 74', () => {
    const found = SPECIAL_ABILITIES.map((each) => [each.name, handlingOf(automationOf(each))]);
    expect(Object.fromEntries(found)).toEqual(Object.fromEntries(classes));
  });

  // The one quart of holy water is the one piece of goods that a use makes.
  const SIZED = SPECIAL_ABILITIES.filter(({ sizes }) => sizes.some(({ name }) => name !== 'water'));

  test.each(SIZED.filter(({ name }) => classes.get(name) === 'SERVER'))(
    '$name asks nobody, and so applies each of its sizes',
    (definition) => {
      const used = amountsIn(automationOf(definition)).flatMap(([, { size, most }]) => [size, most]);
      expect(used).toEqual(expect.arrayContaining(definition.sizes.map(({ name }) => name)));
    },
  );

  const WINS = [{ CONTEST: [1, 1] }, { CONTEST: [9, 9], DURATION: 1 }];
  const FOR_EFFECT = {
    'Command Animal or Bird': { aimed: true },
    Flight: { aimed: true },
    'Hand glow': { dice: { CHECK: 5 } },
    'Hold Person Immobile': { aimed: true, dice: WINS },
    'Invoke Harmful Energy': { aimed: true, dice: { CHECK: 1, DAMAGE: 10 } },
    'Invoke Helpful Energy': { wish: { scaling: [{ option: 'double-width' }] } },
    'Major Abjuration': { aimed: true },
    'Minor Abjuration': { aimed: true },
    'Summon Animal or Bird': { answer: { monster: 'Flitter' } },
  };

  /** All that rules read, which is neither the user's TAL nor a state that is only a name. */
  const figuresOf = (scene) =>
    charactersOf(scene).map(({ archived, sheet: { effects, items, surfaceDamage, deepDamage, talSpent }, extra }) =>
      structuredClone([
        [archived, items, surfaceDamage, deepDamage, extra && talSpent],
        effects.map(({ does }) => does).filter((does) => Object.keys(does).length > 0),
      ]),
    );

  // Confusion's rule is its resistance, and Shadowport's needs positions; each has a test of its own.
  test.each(ACTIVATED.filter(({ name }) => name !== 'Shadowport' && name !== 'Confusion'))(
    '$name changes what rules read, asks with its figures, or both',
    ({ name, range, sizes }) => {
      const { after, has = after, aimed, wish, dice = [], answer = {} } = FOR_EFFECT[name] ?? NEEDS[name] ?? {};
      const { scene, adequis, use, sheet } = having(name, has);
      if (after) use({ specialAbility: after, ...NEEDS[after]?.wish }, NEEDS[after]?.dice ?? {});
      const { specialAbilities } = adequis.sheet;
      const zombie = addExtra(scene, 'Zombie', { ...creatureSheet(scene, ZOMBIE), specialAbilities, talSpent: 9 });
      beginEffect(scene, zombie, { name: 'A summons', does: { statuses: ['SUMMONED'] } });
      Object.assign(adequis.sheet, { surfaceDamage: 5, questions: [] });
      const before = figuresOf(scene);
      use({ ...wish, targets: aimed ? [zombie] : [] }, ...[dice].flat());

      const [question] = sheet().questions;
      if (question?.waits) answerQuestion(scene, adequis, question.id, { granted: true, ...answer });
      const applied = !isDeepStrictEqual(figuresOf(scene), before);
      const found = question ? (applied ? 'BOTH' : 'GAME_MASTER') : applied ? 'SERVER' : 'nothing';
      expect(found).toBe(classes.get(name));
      const owed = [...(sizes ? sizes.split(', ') : []), ...(/^\d/.test(range) ? [`range ${parseInt(range)}`] : [])];
      const stated = question?.figures.map((each) => `${each.name} ${each.amount}`);
      expect(question ? owed.filter((figure) => !stated.includes(figure)) : []).toEqual([]);
    },
  );

  test.each(ROWS.filter(({ type }) => type === 'LATENT'))('$name gives a status, or asks on a roll', ({ name }) => {
    const { scene, adequis, sheet } = having(name);
    rollLatent(scene.willRoll({ CHECK: 1 }), adequis, name, 'AVERAGE');
    const gives = LATENT_STATUSES.some((status) => latentWith(scene, adequis.sheet, status));
    expect([gives, sheet().questions.length]).toEqual(classes.get(name) === 'SERVER' ? [true, 0] : [false, 1]);
  });
});
