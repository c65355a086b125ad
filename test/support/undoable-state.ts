/** Everything that undo covers, without the versions and the sequence, which only rise. */
export async function stateOf({ gm, campaignId }) {
  const lists = ['characters', 'notes', 'rollTables', 'savedTemplates', 'preparedEncounters'].map((list) =>
    gm[list]({ campaignId, archived: null }),
  );
  const state = await Promise.all([gm.campaign({ id: campaignId }), gm.encounters({ campaignId }), ...lists]);
  return JSON.parse(JSON.stringify(state, (key, value) => (['version', 'sequence'].includes(key) ? undefined : value)));
}
