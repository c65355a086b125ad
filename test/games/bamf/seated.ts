import { mutate, newTable, roll } from '../../support/table';

export const SCORES = { control: 70, power: 50, wisdom: 50, resistance: 50, willpower: 100 };
export const MAGE = { scores: SCORES, abilities: { 'Invoke Harmful Energy': 80, 'Cure Wounds': 80, Smite: 50 } };
export const SWORDSMAN = { scores: SCORES, skills: { Stealth: 50 }, weapons: [{ weapon: 'Long Sword' }] };

export async function seated(cast = { Mirela: MAGE, Bran: SWORDSMAN }) {
  const table = await newTable({ playersEnterRolls: true });
  const [pat, olive] = [await table.join('Pat'), await table.join('Olive')];
  const people = [];
  for (const [name, sheet] of Object.entries(cast))
    people.push(await table.character(name, { player: [pat, olive][people.length], ...sheet }));

  async function say(client, text, more = {}) {
    const input = { campaignId: table.campaignId, text, ...more };
    const selection = 'entry { command events { text } } character { id } encounter { id }';
    const { entry, ...rest } = await mutate(client, 'performText', input, selection);
    return { ...rest, command: entry.command, told: entry.events.map((event) => event.text).join('\n') };
  }

  /** The first decides on segment 1, and the others on segment 10. Each is `[entrant, initiative dice]`. */
  async function fight(...entrants) {
    const combatants = entrants.map(([entrant, dice = 1], index) => ({
      side: entrant.monster ? 'Foes' : 'Party',
      rolls: [roll('INITIATIVE', ...Array(dice).fill(index === 0 ? 1 : 10))],
      ...entrant,
    }));
    const input = { campaignId: table.campaignId, name: 'Ambush', combatants };
    const { id } = (await mutate(table.gm, 'startBamfEncounter', input, 'encounter { id }')).encounter;
    await mutate(table.gm, 'advanceEncounter', { encounterId: id });
    return id;
  }
  return { ...table, pat, olive, people, say, fight };
}
