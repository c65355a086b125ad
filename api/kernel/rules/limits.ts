/** Bounds that leave room for real play and refuse nonsense. Past one, the answer is LIMIT_EXCEEDED. */
export const LIMITS = {
  nameLength: 200,
  lineLength: 2_000,
  proseLength: 20_000,
  listLength: 200,
  amount: 1_000_000,
  balance: 1_000_000_000,
  pageSize: 100,
  combatants: 200,
  characters: 10_000,
  templates: 500,
  preparedEncounters: 200,
  dicePerRoll: 100,
  dieSides: 1_000,
  secondsToDecide: 30 * 24 * 60 * 60,
  rewind: 10_000,
} as const;

/** Likewise for one request. */
export const REQUEST_LIMITS = {
  bodyBytes: 1024 * 1024,
  lines: 5_000,
  tokens: 10_000,
  nesting: 100,
  depth: 25,
  fields: 20_000,
  aliases: 1_000,
  mutations: 100,
  variableValues: 10_000,
  cost: 2_000_000,
  work: 4_000_000,
  replyValues: 500_000,
  replyBytes: 16 * 1024 * 1024,
  /** Of the whole process. */
  allRepliesBytes: 100 * 1024 * 1024,
  events: 100_000,
  seconds: 30,
} as const;
