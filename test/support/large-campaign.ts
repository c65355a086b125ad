import { setTimeout } from 'node:timers/promises';
import { newMatchup } from './matchups';
import { mutate } from './table';

/** A fight that the server has played, in entries of thousands of events, and six heroes with a long history before it. */
export async function newLargeCampaign(url, { combatants, awards }) {
  const table = await newMatchup('BAMF', combatants / 2, combatants / 2, { url });
  const { gm, party, everyone } = table;
  const award = { characterIds: party.slice(0, 6), amount: 1, reason: 'A clever plan' };
  for (let n = 0; n < awards; n++) await mutate(gm, 'awardPlusPoints', award);
  const { encounterId } = await table.start();
  await gm.setAutopilot({ characterIds: everyone, on: true });
  while (!(await gm.request(`{ encounter(id: "${encounterId}") { ended } }`)).encounter.ended) await setTimeout(250);
  await mutate(gm, 'setAutopilot', { characterIds: everyone, on: false });
  return { ...table, encounterId };
}
