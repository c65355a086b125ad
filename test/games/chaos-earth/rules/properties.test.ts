import fc from 'fast-check';
import { createCharacter, updateDraft } from '../../../../api/games/chaos-earth/rules/character/creation';
import { configureCampaign } from '../../../../api/games/chaos-earth/rules/configure';
import { giveGems, spendGems } from '../../../../api/games/chaos-earth/rules/gems/gems';
import { declare } from '../../../../api/games/chaos-earth/rules/melee/declarations';
import { advance, deciding } from '../../../../api/games/chaos-earth/rules/melee/flow';
import { startEncounter } from '../../../../api/games/chaos-earth/rules/melee/joining';
import { isStanding, Melee } from '../../../../api/games/chaos-earth/rules/melee/melee';
import { reloadAtLeisure } from '../../../../api/games/chaos-earth/rules/shots/reloading';
import { checkSkill } from '../../../../api/games/chaos-earth/rules/skills/check';
import { setWatch } from '../../../../api/games/chaos-earth/rules/skills/perception';
import { chaosEarth } from '../../../../api/games/chaos-earth/rules/system';
import { setCharacterArchived } from '../../../../api/kernel/rules/characters';
import { setReady } from '../../../../api/kernel/rules/drafts';
import { DAY } from '../../../../api/kernel/rules/time/units';
import { newStage } from '../../../support/arena';
import { fightsThatNeverEnd, gainsForNothing, PLAYER_ID } from '../../../support/properties';
import { testTimeProperties } from '../../../support/time-properties';
import { reload, shot, times } from './squad';

const attributes = { iq: 10, me: 10, ma: 10, ps: 10, pp: 10, pe: 10, pb: 10, spd: 10 };
const WEAPONS = chaosEarth.defaultSettings().weapons.map(({ name }) => name);
const ARMOR = chaosEarth.defaultSettings().armor.map(({ name }) => name);

const make = (scene, making, player = null) =>
  createCharacter(scene, { name: 'Ana', player, visibility: 'TABLE', alias: null }, { attributes, ...making });

testTimeProperties(chaosEarth, {
  states: fc.record({ hitPoints: fc.integer({ min: -12, max: 30 }), sdc: fc.integer({ min: 0, max: 20 }) }),
  make: (scene, state) => make(scene, { maxHitPoints: 30, ...state }),
  longest: 3 * DAY,
});

test('no run of a player’s own commands raises their worth', () => {
  const everyone = (scene) => [...scene.records.values()].filter(({ kind }) => kind === 'character');
  const own = (scene, luck) => luck.pick(everyone(scene).filter(({ player }) => player === PLAYER_ID));
  const choices = ({ pick }) => ({
    weapons: [pick(WEAPONS)],
    armor: pick([null, ...ARMOR]),
    sniper: pick([true, false]),
  });

  /** Of those in play. Shots are left out, since the game does not count spare ammunition. */
  function worth(scene) {
    const totals = {};
    for (const { sheet, balances } of everyone(scene).filter(({ player, draft }) => player === PLAYER_ID && !draft)) {
      const parts = {
        ...sheet.attributes,
        hitPoints: sheet.hitPoints.current,
        sdc: sheet.sdc.current,
        healing: sheet.recovering,
        armor: sheet.armor?.points ?? 0,
        weapons: sheet.weapons.length,
        sniper: Number(sheet.sniper),
        skills: sheet.skills.length,
        gems: balances.GEMS ?? 0,
        giftGems: balances.GIFT_GEMS ?? 0,
      };
      for (const [name, amount] of Object.entries(parts)) totals[name] = (totals[name] ?? 0) + amount;
    }
    return totals;
  }

  const outcome = gainsForNothing({
    system: chaosEarth,
    seeds: 15,
    length: 60,
    begin(seed) {
      const stage = newStage(chaosEarth, seed);
      configureCampaign(stage.scene(), { gemSpends: [{ name: 'Fire' }] });
      for (const player of [PLAYER_ID, PLAYER_ID, 'another']) {
        const making = { weapons: ['Pistol'], armor: 'Body Armor', armorPoints: 7, hitPoints: 5, sdc: 3 };
        make(stage.scene(), making, player).balances = { GEMS: 4, GIFT_GEMS: 1 };
      }
      return stage;
    },
    commands: {
      create: (scene, luck) => make(scene, choices(luck), PLAYER_ID),
      update: (scene, luck) => updateDraft(scene, own(scene, luck), choices(luck)),
      markReady: (scene, luck) => setReady(scene, own(scene, luck), true),
      archive: (scene, luck) => setCharacterArchived(scene, own(scene, luck), luck.percent(30)),
      check: (scene, luck) =>
        checkSkill(scene, own(scene, luck), { skill: 'Driving', rerollWithGem: luck.percent(30) }),
      watch: (scene, luck) => setWatch(scene, own(scene, luck), { paranoia: 2 }),
      spend: (scene, luck) => spendGems(scene, own(scene, luck), 'Fire'),
      give: (scene, luck) =>
        giveGems(scene, own(scene, luck), luck.pick(everyone(scene)), { amount: 1, reason: null, session: 1 }),
      reload(scene, luck) {
        const character = own(scene, luck);
        reloadAtLeisure(scene, character, character.sheet.weapons[0].id);
      },
    },
    worth,
    clock: ({ time }) => time,
  });
  expect(outcome).toEqual({ gains: [], neverAccepted: [] });
});

describe('every fight can end', () => {
  /** Everyone attacks a foe with what they carry, and reloads when they must. */
  function step(scene, encounter, luck) {
    const melee = new Melee(scene, encounter);
    const [actor] = melee.fight.phase === 'DECLARING' ? deciding(melee) : [];
    if (!actor) return advance(melee);
    const foe = luck.pick(melee.participants.filter((each) => each.side !== actor.side && isStanding(each)));
    const [weapon] = actor.character.sheet.weapons;
    const strike = { kind: 'STRIKE', weapon: weapon?.id ?? null, target: foe.id };
    const attack = weapon?.model.magazine ? shot(actor, foe) : strike;
    const empty = attack.kind === 'SHOOT' && weapon.loaded < 4;
    declare(melee, actor, empty ? [reload(actor)] : times(actor.fighter.actionsLeft, attack));
  }

  const between = (weapons, armor, mostMelees) => ({
    seeds: 2 * weapons.length,
    // A melee of two is 4 steps, and 10 attacks with their answers.
    mostSteps: 24 * mostMelees,
    step,
    begin(seed, luck) {
      const { scene } = newStage(chaosEarth, seed);
      configureCampaign(scene(), { armor: [{ name: 'MDC Armor', megaDamage: true }] });
      const making = () => ({
        weapons: weapons[seed % weapons.length],
        armor: luck.pick(armor),
        trained: luck.percent(70),
      });
      const entrants = ['Us', 'Them'].map((side) => ({ character: make(scene(), making()), side, zone: null }));
      return { scene, encounterId: startEncounter(scene(), 'Brawl', entrants).id };
    },
  });
  const armed = WEAPONS.map((weapon) => [weapon]);

  test('with each default weapon, or none, against default armor', () => {
    expect(fightsThatNeverEnd(between([...armed, []], ARMOR, 25))).toEqual([]);
  });

  test('with each default weapon against MDC armor', () => {
    expect(fightsThatNeverEnd(between(armed, ['MDC Armor'], 80))).toEqual([]);
  });
});
