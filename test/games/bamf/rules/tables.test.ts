import { ABILITY_SETS } from '../../../../api/games/bamf/rules/catalog/ability-sets';
import { ARMOR, WEIGHT_MODIFIER } from '../../../../api/games/bamf/rules/catalog/armor';
import { SHIELDS } from '../../../../api/games/bamf/rules/catalog/shields';
import { SKILLS } from '../../../../api/games/bamf/rules/catalog/skills';
import { SPECIAL_ABILITIES } from '../../../../api/games/bamf/rules/catalog/special-abilities';
import { speedModifier, WEAPONS } from '../../../../api/games/bamf/rules/catalog/weapons';
import { attackChart, categoryOf } from '../../../../api/games/bamf/rules/combat/attack-chart';
import { bandAt } from '../../../../api/games/bamf/rules/combat/range';
import { precision } from '../../../../api/games/bamf/rules/combat/wielding';
import { TAL_LINE } from '../../../../api/games/bamf/rules/special-abilities/tal-line';
import { matching } from '../../../../api/kernel/rules/text/names';

const named = (catalog, wanted) => catalog.find(({ name }) => name === wanted);
const distinct = (entries, field) => new Set(entries.map((entry) => entry[field])).size;

describe('the attack chart', () => {
  // Skill, then the rolls for a critical and for categories 5 to 1. S is the skill itself.
  const ROWS = `
  01-04   -       -       -       -       -       01-S
  05-09   -       01      02      03      04      05-S
  10-14   01      02      03      04      05-06   07-S
  15-19   01      02      03      04      05-10   11-S
  20-24   01      02      03      04      05-15   16-S
  25-29   01      02      03      04-05   06-20   21-S
  30-34   01      02      03      04-10   11-25   26-S
  35-39   01      02      03      04-15   16-30   31-S
  40-44   01      02      03-05   06-20   21-35   36-S
  45-49   01      02      03-10   11-25   26-40   41-S
  50-54   01      02      03-15   16-30   31-45   46-S
  55-59   01      02-05   06-20   21-35   36-50   51-S
  60-64   01      02-10   11-25   26-40   41-55   56-S
  65-69   01      02-15   16-30   31-45   46-60   61-S
  70-74   01      02-20   21-35   36-50   51-65   66-S
  75-79   01      02-25   26-40   41-55   56-70   71-S
  80-84   01      02-30   31-45   46-60   61-75   76-S
  85-89   01      02-35   36-50   51-65   66-80   81-S
  90-94   01      02-40   41-55   56-70   71-85   86-S
  95-99   01-05   06-45   46-60   61-75   76-90   91-S
  00      01-10   11-50   51-65   66-80   81-95   96-99`
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/ +/));

  function span(cell, skill = 0) {
    const [from, to = from] = cell.split('-').map((end) => (end === 'S' ? skill : Number(end) || 100));
    return { from, to };
  }

  test.each(ROWS)('at skill %s, every roll scores as printed', (skills, ...cells) => {
    const rolls = Array.from({ length: 100 }, (_, index) => index + 1);
    for (let skill = span(skills).from; skill <= span(skills).to; skill++) {
      const bands = cells.flatMap((cell, index) => (cell === '-' ? [] : { category: 6 - index, ...span(cell, skill) }));
      expect(attackChart(skill)).toEqual(bands);
      expect(rolls.map((roll) => categoryOf(skill, roll))).toEqual(
        rolls.map((roll) => bands.find(({ from, to }) => from <= roll && roll <= to)?.category ?? 0),
      );
    }
  });

  // prettier-ignore
  test.each([
    [45, 6, 4], [37, 45, 0], [45, 76, 0], [44, 9, 3], [44, 1, 6], [42, 61, 0], [42, 8, 3], [42, 36, 1],
    [47, 54, 0], [47, 17, 3], [47, 67, 0], [47, 86, 0], [47, 2, 5], [42, 87, 0], [47, 81, 0], [35, 3, 4],
  ])('Appendix G: skill %i rolls %i for category %i', (skill, roll, category) => {
    expect(categoryOf(skill, roll)).toBe(category);
  });

  test('a roll that penalties push past 100 misses at any skill', () => {
    expect(categoryOf(100, 105)).toBe(0);
  });
});

describe('weapon skill', () => {
  // prettier-ignore
  test.each([[1, 19, 2], [20, 39, 1], [40, 59, 0], [60, 79, -1], [80, 99, -2], [100, 100, -3]])(
    'from %i to %i changes the time of a blow by %i',
    (from, to, segments) => {
      expect([from, to].map(speedModifier)).toEqual([segments, segments]);
    },
  );

  // prettier-ignore
  test.each([[1, 75, 0], [76, 90, 1], [91, 99, 2], [100, 100, 3]])('from %i to %i gives precision %i', (from, to, points) => {
    expect([from, to].map(precision)).toEqual([points, points]);
  });
});

describe('Appendix A', () => {
  test('melee weapons have their speed and damage', () => {
    const melee = WEAPONS.filter(({ kind }) => kind === 'MELEE' || kind === 'THROWN');
    expect(Object.fromEntries(melee.map(({ name, speed, damage }) => [name, [speed, damage]]))).toEqual({
      'Bastard Sword': [8, 4],
      'Battle Axe (Fantasy)': [8, 5],
      'Battle Axe (Historical)': [6, 4],
      Cutlass: [4, 3],
      Dagger: [2, 1],
      Darts: [2, 1],
      Falchion: [4, 3],
      "Footman's Flail": [8, 4],
      'Hand Axe': [4, 2],
      'Hand-and-a-half sword': [6, 4],
      "Horseman's Flail": [6, 2],
      Katana: [6, 4],
      Knives: [2, 1],
      'Lead Pipe': [6, 2],
      'Long Sword': [6, 4],
      Mace: [6, 3],
      'Morning Star': [6, 3],
      Nunchaku: [4, 2],
      'Police Baton': [6, 2],
      Rapier: [4, 2],
      Sai: [4, 2],
      Scimitar: [6, 4],
      'Short Sword': [4, 2],
      Shuriken: [2, 1],
      Spear: [6, 2],
      Staff: [6, 3],
      Sword: [6, 3],
      Tonfa: [6, 2],
      'Two-handed sword': [8, 5],
      Wakizashi: [4, 3],
      'Wooden Stake': [4, 1],
    });
  });

  test.each([
    ['Crossbow', 4, 2, 15, [4, 7, 20, 30]],
    ['Longbow', 3, 0, 4, [4, 7, 20, 30]],
    ['Shortbow', 2, 0, 3, [4, 7, 20, 30]],
    ['Small caliber handgun', 3, 0, 3, [2, 5, 15, 25]],
    ['Large caliber handgun', 6, 4, 3, [6, 10, 25, 40]],
    ['Small caliber rifle', 4, 1, 3, [8, 50, 150, 250]],
    ['Medium caliber rifle', 6, 4, 3, [10, 65, 200, 400]],
    ['Large caliber rifle', 8, 9, 3, [15, 100, 350, 600]],
    ['Shotgun, small gauge', 3, 0, 5, [3, 5, 7, 10]],
    ['Shotgun, large gauge', 6, 2, 5, [3, 5, 7, 10]],
    ['Shotgun slug', 8, 7, 5, [3, 5, 7, 10]],
  ])(
    '%s: damage %i, piercing %i, rate of fire %i, ranges %j',
    (name, damage, piercing, speed, [pointBlank, short, medium, long]) => {
      expect(named(WEAPONS, name)).toMatchObject({
        damage,
        piercing,
        speed,
        ranges: { pointBlank, short, medium, long },
      });
    },
  );

  test('knuckles add 1 or 2 to a punch', () => {
    expect(WEAPONS.filter(({ kind }) => kind === 'KNUCKLES').map(({ name, damage }) => [name, damage])).toEqual([
      ['Brass Knuckles', 1],
      ['Spiked Knuckles', 2],
    ]);
  });

  test('there are 33 melee weapons, 3 bows, 8 firearms and the grenade', () => {
    expect(WEAPONS).toHaveLength(33 + 3 + 8 + 1);
    expect(named(WEAPONS, 'Fragmentation Grenade')).toMatchObject({ kind: 'GRENADE', damage: 5 });
  });

  // prettier-ignore
  test.each([
    [6, 'POINT_BLANK'], [6.01, 'SHORT'], [15, 'SHORT'], [16, 'MEDIUM'], [45, 'MEDIUM'], [46, 'LONG'], [75, 'LONG'],
    [76, 'MAXIMUM'], [150, 'MAXIMUM'], [151, null], [null, 'SHORT'],
  ])('with ranges of 2, 5, 15 and 25 yards, %p feet is %p', (feet, band) => {
    expect(bandAt({ pointBlank: 2, short: 5, medium: 15, long: 25 }, feet)).toBe(band);
  });
});

test('Appendix B: a shield has its soak, its weight, and the rolls on which it blocks and soaks', () => {
  expect(
    SHIELDS.map(({ name, soak, weight, blocks, soaks }) => [name, soak, WEIGHT_MODIFIER[weight], blocks, soaks]),
  ).toEqual([
    ['Buckler', 1, 0, 3, 10],
    ['Small Shield', 2, -1, 5, 15],
    ['Medium Shield', 3, -1, 10, 30],
    ['Body Shield', 4, -3, 15, 45],
    ['Riot Shield', 5, -5, 20, 60],
  ]);
});

test('Appendix B: armor has its soak and slows by its weight', () => {
  expect(ARMOR.map(({ name, soak, weight }) => [name, soak, WEIGHT_MODIFIER[weight]])).toEqual([
    ['Chain Mail', 6, -3],
    ['Clothes', 0, 0],
    ['Flak jacket', 4, -3],
    ['Full Plate Mail', 10, -5],
    ['Kevlar', 9, -3],
    ['Leather', 3, -1],
    ['Padded', 2, -1],
    ['Plate Mail', 8, -5],
    ['Scale Mail', 6, -3],
    ['Studded Leather', 4, -1],
  ]);
});

describe('Appendix C', () => {
  test('there are 35 maintained abilities, 31 instantaneous and 8 latent, and all but the latent are in 14 groups', () => {
    const ofType = (wanted) => SPECIAL_ABILITIES.filter(({ type }) => type === wanted);
    expect(['MAINTAINED', 'INSTANTANEOUS', 'LATENT'].map((type) => ofType(type).length)).toEqual([35, 31, 8]);
    expect(SPECIAL_ABILITIES.filter(({ group }) => group === null)).toEqual(ofType('LATENT'));
    expect(
      distinct(
        SPECIAL_ABILITIES.filter(({ group }) => group),
        'group',
      ),
    ).toBe(14);
  });

  test.each([
    [2, ['Impart Energy', 'Regeneration']],
    [3, ['Hand glow']],
    [4, ['Cast spells through projected image', 'Lightning Strike', 'Minor Telekinesis', 'Spirit Shield']],
    [
      5,
      ['Cure Wounds', 'Return to Body', 'Shapeshifting, Return to Normal', 'Speak with Animal or Bird', 'Speed Reader'],
    ],
    [
      6,
      [
        'Create Holy Water',
        'Detect Evil',
        'Detect Invisibility',
        'Detect Spirit Residual',
        'Evasive Maneuvers',
        'Hyper-speed',
        'Locate Object',
        'Lock/Unlock',
        'Silent Movement',
      ],
    ],
    [
      8,
      ['Clairaudience', 'Clairvoyance', 'Channel Spirit', 'Create Wisps', 'Spirit Window', 'Temporary Transmutation'],
    ],
    [
      9,
      [
        'Armor',
        'Control Undead',
        'Create Breathable Atmosphere and Gravity',
        'Minor Illusion',
        'Partial Shapeshifting',
        'Telepathic Link',
      ],
    ],
    [10, ['Fog Weave', 'Invoke Helpful Energy', 'Spirit Sword']],
    [
      12,
      [
        'Command Animal or Bird',
        'Flight',
        'Invoke Harmful Energy',
        'Minor Divination',
        'Shadowport',
        'Cause Vessel to Fly, Restricted',
      ],
    ],
    [
      14,
      [
        'Change Surroundings, gas',
        'Confusion',
        'Image Projection',
        'Minor Abjuration',
        'Summon Animal or Bird',
        'Telekinesis',
      ],
    ],
    [16, ['Cause Vessel to Fly', 'Gain Abilities of an Animal', 'Malleability', 'Shapeshifting, Limited']],
    [19, ['Gem Spell Storage', 'Hold Person Immobile', 'Invisibility']],
    [22, ['Leave the Body', 'Major Divination']],
    [26, ['Change Surroundings, non-gas', 'Permanent Transmutation', 'Shapeshifting, Whole Body']],
    [30, ['Holy Strike', 'Major Abjuration']],
    [40, ['Bilocation', 'Create Undead']],
    ['ALL', ['Find a Familiar']],
    ['ANY', ['Guidance', 'Smite']],
    [
      'NOTHING',
      [
        'Detect Bamf Sphere Activity',
        'Eidetic Memory',
        'Ignored by Spirit Creatures',
        'Immunity to Aging',
        'Immunity to Toxins and Poisons',
        'Invisibility to Undead',
        'Rejuvenation',
      ],
    ],
  ])('the abilities whose base cost is %s', (price, names) => {
    const priced = SPECIAL_ABILITIES.filter(({ cost }) => (TAL_LINE[cost] ?? cost) === price);
    expect(priced.map(({ name }) => name).sort()).toEqual(names.toSorted());
  });

  test('three costs are constant', () => {
    expect(SPECIAL_ABILITIES.filter(({ constant }) => constant).map(({ name }) => name)).toEqual([
      'Regeneration',
      'Return to Body',
      'Shapeshifting, Return to Normal',
    ]);
  });
});

describe('Appendix D', () => {
  test('260 skills under 251 names stand in 21 categories', () => {
    expect(['key', 'name', 'category'].map((field) => distinct(SKILLS, field))).toEqual([260, 251, 21]);
  });

  test.each([
    ['Writing', 'intelligence'],
    ['Typing', 'agility'],
    ['Dog sledding', 'endurance'],
    ['Falconry', 'charisma'],
    ['Trapping', 'intelligence'],
    ['Bribery', 'charisma'],
    ['Tumbling', 'agility'],
    ['Pistol marksmanship', 'agility'],
  ])('%s is governed by %s', (name, ability) => {
    expect(named(SKILLS, name).ability).toBe(ability);
  });

  test('every skill is governed by a score of the three sets', () => {
    const scores = ABILITY_SETS.flatMap(({ abilities }) => abilities.map(({ key }) => key));
    expect(scores).toHaveLength(12);
    expect(SKILLS.filter(({ ability }) => !scores.includes(ability))).toEqual([]);
  });
});

test.each(Object.entries({ ARMOR, SKILLS, SPECIAL_ABILITIES, WEAPONS }))(
  'in %s, a key finds its entry alone',
  (_, catalog) => {
    for (const entry of catalog) expect(matching(catalog, entry.key)).toEqual([entry]);
  },
);
