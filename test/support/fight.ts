import { roll } from './table';

/** With this weapon at 50%. */
export const armed = (weapon, more = {}) => ({
  skills: { Boxing: 50 },
  weapons: [{ weapon, skill: 'Boxing' }],
  ...more,
});
export const blowsOf = ({ entry }) => entry.events.filter(({ type }) => type === 'BLOW_STRUCK');
export const blowOf = (payload) => blowsOf(payload)[0];
/** The segment, and the names of those who must decide. */
export const awaited = ({ encounter }) => [encounter.bamf.segment, ...encounter.awaiting.map(({ name }) => name)];

/**
 * A fight between new characters. Each is a side of its own, `at` so many feet along a line, and `ready` on that
 * segment; 0 is the instigator. `player` sends the commands of those that have one.
 */
export async function fightAt(table, player, cast) {
  const { gm, campaignId } = table;
  const entrants = [];
  for (const [name, { at, ready = 0, ...options }] of Object.entries(cast))
    entrants.push({ at, ready, character: await table.character(name, options) });
  const started = await gm.startBamfEncounter({
    campaignId,
    name: 'Ambush',
    combatants: entrants.map(({ at, ready, character }) => ({
      characterId: character.id,
      side: character.name,
      position: at === undefined ? null : { x: at, y: 0 },
      instigator: ready === 0,
      rolls: ready === 0 ? [] : [roll('INITIATIVE', ...[ready].flat())],
    })),
  });
  const { id: encounterId, combatants } = started.encounter;
  const fighters = entrants.map(({ character }, index) => {
    const { id } = combatants[index];
    const ids = { encounterId, combatantId: id };
    const client = character.player ? player : gm;
    const weaponId = character.bamf.weapons[0]?.id;
    const declare = (action, ...rolls) => client.declareBamfAction({ ...ids, action, rolls });
    const at = (target, more) => ({ targetId: target.id, weaponId, ...more });
    const attack = (target, ...rolls) => declare({ attack: at(target) }, ...rolls);
    return [character.name, { id, ids, character, characterId: character.id, weaponId, declare, at, attack }];
  });
  const advance = (...rolls) => gm.advanceEncounter({ encounterId, rolls });
  return { ...Object.fromEntries(fighters), encounterId, started, advance };
}
