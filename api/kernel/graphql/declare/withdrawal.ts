// Every game declares an action with each of these descriptions, so that a client can leave any fight in the same way.

export const FLEEING = {
  key: 'flee',
  label: 'Flee',
  group: 'Leaving the fight',
  warning: 'One who gets away takes no further part in this fight.',
  verbs: ['flee', 'run away', 'retreat'],
} as const;

export const SURRENDERING = {
  key: 'surrender',
  label: 'Surrender',
  group: 'Leaving the fight',
  warning: 'One who surrenders takes no further part in this fight.',
  verbs: ['surrender', 'yield', 'give up'],
} as const;
