import type { BamfScoreMethod, BamfScoreRating } from 'bamf-sdk';

export const SCORE_METHODS: Record<BamfScoreMethod, { name: string; about: string }> = {
  SELF_RATING: { name: 'Rate yourself', about: 'Say how good each one is, from poor to exceptional.' },
  PEER_RATING: { name: 'Let the others rate', about: 'The rest of the table does, and their opinions are averaged.' },
  ARRAY: { name: 'Deal out numbers', about: 'Everyone gets the same numbers, and you choose where they go.' },
  ROLLING: { name: 'Roll the dice', about: 'Chance decides, once and for good.' },
};

export const RATINGS: BamfScoreRating[] = ['EXCEPTIONAL', 'ABOVE_AVERAGE', 'AVERAGE', 'BELOW_AVERAGE', 'POOR'];

/** The book's scores. A campaign's own have no line. */
export const SCORE_MEANINGS: Partial<Record<string, string>> = {
  strength: 'Muscle and force',
  agility: 'Quickness and aim',
  endurance: 'Toughness, healing and TAL',
  comeliness: 'Looks',
  intelligence: 'Reasoning and learning',
  wisdom: 'Judgment, and noticing things',
  willpower: 'Resolve, and TAL',
  charisma: 'Winning people over',
  power: 'How fast TAL comes back',
  control: 'Concentration on an ability',
  resistance: 'Withstanding the uncanny',
  purity: 'How spirits regard you',
};
