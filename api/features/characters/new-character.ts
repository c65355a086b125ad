const OPENINGS = ['create character', 'create a character', 'make character', 'make a character', 'new character'];

/** What each game's action for making a character is called. Words that are no verb's would become part of the name. */
export const NEW_CHARACTER = {
  key: 'new-character',
  label: 'Make a character',
  verbs: ['create', ...OPENINGS.flatMap((words) => [words, `${words} called`, `${words} named`])],
} as const;
