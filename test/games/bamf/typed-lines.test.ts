// Each sample line of the manual is typed, and must be told back as what it says.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../support/server';
import { mutate, roll } from '../../support/table';
import { MAGE, seated, SWORDSMAN } from './seated';

const MIRELA = {
  ...MAGE,
  skills: { Stealth: 50, 'Martial Arts': 90 },
  weapons: [{ weapon: 'Long Sword' }],
  items: [
    { item: 'Dagger', quantity: 5 },
    { item: 'Arrows', type: 'GEAR', quantity: 9 },
  ],
};
const FIREBALL = 'cast invoke harmful energy more damage 2 at bran named Fireball';
const MISSES = { rolls: [roll('CHECK', 1), roll('CHECK', 100)] };

/** A row is a line, what it must be told as, and any lines that come first. A game master's begin with `GM`. */
const IN_THE_MAKING = [
  ['create Ann', /Ann/],
  ['set strength to 70', /Tam/],
  ['roll scores', /Strength/],
  ['learn stealth 60', /Tam/],
  ['take long sword', /Tam/],
  ['choose cure wounds', /Tam/],
  ['submit', /Tam/, 'roll scores'],
];

const AT_LEISURE = [
  ['roll stealth difficult', /checks Stealth.*\+30 difficult/],
  ['roll strength', /Strength/],
  ['roll 2d6+1 for the lock', /the lock/],
  ['contest strength with bran', /Bran/],
  ['GM perception for everyone in secret', /to notice something, for the group/],
  ['use cure wounds on bran', /Cure Wounds/],
  [FIREBALL, /Invoke Harmful Energy/],
  ['cast fireball at bran', /Invoke Harmful Energy/],
  ['give 3 daggers to bran', /3 .*Dagger/],
  ['give 3 arrows to bran', /3 .*Arrows/],
  ['equip dagger', /Dagger/],
  ['put away dagger', /Dagger/, 'equip dagger'],
  ['drop dagger', /Dagger/],
  ['improve stealth', /Stealth/],
  ['improve strength', /Strength/],
  ['buy knack slot', /knack/],
  ['learn martial attack', /Martial Attack/],
  ['GM award 3 to mirela for the bluff', /Mirela 3 plus points \(the bluff\)/],
  ['GM award everyone 2', /Mirela 2 plus points[^]*Bran 2 plus points/],
  ['GM rate session for everyone story good', /Mirela[^]*Bran/],
  ['GM take back the bluff', /3 plus points.*Mirela|Mirela.*3 plus points/, 'GM award 3 to mirela for the bluff'],
  ['GM deduct 1 from bran', /1 plus point/],
  ['GM grant 3 daggers to mirela', /3 .*Dagger/],
  ['GM damage bran 4 surface from a fall', /a fall/],
  ['GM afflict bran penalty 10 with Fever', /Fever/],
  ['GM heal bran', /Bran/],
  ['GM Bran: set tal 5', /Bran/],
  ['GM Bran: set trips 4', /Bran/],
  ['GM Mirela: trade dagger with bran for long sword', /Dagger[^]*Long Sword/],
  ['GM sleep 8 hours except bran working hard', /8 hours/],
  ['GM rest a week', /7 days|1 week/],
  ['GM wait 10 minutes', /10 minutes/],
  ['GM travel everyone to Barsoom', /Barsoom/],
  ['GM start fight bran against 2 zombies 30 feet', /Zombie 2/],
];

const AMONG_TWO = [
  ['attack zombie 2 with my sword', /run 16.\d+ feet[^]*goes for Zombie 2 with Long Sword/],
  ['cast fireball at zombie 2', /activate Invoke Harmful Energy/],
  ['use cure wounds on bran', /activate Cure Wounds/],
  ['move to zombie 1', /move 1 feet/],
  ['run away from zombie 1 20 feet', /run 20 feet/],
  ['move to point x 10 y 5', /move 11.18 feet/],
  ['flee', /sets out to flee/],
  ['defend', /only defends/],
  ['draw dagger', /draw Dagger/],
  ['spend 3 segments to bar the door', /bar the door, by segment 4/],
  ['hold', /Mirela holds/],
  ['pass', /wait, by segment 2/],
  ['surrender', /surrender/],
  ['abort', /breaks off/, 'flee'],
  ['snap defend', /for a snap action/, 'flee', 'abort', 'GM spend 5 segments to groan'],
  ['lightning strike zombie 1', /Lightning Strike/],
  ['pause at every deed', /at every deed/],
  ['carry on', /carries on/, 'hold', 'GM Zombie 1: attack mirela'],
  ['GM attack mirela and bran', /for Mirela[^]*for Bran/],
  ['GM Zombie 1: switch to bran', /turn on Bran/, 'GM attack mirela'],
  ['GM add 2 wisps to foes', /Wisp 2/],
  ['GM mark bran as prone', /Bran/],
  ['GM remove wisp 1', /takes Wisp 1 out/, 'GM add 2 wisps to foes'],
  ['GM withdraw foes', /Zombie 1 has fled/],
];

const AGAINST_ONE = [
  ['attack zombie with power 2', /goes for Zombie with bare hands/],
  ['attack zombie cautious', /fights cautiously[^]*goes for Zombie/],
];

const AFTER_A_SHOT = [['reload', /reload Large caliber handgun/]];

const bare = (line) => line.replace(/^GM /, '');

function typing(rows, stage) {
  let table;
  beforeAll(async () => {
    table = await stage();
  });
  test.each(rows.map(([line, told, ...first]) => [line, told, first]))('%s', async (line, told, first) => {
    const { gm, pat, campaignId } = table;
    const entries = [];
    try {
      for (const each of [...first, line]) {
        const input = { campaignId, text: bare(each) };
        const client = each === input.text ? pat : gm;
        entries.unshift((await mutate(client, 'performText', input, 'entry { id events { text } }')).entry);
      }
      expect(entries[0].events.map(({ text }) => text).join('\n')).toMatch(told);
    } finally {
      for (const { id } of entries) await mutate(gm, 'undoEntry', { entryId: id });
    }
  });
}

async function party() {
  const table = await seated({ Mirela: MIRELA, Bran: SWORDSMAN });
  await table.say(table.pat, FIREBALL, MISSES);
  for (const line of ['rest a week', 'award everyone 30']) await table.say(table.gm, line);
  return table;
}

/** Mirela and the first zombie decide on segment 1. */
function fight(table, ...places) {
  const [mirela, bran] = table.people;
  return table.fight(
    [{ characterId: mirela.id, position: { x: 0, y: 0 } }],
    [{ characterId: bran.id, position: { x: 2, y: 2 } }],
    ...places.map((position, index) => [
      {
        monster: 'Zombie',
        position,
        ...(places.length > 1 && { name: `Zombie ${index + 1}` }),
        ...(index === 0 && { rolls: [roll('INITIATIVE', 1)] }),
      },
    ]),
  );
}

describe('in the making of a character', () => {
  typing(IN_THE_MAKING, async () => {
    const table = await seated({});
    await table.say(table.pat, 'create Tam');
    return table;
  });
});

describe('at leisure', () => {
  typing(AT_LEISURE, party);
});

describe('among two zombies', () => {
  typing(AMONG_TWO, async () => {
    const table = await party();
    await fight(table, { x: 5, y: 0 }, { x: 20, y: 5 });
    return table;
  });
});

describe('against one zombie', () => {
  typing(AGAINST_ONE, async () => {
    const table = await seated({ Mirela: { skills: MIRELA.skills }, Bran: SWORDSMAN });
    for (const move of ['martial attack', 'trick attack', 'martial attack II', 'power attack'])
      await table.say(table.pat, `learn ${move}`);
    await fight(table, { x: 5, y: 0 });
    return table;
  });
});

describe('after a shot', () => {
  typing(AFTER_A_SHOT, async () => {
    const table = await seated({ Mirela: { weapons: [{ weapon: 'Large caliber handgun' }] } });
    const [{ id: characterId, bamf }] = table.people;
    await mutate(table.gm, 'updateBamfItem', { characterId, itemId: bamf.weapons[0].id, figures: { magazine: 6 } });
    await table.fight([{ characterId }], [{ monster: 'Zombie' }]);
    await table.say(table.pat, 'shoot zombie', { rolls: [roll('ATTACK', 100)] });
    return table;
  });
});

test.each(['bamf.md', 'bamf-combat.md'])('no sample line of %s is left out', (page) => {
  const [, section] = /## Typed lines\n([^]*?)\n## /.exec(readFileSync(join(ROOT, 'docs/rules', page), 'utf8'));
  const rows = section.split('\n').filter((row) => row.startsWith('|'));
  const samples = [...rows.join().matchAll(/`([^`]+)`/g)].map(([, line]) => line);
  const typed = [IN_THE_MAKING, AT_LEISURE, AMONG_TWO, AGAINST_ONE, AFTER_A_SHOT].flat().map(([line]) => bare(line));
  expect(samples.length).toBeGreaterThan(20);
  expect(typed).toEqual(expect.arrayContaining(samples));
});
