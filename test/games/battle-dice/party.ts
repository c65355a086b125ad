import { MIRELA, newDuel, recruit } from '../../support/battle-dice';
import { newTable } from '../../support/table';

export async function newParty(figures = MIRELA, goblinFigures = {}) {
  const table = await newTable({ system: 'BATTLE_DICE' });
  const { gm, campaignId } = table;
  const pat = await table.join();
  const ann = await recruit(table, 'Ann', { player: pat, ...figures });
  const goblin = await recruit(table, 'Goblin 2', { gear: ['Club'], health: 100, body: 100, ...goblinFigures });
  const say = (client, text, ...rolls) => client.performText({ campaignId, text, rolls });
  const sheet = async ({ id }) => (await gm.character({ id })).battleDice;
  return { ...table, table, pat, ann, goblin, say, sheet };
}

/** At Ann's turn, with 15 action points each. */
export async function newFight({ figures = MIRELA, goblin = {}, ...options } = {}) {
  const party = await newParty(figures, goblin);
  const duel = await newDuel(party.table, party.ann, party.goblin, options);
  return { ...party, ...duel, offers: (client) => client.encounterActions({ id: duel.encounterId }) };
}
