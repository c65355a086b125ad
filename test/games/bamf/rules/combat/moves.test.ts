import { takeHold } from '../../../../../api/games/bamf/rules/combat/holds';
import { switchTarget } from '../../../../../api/games/bamf/rules/combat/reactions';
import { beginEffect } from '../../../../../api/games/bamf/rules/effects/course';
import { weaponsOf } from '../../../../../api/games/bamf/rules/items/item';
import { duel, knowing } from '../../../../support/rules/duel';
import { stance } from '../../../../support/rules/fight';
import { SPECTATOR } from '../../../../support/rules/scene';

// Unless a scene says otherwise, a punch is rated 1, nobody evades, and a contest roll is 80.

const SWORD = { weapons: { 'Long Sword': 50 } };
const MISSES = { ATTACK: 100 };
const contest = (challenger, defender) => [{ CONTEST: challenger }, { CONTEST: defender }];
const WINS = contest([1, 1], [9, 9]);
const LOSES = contest([9, 9], [1, 1]);

describe('a martial artist', () => {
  test('keeps attacks back as defenses, at 20 on the roll and with no doubling of their own', () => {
    const { fight, ana, bo, blows, turnOf } = duel(knowing(35, 'Martial Attack'), { art: 50 });
    fight.attack(ana, bo, { stance: stance('GUARDED', { way: 'BLOCK' }) });
    turnOf(bo).attack(bo, ana).advance({ ATTACK: 10, DEFENSE: 10 }, { ATTACK: 30 });
    expect(blows()).toMatchObject([
      { segment: 2, rolledCategory: 4, defense: { way: 'BLOCK', roll: { total: 30 }, category: 2 }, category: 2 },
      { segment: 3, rolls: [{ total: 30 }], category: 2 },
    ]);
    expect(fight.of(ana).defensesLeft).toBe(0);
  });

  test.each(['NERVE_STRIKE', 'TRICK_ATTACK', 'CHOKE', 'DISARM', 'FEINT', 'THROW'])(
    'has no %s without learning it',
    async (technique) => {
      const { fight, ana, bo } = duel(knowing(35, 'Martial Attack'), {});
      await expect(() => fight.attack(ana, bo, { technique })).toBeRefused(
        'RULE_VIOLATION',
        'action.attack.technique',
        /does not have/,
      );
    },
  );

  test('does not announce a move to those who cannot read the sheet', () => {
    const { scene, fight, ana, bo } = duel(knowing(50, 'Trick Attack'), {});
    fight.attack(ana, bo, { technique: 'TRICK_ATTACK' });
    expect(scene.told()).toContain('(Trick Attack)');
    expect(scene.told(SPECTATOR)).toBe('Segment 0: Ana goes for Bo with bare hands, to strike on segment 2.');
  });
});

describe('Weapon Use', () => {
  const moves = [{ move: 'Weapon Use', weapon: 'Staff' }, 'Nerve Strike'];

  test('adds the Strength aptitude to the weapon, and lets it work with moves', () => {
    const { fight, ana, bo, blows } = duel({ art: 50, moves, weapons: { Staff: 50 }, scores: { strength: 60 } }, {});
    fight.attack(ana, bo, { technique: 'NERVE_STRIKE' }).advance({ ATTACK: 20 });
    expect(blows()).toMatchObject([{ weapon: 'Staff', category: 2, damage: (3 + 2) * 2 }]);
  });

  test('is for that weapon alone', async () => {
    const { fight, ana, bo } = duel({ art: 50, moves, ...SWORD }, {});
    await expect(() => fight.attack(ana, bo, { technique: 'NERVE_STRIKE' })).toBeRefused(
      'RULE_VIOLATION',
      'action.attack',
      /Weapon Use for Long Sword/,
    );
  });
});

test.each([
  ['Martial Attack', knowing(35, 'Martial Attack'), 2],
  ['Martial Attack II', knowing(75, 'Martial Attack II'), 2],
  ['Speed', knowing(90, 'Speed'), 2],
  ['Martial Attack III', knowing(100, 'Martial Attack III'), 2],
  ['all four', knowing(100, 'Martial Attack III', 'Martial Attack', 'Trick Attack', 'Martial Attack II', 'Speed'), 5],
])('%s: more attacks, with bare hands only', async (_, artist, times) => {
  const { fight, ana, bo, blows } = duel({ ...artist, ...SWORD }, {});
  const attacking = (manner) => () => fight.attack(ana, bo, manner);
  await expect(attacking({ weapon: null, times: times + 1 })).toBeRefused(
    'RULE_VIOLATION',
    undefined,
    `Ana has ${times}.`,
  );
  await expect(attacking({ times: 2 })).toBeRefused('RULE_VIOLATION', undefined, 'Ana has 1.');
  fight.attack(ana, bo, { weapon: null, times }).advance(...Array(times).fill(MISSES));
  expect(blows()).toHaveLength(times);
});

describe('Aggressive Parry', () => {
  const parry = (way, DEFENSE, scores = {}) => {
    const { fight, ana, bo, blows } = duel(
      { ...SWORD, scores },
      { ...knowing(50, 'Aggressive Parry'), scores: { strength: 60, agility: 20 } },
    );
    fight.defending(bo, 'FULL_DEFENSE', { way }).attack(ana, bo).advance({ ATTACK: 10, DEFENSE });
    return blows().slice(1);
  };

  test('a block lands on the attacker for half damage', () => {
    expect(parry('BLOCK', 20)).toMatchObject([{ category: 3, damage: (2 * 3) / 2 }]);
  });

  test('the damage is halved after evasion', () => {
    expect(parry('BLOCK', 20, { agility: 60 })).toMatchObject([{ category: 3 - 1, damage: (2 * 2) / 2 }]);
  });

  test('a failed block or a dodge does nothing', () => {
    expect([parry('BLOCK', 51), parry('DODGE', 5)]).toEqual([[], []]);
  });
});

describe('Dual Weapon Fighting', () => {
  const weapons = { Rapier: 50, Dagger: 50 };
  const both = ({ fight, ana, bo }) =>
    fight.declare(ana, { attacks: weaponsOf(ana.sheet).map((weapon) => fight.at(ana, bo, { weapon })) });

  test('each weapon strikes after its own time, and initiative follows the last', () => {
    const scene = duel({ ...knowing(50, 'Dual Weapon Fighting'), weapons }, {});
    both(scene).advance(MISSES, MISSES, { INITIATIVE: 3 });
    expect(scene.blows()).toMatchObject([
      { weapon: 'Rapier', segment: 4 },
      { weapon: 'Dagger', segment: 4 + 2 },
    ]);
    expect(scene.fight.segment).toBe(6 + 3);
  });

  test('it takes the move, and two weapons', async () => {
    await expect(() => both(duel({ weapons }, {}))).toBeRefused('RULE_VIOLATION', undefined, 'Ana has 1.');
    const { fight, ana, bo } = duel({ ...knowing(50, 'Dual Weapon Fighting'), weapons }, {});
    await expect(() => fight.attack(ana, bo, { times: 2 })).toBeRefused('RULE_VIOLATION', undefined, 'Ana has 1.');
  });
});

describe('Nerve Strike', () => {
  const artist = { ...knowing(50, 'Nerve Strike', 'Martial Attack'), scores: { strength: 60, agility: 20 } };

  test.each([
    [25, { rolls: [{ total: 50 }], category: 1, wound: { damage: 2, soaked: 0 } }],
    [26, { rolls: [{ total: 26 }], category: 3, wound: { damage: 6, soaked: 3 } }],
  ])('a roll of %i ignores leather only if it hits when doubled', (ATTACK, outcome) => {
    const { fight, ana, bo, blows } = duel(artist, { armor: 'Leather' });
    fight.attack(ana, bo, { technique: 'NERVE_STRIKE' }).advance({ ATTACK });
    expect(blows()).toMatchObject([outcome]);
  });

  test('it takes all attacks', async () => {
    const { fight, ana, bo } = duel(artist, {});
    const attacks = [fight.at(ana, bo, { technique: 'NERVE_STRIKE' }), fight.at(ana, bo)];
    await expect(() => fight.declare(ana, { attacks })).toBeRefused('RULE_VIOLATION', undefined, /takes 3 attacks/);
  });
});

describe('Trick Attack', () => {
  const trickster = knowing(50, 'Trick Attack', 'Martial Attack');
  const technique = 'TRICK_ATTACK';

  test('the better of two rolls counts, once against each opponent', async () => {
    const { fight, ana, bo, cy, blows } = duel(trickster, {}, {});
    fight.attack(ana, bo, { technique }).advance({ ATTACK: 80 }, { ATTACK: 10 });
    await expect(() => fight.attack(ana, bo, { technique })).toBeRefused('RULE_VIOLATION', undefined, /once on each/);
    fight.attack(ana, cy, { technique }).advance({ ATTACK: 20 }, { ATTACK: 40 });
    expect(blows().map(({ category }) => category)).toEqual([4, 3]);
  });

  test('two tricks that a change of target brings to one opponent are one trick and one plain blow', () => {
    const { fight, ana, bo, cy, blows } = duel(
      knowing(75, 'Martial Attack II', 'Martial Attack', 'Trick Attack'),
      {},
      {},
    );
    const attacks = [fight.at(ana, cy), fight.at(ana, bo, { technique }), fight.at(ana, cy, { technique })];
    fight.declare(ana, { attacks }).rule(switchTarget, ana, bo).advance(MISSES, MISSES, MISSES);
    expect(blows().map(({ rolls }) => rolls.length)).toEqual([2, 1]);
  });

  test('Smite aids both rolls', () => {
    const { scene, fight, ana, bo, blows } = duel(trickster, {});
    beginEffect(scene, ana, {
      name: 'Smite',
      does: { modifiers: [{ figure: 'MELEE_SKILL', amount: 25 }], endsOn: ['USE'] },
    });
    fight.attack(ana, bo, { technique }).advance({ ATTACK: 90 }, { ATTACK: 70 });
    expect(blows()).toMatchObject([{ rolls: [{ target: 75 }, { target: 75 }], category: 2 }]);
  });
});

describe('All out Attack or Defense', () => {
  const artist = knowing(75, 'All out Attack or Defense');

  test('two more attacks, and no defense', async () => {
    const { fight, ana, bo, blows } = duel({ ...artist, ...SWORD }, {});
    const allOut = (manner) => fight.attack(ana, bo, { stance: stance('ALL_OUT_ATTACK'), ...manner });
    await expect(() => allOut({ weapon: null, times: 4 })).toBeRefused('RULE_VIOLATION', undefined, 'Ana has 3.');
    await expect(() => allOut({ times: 3 })).toBeRefused('RULE_VIOLATION', 'action.stance', /Weapon Use/);
    allOut({ weapon: null, times: 3 }).advance(MISSES, MISSES, MISSES);
    expect(blows().map(({ segment }) => segment)).toEqual([1, 2, 3]);
    expect(fight.of(ana).defensesLeft).toBe(0);
  });

  test('two more defenses, each at 20 on the roll', () => {
    const { fight, ana, bo, blows } = duel({ monster: 'Hydra', heads: 4 }, { ...artist, scores: { endurance: 100 } });
    const blocked = { ATTACK: 80, DEFENSE: 50 };
    fight.defending(bo, 'ALL_OUT_DEFENSE').attack(ana, bo, { times: 4 });
    fight.advance(blocked, blocked, blocked, { ATTACK: 80 });
    expect(blows().map(({ defense }) => defense?.roll.total)).toEqual([70, 70, 70, undefined]);
  });
});

describe('Choke', () => {
  function choking(victim = {}, strength = 40) {
    const scene = duel({ ...knowing(75, 'Choke'), scores: { strength } }, victim);
    const { fight, ana, bo, turnOf } = scene;
    fight.attack(ana, bo, { technique: 'CHOKE' }).advance({ ATTACK: 10 }).hold(ana);
    const struggle = (dice) =>
      turnOf(bo)
        .declare(bo, { struggle: true })
        .advance(...dice);
    const penalty = () => scene.scene.last('CONTEST_ROLLED').rounds[0].challenger.modifiers[1]?.amount ?? 0;
    return { ...scene, struggle, penalty };
  }

  test('a hit takes hold and does no damage, and the victim can only struggle', async () => {
    const { fight, ana, bo, now, turnOf } = choking();
    expect(fight.of(bo).held).toEqual({ kind: 'CHOKE', by: fight.idOf(ana) });
    expect(now(bo)).toMatchObject({ surface: 25, deep: 25 });
    await expect(() => turnOf(bo).attack(bo, ana)).toBeRefused('RULE_VIOLATION', 'action', /only struggle/);
  });

  test('a miss takes none', () => {
    const { fight, ana, bo } = duel(knowing(75, 'Choke'), {});
    expect(fight.attack(ana, bo, { technique: 'CHOKE' }).advance({ ATTACK: 76 }).of(bo).held).toBeNull();
  });

  test('a tie holds, each failure adds 1, and a win frees', () => {
    const { fight, bo, struggle, penalty } = choking();
    const penalties = [contest([5, 5], [5, 5]), LOSES, WINS].map((dice) => struggle(dice) && penalty());
    expect(penalties).toEqual([0, 1, 2]);
    expect(fight.of(bo).held).toBeNull();
  });

  test('the victim passes out once their best cannot beat the holder’s worst', () => {
    // Against Strength 72 the holder's worst is 64 + 20, and the victim's best is 80 + 2 and the penalty.
    const { bo, now, struggle } = choking({}, 72);
    struggle(LOSES);
    expect(now(bo).state).toBe('CONSCIOUS');
    struggle([...LOSES, { DURATION: 3 }]);
    expect(bo.sheet.condition).toEqual({ state: 'UNCONSCIOUS', seconds: 180 });
  });

  test('a zombie is held, but has no breath to lose', () => {
    const { fight, bo, now, struggle } = choking({ monster: 'Zombie' }, 100);
    struggle(LOSES);
    expect([now(bo).state, fight.of(bo).held.kind]).toEqual(['CONSCIOUS', 'CHOKE']);
  });

  test('the holder lets go to do anything else, and chokes one at a time', () => {
    const { fight, ana, bo, cy } = duel(knowing(75, 'Choke', 'Martial Attack'), {}, {});
    const attacks = [bo, cy].map((foe) => fight.at(ana, foe, { technique: 'CHOKE' }));
    fight.declare(ana, { attacks }).advance({ ATTACK: 10 }, { ATTACK: 10 });
    expect([fight.of(bo).held, fight.of(cy).held?.kind]).toEqual([null, 'CHOKE']);
    expect(fight.attack(ana, bo).of(cy).held).toBeNull();
  });

  describe('and Escape', () => {
    test('no penalty builds up against a choke', () => {
      const { struggle, penalty } = choking(knowing(90, 'Escape'));
      expect([LOSES, LOSES].map((dice) => struggle(dice) && penalty())).toEqual([0, 0]);
    });

    test('an untrained grip is slipped without a roll', () => {
      const { fight, ana, bo } = duel(knowing(90, 'Escape'), { scores: { strength: 100 } });
      fight.rule(takeHold, bo, ana, 'GRIP');
      expect(fight.of(ana).held.kind).toBe('GRIP');
      expect(fight.declare(ana, { struggle: true }).advance().of(ana).held).toBeNull();
    });
  });
});

describe('Counterattack', () => {
  const counterer = knowing(75, 'Counterattack');

  test('on full defense, the first block that stops a blow whole earns one attack', () => {
    const { fight, ana, bo, blows } = duel({ monster: 'Dog Man Senior' }, counterer);
    fight.defending(bo, 'FULL_DEFENSE').attack(ana, bo, { times: 3 });
    fight.advance({ ATTACK: 60, DEFENSE: 60 }, { ATTACK: 60, DEFENSE: 50 }, MISSES, { ATTACK: 60, DEFENSE: 50 });
    expect(blows().map(({ weapon, category }) => `${weapon} ${category}`)).toEqual([
      'Mace 1',
      'Mace 0',
      'bare hands 0',
      'Mace 0',
    ]);
  });

  test('it can be blocked, but not dodged', () => {
    const { fight, ana, bo, blows } = duel(SWORD, counterer);
    const cautious = stance('CAUTIOUS', { way: 'DODGE', weapon: weaponsOf(ana.sheet)[0].id });
    fight.defending(bo, 'FULL_DEFENSE').attack(ana, bo, { stance: cautious });
    fight.advance({ ATTACK: 10, DEFENSE: 10 }, { ATTACK: 10, DEFENSE: 20 });
    expect(blows()[1]).toMatchObject({ rolledCategory: 5, defense: { way: 'BLOCK', category: 2 }, category: 3 });
  });

  test('there is none in another stance, or at an attacker out of reach', () => {
    for (const [kind, at] of [
      ['GUARDED', 5],
      ['FULL_DEFENSE', 10],
    ]) {
      const { fight, ana, bo, blows } = duel({ monster: 'Hydra' }, { ...counterer, at });
      fight.defending(bo, kind).attack(ana, bo).advance({ ATTACK: 80, DEFENSE: 10 });
      expect(blows()).toMatchObject([{ category: 0 }]);
    }
  });
});

describe('Disarm', () => {
  test.each([
    [35, true],
    [36, false],
  ])('after 5 damage, a check of %i against Strength 40 leaves the sword in hand: %s', (CHECK, inHand) => {
    const { fight, ana, bo, now } = duel(knowing(75, 'Disarm'), SWORD);
    fight.attack(ana, bo, { technique: 'DISARM' }).advance({ ATTACK: 10, CHECK });
    expect([weaponsOf(bo.sheet)[0].equipped, now(bo).surface]).toEqual([inHand, 25]);
  });

  test('the blow that the sword was to strike is lost', () => {
    const { scene, ana, bo, turnOf } = duel(knowing(75, 'Disarm'), SWORD);
    turnOf(bo).attack(bo, ana).attack(ana, bo, { technique: 'DISARM' }).advance({ ATTACK: 10, CHECK: 90 });
    expect(scene.told()).toContain('Segment 6: Bo loses the attack: the weapon is gone.');
  });

  test('there is no knocking teeth away', () => {
    const { scene, fight, ana, bo } = duel(knowing(75, 'Disarm'), { monster: 'Hydra' });
    fight.attack(ana, bo, { technique: 'DISARM' }).advance({ ATTACK: 10 });
    expect(scene.last('WEAPON_DROPPED')).toBeUndefined();
  });
});

describe('Feint', () => {
  const artist = knowing(75, 'Feint', 'Martial Attack');

  // prettier-ignore
  test.each([[1, 5], [2, 5], [3, 4], [4, 4], [5, 3], [6, 3], [7, 2], [8, 2], [9, 1], [10, 1]])(
    'a %i is category %i, past evasion and defense',
    (MANEUVER, category) => {
      const { fight, ana, bo, blows } = duel(artist, { scores: { strength: 80 } });
      fight.defending(bo, 'FULL_DEFENSE').attack(ana, bo, { technique: 'FEINT' }).advance(...WINS, { MANEUVER });
      expect(blows()).toMatchObject([{ category, defense: null }]);
    },
  );

  test('a lost contest strikes no blow', () => {
    const { fight, ana, bo, blows } = duel(artist, {});
    fight.attack(ana, bo, { technique: 'FEINT' }).advance(...LOSES);
    expect(blows()).toEqual([]);
  });

  test('it costs two attacks', async () => {
    const { fight, ana, bo } = duel(knowing(75, 'Feint'), {});
    await expect(() => fight.attack(ana, bo, { technique: 'FEINT' })).toBeRefused(
      'RULE_VIOLATION',
      'action.attack',
      'takes 2 attacks; Ana has 1',
    );
  });
});

test('Power Attack: each attack that is given up adds 4 damage', async () => {
  const artist = knowing(90, 'Power Attack', 'Martial Attack', 'Trick Attack', 'Martial Attack II');
  const { fight, ana, bo, blows, turnOf } = duel(artist, {});
  await expect(() => fight.attack(ana, bo, { power: 3 })).toBeRefused('RULE_VIOLATION', undefined, 'Ana has 3.');
  fight.attack(ana, bo, { power: 2 }).advance({ ATTACK: 60 });
  expect(blows()).toMatchObject([{ category: 3, damage: 1 * 3 + 2 * 4 }]);
  await expect(() => turnOf(bo).attack(bo, ana, { power: 1 })).toBeRefused('RULE_VIOLATION', 'action.attack.power');
});

test.each([
  ['Small caliber handgun', 'Bulletcatcher', 'BLOCK'],
  ['Longbow', 'Bulletcatcher', 'BLOCK'],
  ['Longbow', 'Martial Attack III', 'DODGE'],
])('Bulletcatcher: a shot from a %s at a master with %s meets a %s', (weapon, move, way) => {
  const { fight, ana, bo, blows } = duel({ weapons: { [weapon]: 50 } }, knowing(100, move));
  fight.defending(bo, 'FULL_DEFENSE', { way: 'BLOCK' }).attack(ana, bo).advance({ ATTACK: 20, DEFENSE: 45 });
  expect(blows()).toMatchObject([{ defense: { way }, category: way === 'BLOCK' ? 0 : 3 }]);
});
