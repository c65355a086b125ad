// A server full of campaigns, and the requests that are made of it. Each request checks its own reply.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { newPostgresStore, OPERATOR_TOKEN, ROOT } from '../../support/server';
import { newTable } from '../../support/table';
import { repeatAward } from './long-journal';
import { startProgram } from './processes';
import { dataOf } from './wire';

export const PARTY = ['Mirela', 'Adequis', 'Tam', 'Oriel', 'Bram', 'Sefa'];
// prettier-ignore
const SCORES = [
  'strength', 'agility', 'endurance', 'comeliness', 'intelligence', 'wisdom', 'willpower', 'charisma', 'power', 'control',
  'resistance', 'purity',
];
// prettier-ignore
const SKILLS = [
  'Boxing', 'Stealth', 'Climbing', 'Hacking', 'Programming', 'Falconry', 'Cartography', 'Calligraphy', 'Dancing', 'Rowing',
  'Sailing', 'Swimming', 'Tumbling', 'Painting', 'Sculpting',
];
const ABILITIES = ['Fog Weave', 'Flight', 'Detect Evil'];
const WEAPONS = ['Dagger', 'Long Sword', 'Spear', 'Longbow'];
/** A fight is rewound after so many steps, before daggers are likely to fell anyone. */
const LONGEST_FIGHT = 60;

export const LISTS = {
  abilityScores: 'key score baseSkill contestRoll aptitudeRolls',
  skills: 'key name category ability rating',
  specialAbilities: 'key name type rating activationCost range',
  weapons: 'id name kind rating damage piercing segments',
};
const SHEET = `id name bamf {
  plusPoints combatSpeed evasion soak surfaceHitPoints { current max } deepHitPoints { current max } tal { current max }
  ${Object.entries(LISTS)
    .map(([list, fields]) => `${list} { ${fields} }`)
    .join(' ')} }`;
const STEP = 'entry { sequence } encounter { ended awaiting { id } }';
export const DOCUMENTS = {
  sheet: `query ($id: ID!) { character(id: $id) { ${SHEET} } }`,
  party: `query ($id: ID!) { campaign(id: $id) { characters { nodes { ${SHEET} } } } }`,
  award:
    'mutation ($input: AwardPlusPointsInput!) { awardPlusPoints(input: $input) { characters { bamf { plusPoints } } } }',
  declare: `mutation ($input: DeclareBamfActionInput!) { step: declareBamfAction(input: $input) { ${STEP} } }`,
  advance: `mutation ($input: AdvanceEncounterInput!) { step: advanceEncounter(input: $input) { ${STEP} } }`,
};

const rated = (names, seed) => Object.fromEntries(names.map((name, at) => [name, 40 + ((seed * 7 + at * 11) % 50)]));

export async function newParty(url, number) {
  const table = await newTable({ url });
  const player = await table.join();
  const characters = [];
  for (const [place, name] of PARTY.entries()) {
    const seed = number + place;
    const { id, bamf } = await table.character(name, {
      player,
      scores: rated(SCORES, seed),
      skills: rated(SKILLS, seed),
      abilities: rated(ABILITIES, seed),
      weapons: WEAPONS.map((weapon) => ({ weapon, skill: 'Boxing' })),
      armor: 'Leather',
    });
    characters.push({ id, daggerId: bamf.weapons[0].id, plusPoints: 0 });
  }
  const first = { characterIds: [characters[0].id], amount: 1, reason: 'A clever plan', idempotencyKey: 'award' };
  const { entry } = await table.gm.awardPlusPoints(first);
  characters[0].plusPoints = first.amount;
  return {
    id: table.campaignId,
    gm: table.gm,
    join: table.join,
    player,
    characters,
    turn: 0,
    sequence: entry.sequence,
  };
}

/** A server with its default settings but for the rate limit, and `campaigns` parties with `awards` awards behind each. */
export async function startWorld(postgres, defer, { campaigns, awards }) {
  const store = await newPostgresStore(postgres);
  defer(store.remove);
  const server = await startProgram([join(ROOT, 'dist/api/server/bamf.js'), 'serve'], {
    ...store.env,
    PORT: '0',
    BAMF_OPERATOR_TOKEN: OPERATOR_TOKEN,
    BAMF_RATE_LIMIT: 'off',
  });
  defer(server.stop);
  const parties = [];
  while (parties.length < campaigns)
    parties.push(...(await Promise.all([0, 1, 2, 3].map((lane) => newParty(server.url, parties.length + lane)))));

  await store.sql(repeatAward(parties[0].sequence, awards - 1));
  await store.sql(
    'VACUUM ANALYZE campaigns, members, tokens, principals, records, revisions, entries, ledger, receipts',
  );
  for (const { characters } of parties) characters[0].plusPoints = awards;
  return { ...server, store, parties };
}

export const nextCharacter = (party) => party.characters[party.turn++ % PARTY.length];
export const anAward = () => ({ amount: 1, reason: 'A clever plan', idempotencyKey: randomUUID() });

export async function award(wire, party) {
  const character = nextCharacter(party);
  const input = { characterIds: [character.id], ...anAward() };
  const { awardPlusPoints } = dataOf(await wire.post({ query: DOCUMENTS.award, variables: { input } }, party.gm.token));
  assert.equal(awardPlusPoints.characters[0].bamf.plusPoints, ++character.plusPoints);
  party.sequence++;
}

/** Three against three, in pairs within reach of each other. */
export async function startFight(party) {
  const { encounter, entry } = await party.gm.startBamfEncounter({
    campaignId: party.id,
    name: 'Brawl',
    combatants: party.characters.map(({ id }, place) => ({
      characterId: id,
      side: place % 2 ? 'left' : 'right',
      position: { x: 4 * (place % 2), y: 20 * (place >> 1) },
    })),
  });
  const { id, combatants, awaiting } = encounter;
  const attacks = new Map(
    combatants.map((each, place) => [
      each.id,
      { targetId: combatants[place ^ 1].id, weaponId: party.characters[place].daggerId },
    ]),
  );
  party.sequence = entry.sequence;
  const opening = { awaiting, steps: 0 };
  party.fight = {
    id,
    attacks,
    opening,
    openedAt: entry.sequence,
    balances: party.characters.map((each) => each.plusPoints),
    ...opening,
  };
}

/** Whoever is awaited attacks; when nobody is, the clock runs on and the blows land. */
export async function step(wire, party) {
  const { fight } = party;
  const [awaited] = fight.awaiting;
  const declaration = awaited && { combatantId: awaited.id, action: { attack: fight.attacks.get(awaited.id) } };
  const input = { encounterId: fight.id, idempotencyKey: randomUUID(), ...declaration };
  const query = awaited ? DOCUMENTS.declare : DOCUMENTS.advance;
  const reply = await wire.post({ query, variables: { input } }, party.gm.token);
  if (reply.includes('is out of the fight')) {
    await rewindFight(party);
    return step(wire, party);
  }
  const { entry, encounter } = dataOf(reply).step;
  assert.equal(entry.sequence, ++party.sequence);
  assert.equal(encounter.ended, false);
  fight.awaiting = encounter.awaiting;
  fight.steps++;
}

export async function renewFight(party) {
  if (party.fight.steps >= LONGEST_FIGHT) await rewindFight(party);
}

/** Takes back the fight so far, with any awards since it began. */
async function rewindFight(party) {
  const { fight, gm, characters } = party;
  party.sequence = (await gm.rewindCampaign({ campaignId: party.id, toSequence: fight.openedAt })).entry.sequence;
  Object.assign(fight, fight.opening);
  characters.forEach((character, place) => (character.plusPoints = fight.balances[place]));
}
