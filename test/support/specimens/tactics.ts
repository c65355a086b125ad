import { GAME_MASTER, ITS_PLAYER, newFight } from './world';

export const TACTICS = {
  setAutopilot: { allowed: ITS_PLAYER, input: ({ characterId }) => ({ characterIds: [characterId], on: true }) },
  setOrders: {
    allowed: ITS_PLAYER,
    async input(world) {
      const { id: encounterId, combatants } = await newFight(world);
      const orders = [
        { kind: 'ATTACK', targetId: combatants[1].id },
        { kind: 'FLEE', below: [{ gauge: 'deep-hit-points', value: 5 }] },
      ];
      return { encounterId, combatantId: combatants[0].id, orders };
    },
  },
  setDeadline: {
    allowed: GAME_MASTER,
    input: async (world) => ({ encounterId: (await newFight(world)).id, seconds: 86_400 }),
  },
};
