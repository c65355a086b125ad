import { GAME_MASTER, PLAYERS } from './world';

const WEATHER = {
  name: 'Weather',
  visibility: 'TABLE',
  rows: [{ weight: 3, text: 'Sun' }, { text: 'Rain for d4 days' }],
};

/** On a new table, to which `first` has been done. */
const onTable = (allowed, more = {}, first = undefined) => ({
  allowed,
  async input({ gm, campaignId }) {
    const { nodes } = await gm.rollTables({ campaignId, archived: null, first: 100 });
    const name = `Weather ${nodes.length + 1}`;
    const tableId = (await gm.createRollTable({ campaignId, ...WEATHER, name })).rollTable.id;
    if (first) await gm[first]({ tableId });
    return { tableId, ...more };
  },
});

export const ROLL_TABLES = {
  createRollTable: { allowed: GAME_MASTER, input: ({ campaignId }) => ({ campaignId, ...WEATHER }) },
  updateRollTable: onTable(GAME_MASTER, { rows: [{ text: 'Snow' }] }),
  archiveRollTable: onTable(GAME_MASTER),
  restoreRollTable: onTable(GAME_MASTER, {}, 'archiveRollTable'),
  rollOnTable: onTable(PLAYERS, { reason: 'Tomorrow' }),
};
