export const LINES = [
  ['birthday', 'Birthday'],
  ['height', 'Height'],
  ['weight', 'Weight'],
  ['portraitUrl', 'Link to a portrait'],
] as const;

export const PASSAGES = [
  ['appearance', 'Appearance'],
  ['personality', 'Personality'],
  ['biography', 'Biography'],
  ['notes', 'Private notes'],
] as const;
