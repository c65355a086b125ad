// Every game declares an action with each of these descriptions, so that a client can leave any fight in the same way.

export const FLEEING = {
  key: 'flee',
  label: 'Flee',
  group: 'Leaving the fight',
  verbs: ['flee', 'run away', 'retreat'],
} as const;

export const SURRENDERING = {
  key: 'surrender',
  label: 'Surrender',
  group: 'Leaving the fight',
  verbs: ['surrender', 'yield', 'give up'],
} as const;
