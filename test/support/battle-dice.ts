const ATTRIBUTES = [
  'strength',
  'dexterity',
  'speed',
  'health',
  'body',
  'intelligence',
  'wit',
  'stability',
  'luck',
  'will',
];

/** What `createBattleDiceCharacter` takes. Every attribute is 10 unless given, for 30 hit points and 2d10 Battle Dice. */
export function making({ skills = {}, gear = [], spells = [], ...scores } = {}) {
  return {
    attributes: ATTRIBUTES.map((attribute) => ({ attribute, score: scores[attribute] ?? 10 })),
    skills: Object.entries(skills).map(([skill, rank]) => ({ skill, rank })),
    gear,
    spells,
  };
}

export async function recruit(
  { gm, campaignId },
  name,
  { player = undefined, visibility = undefined, ...figures } = {},
) {
  const made = await gm.createBattleDiceCharacter({
    campaignId,
    name,
    playerId: player?.userId,
    visibility,
    ...making(figures),
  });
  return made.character;
}

export const itemId = ({ battleDice }, name) => battleDice.items.find((item) => item.name === name).id;

export const MIRELA = { skills: { melee: 2, guns: 2 }, gear: ['Sword', 'Pistol'], spells: ['Mend'] };

const roll = (purpose, ...faces) => ({ purpose, faces });

/** Two characters side by side, with 15 action points each. Short of `until`, it is the first one's turn. */
export async function newDuel({ gm, campaignId }, first, second, { until = 'ACTING', watch = false, ...more } = {}) {
  const pool = roll('ACTION_POINTS', 7, 8);
  const { encounter } = await gm.startBattleDiceEncounter({
    campaignId,
    name: 'Duel',
    combatants: [
      { characterId: first.id, side: 'us' },
      { characterId: second.id, side: 'them', position: { x: 5, y: 0 } },
    ],
    rolls: [pool, pool],
    ...more,
  });
  const encounterId = encounter.id;
  const [one, two] = encounter.combatants.map(({ id }) => ({ encounterId, combatantId: id }));
  if (until !== 'DECLARING') {
    const declaration = { intent: 'ATTACK', slot: until === 'ORDERING' ? null : { place: 'FIRST' } };
    await gm.declareBattleDiceIntent({ ...one, ...declaration });
    await gm.declareBattleDiceIntent({
      ...two,
      ...declaration,
      watch,
      rolls: [roll('INITIATIVE', 10), roll('INITIATIVE', 1), pool],
    });
  }
  return { encounterId, one, two };
}
