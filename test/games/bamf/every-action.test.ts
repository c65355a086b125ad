import 'reflect-metadata';
import { ACTIONS } from '../../../api/games/bamf/actions';
import { faultsOfOffers } from '../../support/actions';
import { mutate, roll } from '../../support/table';
import { SCORES, seated, SWORDSMAN } from './seated';

const LOADED = { traits: ['AUTOMATIC'], magazine: 30 };
/** She has the means for everything. */
const MIRELA = {
  scores: SCORES,
  skills: { Stealth: 50, 'Martial Arts': 90 },
  abilities: { 'Invoke Harmful Energy': 80, 'Spirit Sword': 80, Smite: 50, 'Minor Divination': 90, Regeneration: 50 },
  weapons: [{ weapon: 'Small caliber rifle' }, { weapon: 'Long Sword' }, { weapon: 'Fragmentation Grenade' }],
  items: [{ item: 'Dagger' }, { item: 'Chain Mail' }],
};

async function equipped() {
  const table = await seated({ Mirela: MIRELA, Bran: SWORDSMAN });
  const { gm, pat, say, people } = table;
  const [{ id: characterId, bamf }] = people;
  for (const move of ['break stuff path', 'walk off the path onto sense path']) await say(pat, `learn ${move}`);
  const itemOf = (word) => ({ characterId, itemId: bamf.items.find(({ name }) => name.endsWith(word)).id });
  await mutate(gm, 'updateBamfItem', { ...itemOf('rifle'), figures: LOADED });
  await mutate(gm, 'updateBamfItem', { ...itemOf('Mail'), wear: 2 });
  return table;
}

/** Each calls `offers` with a client and what it is offered, whenever it has brought about something new. */
const SCENES = {
  async atLeisure(offers) {
    const table = await equipped();
    const { gm, pat, say, people, campaignId } = table;
    const [{ id }] = people;
    const own = async (client = pat, who = id) => offers(table, client, await client.characterActions({ id: who }));
    const shared = async (client = gm) => offers(table, client, await client.campaignActions({ id: campaignId }));
    await mutate(gm, 'configureBamfCampaign', { campaignId, houseRules: { sphereControl: true } });
    for (const line of ['award everyone 300', 'Mirela: set knack slots 1', 'Mirela: side effect smite mild as an itch'])
      await say(gm, line);
    for (const line of ['travel everyone to Barsoom', 'Mirela: hide regeneration']) await say(gm, line);
    for (const line of ['use minor divination', 'use spirit sword']) await say(pat, line);
    await own();
    await own(gm);
    await shared();
    await say(pat, 'use invoke harmful energy on bran over one minute');
    await say(gm, 'Mirela: set tal 1');
    await own();

    const { id: spare } = await table.character('Wanda');
    await own(gm, spare);
    await say(gm, 'Wanda: offer');
    await own(gm, spare);
    await shared(await table.join('Quinn'));

    const bot = await table.bot('AWARD_PLUS_POINTS');
    await mutate(gm, 'updateIntegration', { memberId: bot.memberId, needsApproval: true });
    await mutate(bot, 'awardPlusPoints', { characterIds: [id], amount: 1, reason: 'Wit' });
    await shared();
  },

  async inTheMaking(offers) {
    const table = await seated({});
    const { gm, pat, olive, say, campaignId } = table;
    await mutate(gm, 'configureBamfCampaign', { campaignId, creation: { professions: true } });
    const { character } = await say(pat, 'create Tam Lin');
    const own = async () => offers(table, pat, await pat.characterActions(character));
    const shared = async (client) => offers(table, client, await client.campaignActions({ id: campaignId }));
    await own();
    await say(pat, 'take long sword');
    await own();
    await say(pat, 'score by peer rating');
    await shared(olive);
    const { character: ann } = await say(olive, 'create Ann');
    await say(olive, 'roll scores');
    await shared(gm);
    await say(gm, 'auction cure wounds to ann');
    await offers(table, olive, await olive.characterActions(ann));
    await shared(gm);
  },

  async inAFight(offers) {
    const table = await equipped();
    const { gm, pat, say, people } = table;
    const [mirela, bran] = people;
    await say(pat, 'use spirit sword');
    const encounterId = await table.fight(
      [{ characterId: mirela.id, position: { x: 0, y: 0 } }],
      [{ characterId: bran.id, position: { x: 0, y: 5 } }],
      [{ monster: 'Hydra', position: { x: 30, y: 0 } }, 3],
    );
    const own = async (client = pat, { id } = mirela) => offers(table, client, await client.characterActions({ id }));
    const [first, second, hydra] = (await gm.encounter({ id: encounterId })).combatants;
    const update = ({ id }, changes) => mutate(gm, 'updateBamfCombatant', { encounterId, combatantId: id, ...changes });

    // A shot that misses leaves a round to reload, and her turn with her.
    await say(pat, 'shoot hydra with rifle', { rolls: [roll('ATTACK', 100)] });
    await own();
    await own(gm, hydra.character);
    await own(table.olive, bran);
    await offers(table, gm, await gm.encounterActions({ id: encounterId }));
    await update(first, { heldById: hydra.id });
    await own();
    await update(first, { heldById: null });

    // Bran's turn keeps the clock where it is.
    const now = { nextSegment: (await gm.encounter({ id: encounterId })).bamf.segment };
    await update(second, now);
    await say(pat, 'hold');
    // That waited out the initiative which her shot had put off.
    await update(first, now);
    await say(pat, 'hold');
    await own();
    await update(first, { heldById: hydra.id });
    await own();
    await update(first, { heldById: null });

    await update(hydra, now);
    await say(gm, 'Hydra: attack bran');
    await own();
    await own(gm, hydra.character);

    await mutate(gm, 'endEncounter', { encounterId });
    await own();
  },
};

test('every action is performed with its defaults, and as its line', async () => {
  const untried = new Set(ACTIONS.map(({ key }) => key));
  const faults = [];
  async function offers(table, client, actions) {
    const fresh = actions.filter(({ key, refusal }) => refusal === null && untried.delete(key));
    faults.push(...(await faultsOfOffers(table, client, [...fresh, ...actions.filter(({ refusal }) => refusal)])));
  }
  for (const play of Object.values(SCENES)) await play(offers);
  expect({ faults, untried: [...untried] }).toEqual({ faults: [], untried: [] });
}, 240_000);
