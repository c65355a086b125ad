// Scenes that are played through the actions that the server offers, with no knowledge of any game.
import { valuesFor } from '../../sdk/examples/any-game';
import { SPECIAL_ABILITIES } from '../../api/games/bamf/rules/catalog/special-abilities';
import { CASTS } from '../support/any-game/casts';
import { ifRefused } from './campaign';
import { madeUpCommands, takeBack } from './made-up';

const LONGEST_FIGHT = 120;
const MOST_TRIES = 5;
const FIELDS =
  'id key due suggested refusal warning parameters { key kind default required example min max choices { value } }';

/** Those that are allowed. Now and then it asks for all that a client would show. */
async function offersOf({ chance }, client, kind, id) {
  const fields = chance.percent(3) ? `${FIELDS} text quote rolls { purpose }` : FIELDS;
  const list = kind === 'encounter' ? 'actions(deciders: 1)' : 'actions';
  const data = await client.request(`query ($id: ID!) { ${kind}(id: $id) { ${list} { ${fields} } } }`, { id });
  return (data[kind]?.actions ?? []).filter(({ refusal }) => refusal === null);
}

/** With other values for so many of a hundred parameters, and for each that must be given one; or by its line. */
async function perform(campaign, client, action, share) {
  const { chance } = campaign;
  const chosen = action.parameters
    .filter((parameter) => (parameter.required && parameter.default.length === 0) || chance.percent(share))
    .map((parameter) => ({ key: parameter.key, values: valuesFor(parameter, chance.below) }));
  const outcome =
    action.text && share > 0
      ? await campaign.send(client, 'performText', { campaignId: campaign.world.campaignId, text: action.text })
      : await campaign.send(client, 'performAction', { actionId: action.id, arguments: chosen });
  if (outcome.payload) campaign.count('offered actions taken');
  return outcome;
}

/** Whatever a character can do, or the game master to the campaign. One list serves for many, so some have gone stale. */
export async function offeredActions(campaign) {
  const { chance, memory, world } = campaign;
  const { gm, campaignId } = world;
  const id = chance.percent(85) && chance.recent(memory.pools.get('#character'));
  const listed = await offersOf(campaign, gm, id ? 'character' : 'campaign', id || campaignId);
  let offers = listed.filter(({ due, warning }) => !due && !warning);
  if (id && offers.length < 3) return memory.forget(id);
  for (let left = id ? 30 : 10; left > 0 && offers.length > 0; left--) {
    const action = chance.pick(offers);
    const { payload } = await perform(campaign, gm, action, 50);
    if (!payload) offers = offers.filter((other) => other !== action);
    else if (chance.percent(8)) await takeBack(campaign, payload);
  }
}

/** In Bamf, the cast's heroes are given any of the book's special abilities. */
function withAnyAbilities({ chance, world }) {
  function character(name, hero) {
    const drawn = [1, 2, 3, 4].map(() => [chance.pick(SPECIAL_ABILITIES).name, 30 + chance.below(70)]);
    const abilities = { ...hero.abilities, ...Object.fromEntries(drawn) };
    return world
      .character(name, { ...hero, abilities })
      .catch((error) => ifRefused(error) ?? world.character(name, hero));
  }
  return { ...world, character };
}

/** Who may decide what the fight waits for, and how. */
async function decisionIn(campaign, { id, awaiting }) {
  const { gm, callers } = campaign.world;
  const character = awaiting[0]?.character;
  const player = character?.player && Object.values(callers).find(({ memberId }) => memberId === character.player.id);
  const places = [
    [player || gm, 'encounter', id],
    [gm, 'encounter', id],
    ...awaiting.flatMap((each) => (each.character ? [[gm, 'character', each.character.id]] : [])),
  ];
  for (const [client, kind, subject] of places) {
    const offers = await offersOf(campaign, client, kind, subject);
    if (offers.some(({ due }) => due)) return { client, due: offers.filter(({ due }) => due) };
  }
  return null;
}

const stateOf = async ({ world }, { id }) =>
  (
    await world.gm.request(
      'query ($id: ID!) { encounter(id: $id) { id version ended awaiting { character { id player { id } } } } }',
      { id },
    )
  ).encounter;

/** Tries several ways to make one decision, undoing all but the last, and gives the fight as it then stands. */
async function step(campaign, encounter) {
  const { chance, world } = campaign;
  const { client, due } = (await decisionIn(campaign, encounter)) ?? {};
  if (!due) return null;
  for (const action of chance.shuffled(due).slice(0, chance.below(MOST_TRIES + 1))) {
    const { payload } = await perform(campaign, client, action, 30);
    if (!payload) continue;
    const stands = !action.warning && chance.percent(25);
    if (!stands && (await campaign.send(world.gm, 'undoEntry', { entryId: payload.entry.id })).payload) continue;
    campaign.count('decisions in fights');
    return stateOf(campaign, encounter);
  }
  const suggested = due.find((action) => action.suggested) ?? due[0];
  const { payload, error } = await perform(campaign, client, suggested, 0);
  // A deadline or the autopilot may have made the decision meanwhile.
  if (error && error.code !== 'VERSION_CONFLICT')
    campaign.fault(`The offer ${suggested.key} was refused: ${error.message}`, JSON.stringify(suggested));
  if (payload) campaign.count('decisions in fights');
  return payload?.encounter ?? stateOf(campaign, encounter);
}

/** To its end, or for long enough, with made-up commands, undos and rewinds in between. */
export async function fight(campaign) {
  const { chance, memory, system, world } = campaign;
  const { gm, owner, campaignId } = world;
  const text = await CASTS[system](withAnyAbilities(campaign), owner, chance, chance.pick([1, 3, 3]));
  const started = await gm.performText({ campaignId, text }).catch(ifRefused);
  let encounter = started && (await stateOf(campaign, started.encounter));
  for (let steps = 0; encounter && !encounter.ended && steps < LONGEST_FIGHT; steps++) {
    encounter = await step(campaign, encounter);
    if (!encounter || !chance.percent(15)) continue;
    await madeUpCommands(campaign, { bursts: 2, inFight: true });
    encounter = await stateOf(campaign, encounter);
  }
  campaign.count(encounter?.ended ? 'fights played to their end' : 'fights broken off');
  if (started && !encounter?.ended) await campaign.send(gm, 'endEncounter', { encounterId: started.encounter.id });
  await dismissCast(campaign, text);
  if (started) memory.forget(started.encounter.id);
}

/** The next cast needs their names. They stay in play under others. */
async function dismissCast(campaign, line) {
  const { gm, campaignId } = campaign.world;
  for (const search of line.match(/\b[A-Z][a-z]+/g)) {
    const query =
      'query ($id: ID!, $search: String) { campaign(id: $id) { characters(search: $search, extras: false) { nodes { id name } } } }';
    for (const { id, name } of (await gm.request(query, { id: campaignId, search })).campaign.characters.nodes)
      if (name === search)
        await campaign.send(gm, 'renameCharacter', { characterId: id, name: `Veteran ${campaign.sent}` });
  }
}
