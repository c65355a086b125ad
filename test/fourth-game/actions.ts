import { campaignAction, characterAction } from '../../api/kernel/graphql/declare/action';
import { askSecret } from '../../api/kernel/graphql/declare/questions';
import { createHeistCharacter, pickHeistLock } from './commands';
import { MOST_FINESSE } from './rules/heist';

export const newThief = campaignAction({
  key: 'new-character',
  label: 'Make a thief',
  group: 'Characters',
  verbs: ['create'],
  command: createHeistCharacter,
  input: ({ campaignId }, ask) => ({
    campaignId,
    name: ask.text('name', 'Name', { example: 'Someone' }),
    finesse: ask.number('finesse', 'Finesse', { word: 'finesse', min: 0, max: MOST_FINESSE, default: 1 }),
    motive: ask.text('motive', 'Motive', { word: 'for', default: 'Money' }),
  }),
});

export const pick = characterAction({
  key: 'pick-lock',
  label: 'Pick a lock',
  group: 'Thieving',
  verbs: ['pick a lock', 'pick lock', 'pick'],
  command: pickHeistLock,
  input: ({ characterId }, ask) => ({ characterId, secret: askSecret(ask) }),
});
