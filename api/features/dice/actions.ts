import { campaignAction, characterAction } from '../../kernel/graphql/declare/action';
import { type Ask, askSecret } from '../../kernel/graphql/declare/questions';
import { closePlaySession, openPlaySession } from './play-sessions';
import { rollDice } from './roll';

const rolling = { label: 'Roll dice', group: 'Dice', verbs: ['roll', 'r', 'dice'], command: rollDice } as const;

const askDice = (ask: Ask) => ({
  notation: ask.text('dice', 'Dice', { example: '1d20', pattern: /(?<!\p{L})d(?:\d|%|f\b)/iu }),
  reason: ask.text('reason', 'Reason', { word: 'for', default: '' }) || null,
  secret: askSecret(ask),
});

export const rollOwnDice = characterAction({
  key: 'roll-dice',
  ...rolling,
  input: ({ campaignId, characterId }, ask) => ({ campaignId, characterId, ...askDice(ask) }),
});

export const rollTableDice = campaignAction({
  key: 'roll-table-dice',
  ...rolling,
  verbs: ['table roll', ...rolling.verbs],
  input: ({ campaignId }, ask) => ({ campaignId, ...askDice(ask) }),
});

export const openSession = campaignAction({
  key: 'open-session',
  label: 'Open a play session',
  group: 'Journal',
  verbs: ['open session', 'start session', 'begin session'],
  command: openPlaySession,
  input: ({ campaignId }, ask) => ({
    campaignId,
    name: ask.text('name', 'Name', { word: 'called', default: '' }) || null,
  }),
});

export const closeSession = campaignAction({
  key: 'close-session',
  label: 'Close the play session',
  warning: 'This reveals the seeds of the session’s dice, so that its rolls can be checked. It cannot be undone.',
  group: 'Journal',
  verbs: ['close session', 'end session', 'close the session', 'end the session'],
  command: closePlaySession,
  input: ({ campaignId }) => ({ campaignId }),
  quote: () => 'cannot be undone',
});
