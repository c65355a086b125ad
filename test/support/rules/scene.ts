import { PLUS_POINTS } from '../../../api/games/bamf/rules/advancement/plus-points';
import { createCharacter } from '../../../api/games/bamf/rules/character/creation';
import { overrideSheet } from '../../../api/games/bamf/rules/character/override';
import { bamf } from '../../../api/games/bamf/rules/system';
import { MemberSight } from '../../../api/kernel/reading/member-sight';
import { DiceCup } from '../../../api/kernel/rules/dice/rolls';
import { CAMPAIGN_RECORD, WORLD_RECORD } from '../../../api/kernel/rules/records';
import { newTranscript, Scene } from '../../../api/kernel/rules/scene';
import { brokenInvariants } from '../../../api/kernel/rules/stored/invariants';
import { idsOf, linksOf } from '../../../api/kernel/rules/stored/links';
import { tellEvent } from '../../../api/kernel/rules/tell';

export const GAME_MASTER = { id: 'Gwen', role: 'GAME_MASTER' };
export const PLAYER = { id: 'Pat', role: 'PLAYER' };
export const SPECTATOR = { id: 'Sam', role: 'SPECTATOR' };

/** Combat speed 8, so no evasion and one die of initiative; 25 surface and 25 deep hit points; 20 TAL. */
const PLAIN_SCORES = { strength: 40, agility: 40, endurance: 50, intelligence: 50, willpower: 50 };

const listed = (values, name, number) =>
  Object.entries(values)
    .filter(([, value]) => value !== null)
    .map(([key, value]) => ({ [name]: key, [number]: value }));

/** A cup whose server rolls come from a script. Entered rolls still go first, as they do in play. */
class ScriptedCup extends DiceCup {
  script = [];

  constructor() {
    super({ draw: (count, sides) => ({ faces: this.nextScripted(count, sides) }) });
  }

  roll(request) {
    this.purpose = request.purpose;
    return super.roll(request);
  }

  nextScripted(count, sides) {
    const wanted = `${this.purpose} roll of ${count}d${sides}`;
    const index = this.script.findIndex(({ purpose }) => purpose === this.purpose);
    if (index < 0) throw new Error(`The rule makes an unscripted ${wanted}.`);
    const [{ faces }] = this.script.splice(index, 1);
    if (faces.length !== count || faces.some((face) => face < 1 || face > sides))
      throw new Error(`The scripted [${faces}] is no ${wanted}.`);
    return faces;
  }
}

class TestScene extends Scene {
  constructor(system, settings) {
    const caller = { ...GAME_MASTER };
    const records = new Map();
    const transcript = newTranscript();
    let ids = 0;
    super({
      transcript,
      records,
      dice: new ScriptedCup(),
      sight: new MemberSight(caller, system, records),
      publicSight: new MemberSight(SPECTATOR, system, records),
      newId: () => `id${++ids}`,
    });
    Object.assign(this, { system, caller }, transcript);
    const usual = system.defaultSettings();
    this.add({
      kind: 'campaign',
      id: CAMPAIGN_RECORD,
      name: 'The Glass Coast',
      description: null,
      archived: false,
      playersEnterRolls: true,
      settings: { ...usual, ...settings, houseRules: { ...usual.houseRules, ...settings.houseRules } },
    });
    this.add({ kind: 'world', id: WORLD_RECORD, world: system.newWorld() });
  }

  /** Who sends the commands from now on; at first, the game master. */
  as(member) {
    Object.assign(this.caller, member);
    return this;
  }

  /** What the dice will show, as `{ ATTACK: 12, ARMOR_CHECK: [3, 4] }`. Rolls of one purpose fall in the order given. */
  willRoll(...scripts) {
    for (const [purpose, faces] of scripts.flatMap(Object.entries))
      this.dice.script.push({ purpose, faces: [faces].flat() });
    return this;
  }

  /**
   * A Bamf character in play, made without a word in the journal. Scores, skills and abilities are `{ name: number }`,
   * and a null score is left out. A weapon is its name, or `{ Rapier: 60 }` with a skill of the same name to wield it.
   * Anything else is set as a game master's override would set it: `armor`, `tal`, `deepHitPoints`, `condition`.
   */
  character(
    name = 'Mirela',
    {
      scores = {},
      skills = {},
      abilities = {},
      weapons = [],
      plusPoints = 0,
      player = undefined,
      visibility = 'TABLE',
      alias = null,
      ...state
    } = {},
  ) {
    const [caller, told] = [{ ...this.caller }, this.events.length];
    const trained = Array.isArray(weapons) ? {} : weapons;
    const character = createCharacter(
      this.as(GAME_MASTER),
      { name, player: player?.id ?? null, visibility, alias },
      {
        abilityScores: listed({ ...PLAIN_SCORES, ...scores }, 'ability', 'score'),
        skills: [
          ...listed(skills, 'skill', 'rating'),
          ...listed(trained, 'skill', 'rating').map((skill) => ({ ...skill, ability: 'agility' })),
        ],
        specialAbilities: listed(abilities, 'specialAbility', 'rating'),
        weapons: (Array.isArray(weapons) ? weapons : Object.keys(weapons)).map((weapon) => ({ weapon })),
      },
    );
    overrideSheet(this, character, state);
    character.balances[PLUS_POINTS] = plusPoints;
    this.events.length = told;
    this.as(caller);
    return character;
  }

  /** The sheet with all that is derived from it. */
  sheet(character, viewer = GAME_MASTER) {
    return this.system.viewSheet(character, this.campaign, this.sightOf(viewer));
  }

  /** The newest event of a type, as the journal keeps it. */
  last(type) {
    return this.events.findLast((event) => event.type === type);
  }

  /** Every event that the viewer sees, as `{ type, text, rolls, detail }`. */
  tellings(viewer = GAME_MASTER) {
    const sight = this.sightOf(viewer);
    const audience = Object.assign(Object.create(sight), {
      author: this.caller.id,
      memberName: (id) => id,
      idOf: (_kind, id) => id,
    });
    return this.events
      .filter((event) => sight.sees(event))
      .map((event) => ({
        type: event.type,
        ...tellEvent(this.system, event, audience),
      }));
  }

  /** The journal so far as the viewer reads it, one event to a line. */
  told(viewer = GAME_MASTER) {
    return this.tellings(viewer)
      .map(({ text }) => text)
      .join('\n');
  }

  sightOf(viewer) {
    return new MemberSight(viewer, this.system, this.records);
  }
}

const scenes = [];

/**
 * A campaign for rules to be called on as plain functions. A roll that was not scripted throws; a scripted roll that is
 * left over, or a record that breaks an invariant or lacks a link, fails the test at its end. Unlike a command, a refused
 * rule is not rolled back.
 */
export function newScene({ system = bamf, settings = {} } = {}) {
  const scene = new TestScene(system, settings);
  scenes.push(scene);
  return scene;
}

/** The other records whose ids a record holds, and that its game does not declare as links. A command would not load them. */
function undeclaredLinks(system, records, record) {
  const declared = [record.id, ...idsOf(linksOf(system, record))];
  const named = JSON.stringify(record).match(/(?<=")id\d+(?=")/g) ?? [];
  return named.filter((id) => records.has(id) && !declared.includes(id));
}

afterEach(() => {
  for (const { dice, records, system } of scenes.splice(0)) {
    const faults = [
      ...dice.script.map(({ purpose, faces }) => `the scripted ${purpose} roll [${faces}] was never made`),
      ...[...records.values()].flatMap((record) =>
        brokenInvariants(system, record).map((broken) => `${record.name}: ${broken}`),
      ),
      ...[...records.values()].flatMap((record) =>
        undeclaredLinks(system, records, record).map(
          (id) => `the ${record.kind} ${record.id} names ${id} without a link`,
        ),
      ),
    ];
    if (faults.length > 0) throw new Error(`At the end of the scene, ${faults.join('; ')}.`);
  }
});
