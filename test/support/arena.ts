import { catalogOf } from '../../api/games/bamf/rules/catalog/catalog';
import { blankSheet } from '../../api/games/bamf/rules/character/sheet';
import { newArmor, newShield, newWeapon } from '../../api/games/bamf/rules/items/item';
import { bamf } from '../../api/games/bamf/rules/system';
import { MemberSight, SPECTATOR } from '../../api/kernel/reading/member-sight';
import { newCharacter } from '../../api/kernel/rules/characters';
import { DiceCup } from '../../api/kernel/rules/dice/rolls';
import { CAMPAIGN_RECORD, WORLD_RECORD } from '../../api/kernel/rules/records';
import { newTranscript, Scene } from '../../api/kernel/rules/scene';

/** Quick choices that follow from a seed, by a 32-bit xorshift. */
export function newLuck(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  const below = (bound) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * bound);
  };
  return { below, percent: (share) => below(100) < share, pick: (items) => items[below(items.length)] };
}

/** A campaign in memory, on seeded dice. Each call of `scene()` begins a command, its game master's unless another `sight` is given. */
export function newStage(system, seed) {
  const luck = newLuck(seed);
  const settings = system.defaultSettings();
  const records = new Map<string, object>([
    [
      CAMPAIGN_RECORD,
      {
        kind: 'campaign',
        id: CAMPAIGN_RECORD,
        name: 'Arena',
        description: null,
        archived: false,
        playersEnterRolls: false,
        settings,
      },
    ],
    [WORLD_RECORD, { kind: 'world', id: WORLD_RECORD, world: system.newWorld() }],
  ]);
  const source = {
    draw(count, sides) {
      const faces = [];
      while (faces.length < count) faces.push(1 + luck.below(sides));
      return { faces };
    },
  };
  let ids = 0;
  const stage = {
    records,
    sight: new MemberSight({ id: 'gm', role: 'GAME_MASTER' }, system, records),
    publicSight: new MemberSight(SPECTATOR, system, records),
    newId: () => `id${++ids}`,
  };
  function scene({ sight = stage.sight } = {}) {
    const transcript = newTranscript();
    return Object.assign(new Scene({ dice: new DiceCup(source), transcript, ...stage, sight }), transcript);
  }
  return { records, settings, stage, scene };
}

/** The same for Bamf, with a short way to make its people. */
export function newArena(seed, houseRules = {}) {
  const { records, settings, stage, scene } = newStage(bamf, seed);
  Object.assign(settings.houseRules, houseRules);
  const entry = (kind, name) => catalogOf(settings, kind).find((each) => each.name === name);

  /** `weapons` are `{ name: rating }`. */
  function person(name, { scores, weapons = {}, armor = undefined, shield = undefined }) {
    const sheet = blankSheet();
    sheet.scores = Object.entries(scores).map(([key, score]) => ({ key, score }));
    for (const [weapon, rating] of Object.entries(weapons)) {
      const definition = structuredClone(entry('weapons', weapon));
      sheet.skills.push({ key: `custom.${definition.key}`, name: weapon, category: null, ability: 'agility', rating });
      sheet.items.push(newWeapon(stage.newId(), definition));
    }
    if (armor) sheet.items.push(newArmor(stage.newId(), entry('armor', armor)));
    if (shield) sheet.items.push(newShield(stage.newId(), entry('shields', shield)));
    const maker = scene();
    return maker.addCharacter(newCharacter(maker, { name, player: null, visibility: 'TABLE', alias: null }, sheet));
  }
  return { records, settings, scene, person };
}
