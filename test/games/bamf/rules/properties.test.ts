import { PLUS_POINTS, plusPointsOf } from '../../../../api/games/bamf/rules/advancement/plus-points';
import { buy } from '../../../../api/games/bamf/rules/advancement/purchase';
import { BUILT_IN_ABILITIES } from '../../../../api/games/bamf/rules/catalog/special-abilities';
import { deepHitPoints, surfaceHitPoints, tal } from '../../../../api/games/bamf/rules/character/vitals';
import { attemptScore, challenge, checkSkill } from '../../../../api/games/bamf/rules/checks/attempts';
import { advance, deciding } from '../../../../api/games/bamf/rules/combat/clock';
import { CombatContext } from '../../../../api/games/bamf/rules/combat/context';
import { declare } from '../../../../api/games/bamf/rules/combat/declaration';
import { startEncounter } from '../../../../api/games/bamf/rules/combat/joining';
import { dismissEffect } from '../../../../api/games/bamf/rules/effects/by-hand';
import { setEquipped, useUp } from '../../../../api/games/bamf/rules/items/handling';
import { transferItems } from '../../../../api/games/bamf/rules/items/transfer';
import { isArt } from '../../../../api/games/bamf/rules/martial-arts/artistry';
import { chooseMove, openTiers } from '../../../../api/games/bamf/rules/martial-arts/choosing';
import { newAbility, SIDE_EFFECT_LEVELS } from '../../../../api/games/bamf/rules/special-abilities/ability';
import { breakOff, concentrate } from '../../../../api/games/bamf/rules/special-abilities/concentration';
import { activate } from '../../../../api/games/bamf/rules/special-abilities/using';
import { bamf } from '../../../../api/games/bamf/rules/system';
import { ifAllowed } from '../../../../api/games/bamf/rules/tactics/choice';
import { asOrdered, holders } from '../../../../api/games/bamf/rules/tactics/pilot';
import { setCharacterArchived } from '../../../../api/kernel/rules/characters';
import { Refusal } from '../../../../api/kernel/rules/refusal';
import { newArena } from '../../../support/arena';
import { fightsThatNeverEnd, gainsForNothing, PLAYER_ID } from '../../../support/properties';
import { charactersOf } from '../../../support/rules/abilities';
import { randomFighter } from '../../../support/rules/random-cast';
import { nextCommand } from '../../../support/rules/random-play';

describe('a player’s own commands', () => {
  const SCORES = ['strength', 'agility', 'endurance', 'willpower', 'power', 'control', 'resistance'];
  // Those that give something: health, TAL, goods, a stored use or a servant.
  // prettier-ignore
  const GIVING = [
    'create-holy-water', 'create-wisps', 'cure-wounds', 'gem-spell-storage', 'impart-energy', 'malleability',
    'shapeshifting-whole-body', 'shapeshifting-return-to-normal',
  ];

  /** Two hurt and tired characters of one player. */
  function begin(seed, luck) {
    const arena = newArena(seed);
    for (const name of ['Ana', 'Bo']) {
      const scores = Object.fromEntries(SCORES.map((key) => [key, 80 + luck.below(21)]));
      const character = arena.person(name, { scores, weapons: { Dagger: 40, Mace: 60 }, armor: 'Leather' });
      const { sheet } = Object.assign(character, { player: PLAYER_ID, balances: { [PLUS_POINTS]: 60 } });
      Object.assign(sheet, { surfaceDamage: 20, deepDamage: 20, talSpent: 3 });
      sheet.skills.push({ key: 'combat.boxing', name: 'Boxing', category: 'Combat', ability: 'agility', rating: 60 });
      sheet.specialAbilities = GIVING.map((key) => newAbility(BUILT_IN_ABILITIES.get(key), 75 + luck.below(26)));
      luck.pick(sheet.specialAbilities).sideEffect = {
        level: 'MILD',
        description: 'A cough',
        seconds: 60,
        form: { kind: 'PENALTY' },
      };
    }
    return arena;
  }

  const byAnyone = (act) => (scene, luck) => {
    const [one, other] = [luck.pick(charactersOf(scene)), luck.pick(charactersOf(scene))];
    act({ scene, luck, one, other, item: luck.pick(one.sheet.items)?.id, specialAbility: luck.pick(GIVING) });
  };
  const buying = (purchase, wanted = () => ({})) =>
    byAnyone((play) => buy(play.scene, play.one, purchase, wanted(play)));
  const using = (request) =>
    byAnyone((play) => activate(play.scene, play.one, { specialAbility: play.specialAbility, ...request(play) }));

  const commands = {
    skillCheck: byAnyone(({ scene, one }) => checkSkill(scene, one, { skill: 'Boxing' }, 'VERY_EASY')),
    scoreCheck: byAnyone(({ scene, one }) => attemptScore(scene, one, 'strength', 'AVERAGE')),
    contest: byAnyone(({ scene, one, other }) => challenge(scene, one, other, { ability: 'agility' })),
    concentrate: byAnyone(({ scene, one }) => concentrate(scene, one, 'DISTRACTION')),
    improveSkill: buying('IMPROVE_SKILL', () => ({ skill: 'Boxing' })),
    improveScore: buying('IMPROVE_ABILITY_SCORE', ({ luck }) => ({ ability: luck.pick(SCORES) })),
    improveAbility: buying('IMPROVE_SPECIAL_ABILITY', ({ specialAbility }) => ({ specialAbility })),
    buyDown: buying('BUY_DOWN_SIDE_EFFECT', ({ specialAbility }) => ({ specialAbility })),
    gainAbility: buying('GAIN_SPECIAL_ABILITY', () => ({ specialAbility: 'Leave the Body' })),
    buyKnack: buying('BUY_KNACK_SLOT'),
    useKnack: buying('USE_KNACK_SLOT', ({ luck }) => ({ skill: luck.pick(['Kickboxing', 'Sword', 'Stealth']) })),
    chooseMove: byAnyone(({ scene, luck, one }) =>
      chooseMove(scene, one, { art: 'Boxing', move: luck.pick(['Sense Path', 'Power Path']) }),
    ),
    activate: using(({ luck }) => ({ pushes: luck.below(3), detail: 'wolf' })),
    activateSlowly: using(() => ({ pace: 'ONE_MINUTE', detail: 'wolf' })),
    impart: using(({ luck, other }) => ({
      specialAbility: 'impart-energy',
      targets: [other],
      tal: 1 + luck.below(7),
      pushes: luck.below(2),
    })),
    fillGem: using(({ specialAbility }) => ({
      specialAbility: 'gem-spell-storage',
      detail: 'a ruby',
      subject: specialAbility,
    })),
    useGem: using(() => ({ fromGem: true })),
    interrupt: byAnyone(({ scene, one }) => breakOff(scene, one)),
    endEffect: byAnyone(({ scene, luck, one }) => dismissEffect(scene, one, luck.pick(one.sheet.effects)?.id)),
    equip: byAnyone(({ scene, luck, one, item }) => setEquipped(scene, one, item, luck.percent(50))),
    useUp: byAnyone(({ scene, one, item }) => useUp(scene, one, { itemId: item })),
    handOver: byAnyone(({ scene, one, other, item }) =>
      transferItems(scene, one, other, [{ itemId: item, quantity: 1 }]),
    ),
    archiveOrRestore: byAnyone(({ scene, luck, one }) => setCharacterArchived(scene, one, luck.percent(20))),
  };

  /** Summed over the player's characters, so that handing a thing from one to the other is no gain. */
  function worth(scene) {
    const total = {};
    const add = (name, amount = 0) => (total[name] = (total[name] ?? 0) + amount);
    for (const character of charactersOf(scene)) {
      const { sheet } = character;
      add('plus points', plusPointsOf(character));
      add('knack slots', sheet.knackSlots);
      add('TAL', (tal(sheet)?.current ?? 0) + (sheet.activating?.paid ?? 0));
      add('surface hit points', surfaceHitPoints(sheet)?.current);
      add('deep hit points', deepHitPoints(sheet)?.current);
      add('moves', sheet.moves.length);
      add('gems', sheet.effects.filter(({ does }) => does.stores).length);
      for (const art of sheet.skills.filter(isArt)) add('moves to choose', openTiers(sheet, art).length);
      for (const { key, score, rating } of [...sheet.scores, ...sheet.skills, ...sheet.specialAbilities])
        add(key, score ?? rating);
      for (const { sideEffect } of sheet.specialAbilities)
        add('freedom from side effects', -1 - SIDE_EFFECT_LEVELS.indexOf(sideEffect?.level));
      for (const { name, quantity } of sheet.items) add(name, quantity);
    }
    return total;
  }

  const play = { system: bamf, begin, worth, clock: (scene) => scene.world.clock };

  test('never raise their worth without cost or time', () => {
    expect(gainsForNothing({ ...play, seeds: 15, length: 120, commands })).toEqual({ gains: [], neverAccepted: [] });
  });

  test('would be caught if they did, even by way of a payment that comes back', () => {
    const pay = (scene) => scene.post(charactersOf(scene)[0], PLUS_POINTS, -1, 'A stake');
    const win = (scene) =>
      Object.assign(charactersOf(scene)[0], { balances: { [PLUS_POINTS]: 60 } }).sheet.knackSlots++;
    expect(gainsForNothing({ ...play, seeds: 1, length: 10, commands: { pay, win } }).gains).toHaveLength(1);
  });
});

describe('every fight', () => {
  /** Segments of play at random, which leave holds, spells and the game master's meddling behind. */
  const CONFUSION = 25;
  function begin(seed, luck) {
    const arena = newArena(seed);
    const placed = luck.percent(60);
    const entrants = Array.from({ length: 2 + luck.below(3) }, (_, index) => ({
      character: randomFighter(arena, luck, `Fighter ${index}`),
      side: `side ${index % 2}`,
      position: placed ? { x: luck.below(60), y: luck.below(60) } : null,
      instigator: false,
      rolls: [],
    }));
    return { scene: arena.scene, encounterId: startEncounter(arena.scene(), 'Brawl', entrants).id };
  }

  function atRandom(combat, luck) {
    try {
      nextCommand(
        combat,
        luck,
        deciding(combat).map(({ fighter }) => fighter.id),
      ).run();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }

  /** Nobody gives up but a flitter, which by the book cannot hurt its own kind. One who sees no foe waits for one. */
  function step(scene, encounter, luck) {
    const combat = new CombatContext(scene, encounter);
    if (combat.segment < CONFUSION) return atRandom(combat, luck);
    const awaited = advance(combat);
    for (const actor of encounter.ended ? [] : new Set([...awaited, ...holders(combat)])) {
      const kind = actor.character.sheet.creature?.kind === 'Flitter' ? 'SURRENDER' : 'ATTACK';
      const choice =
        asOrdered(combat, actor, { kind, target: null, weapon: null, below: [], foeWithin: null }) ??
        ifAllowed(combat, actor, { deed: { description: 'wait', segments: 60 } });
      declare(combat, actor, choice.action);
    }
  }

  test('comes to an end when both sides attack', () => {
    expect(fightsThatNeverEnd({ seeds: 50, mostSteps: 3000, begin, step })).toEqual([]);
  });
});
