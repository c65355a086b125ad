import {
  campaignAction,
  encounterAction,
  type InCampaign,
  type InEncounter,
} from '../../kernel/graphql/declare/action';
import { askEntry, quoteEntry } from '../../kernel/graphql/declare/entry-choices';
import type { Ask } from '../../kernel/graphql/declare/questions';
import type { CharacterRecord } from '../../kernel/rules/records';
import { hideCharacter, revealCharacter, revealEntry, setCharacterAlias, setSheetVisibility } from './commands';

const group = 'Secrets';
const SEEN_FOR_GOOD = 'What the table has seen cannot be unseen.';

const isHidden = ({ visibility }: CharacterRecord): boolean => visibility === 'GAME_MASTER';
const hiddenIn = ({ combatants }: InEncounter) => combatants.filter(({ character }) => isHidden(character));

/** What the table has been shown cannot be unseen, so a line must say whom it means. */
async function askWhom(
  { characters }: InCampaign,
  ask: Ask,
  ifNone = 'There are no characters.',
  fits: (character: CharacterRecord) => boolean = () => true,
) {
  const choices = (await characters()).filter(({ character }) => fits(character));
  return { characterId: ask.oneOf('character', 'Who', choices, { ifNone, stated: true }).value };
}

export const hide = campaignAction({
  key: 'hide-character',
  label: 'Hide a character',
  group,
  verbs: ['hide'],
  command: hideCharacter,
  input: (situation, ask) => askWhom(situation, ask, 'There is nobody to hide.', (each) => !isHidden(each)),
});

export const reveal = campaignAction({
  key: 'reveal-character',
  label: 'Reveal a character',
  warning: SEEN_FOR_GOOD,
  group,
  verbs: ['reveal', 'unhide'],
  command: revealCharacter,
  input: (situation, ask) => askWhom(situation, ask, 'Nobody is hidden.', isHidden),
});

export const revealCombatant = encounterAction({
  key: 'reveal-combatant',
  label: 'Reveal a combatant',
  warning: SEEN_FOR_GOOD,
  group: 'Running the fight',
  verbs: ['reveal'],
  command: revealCharacter,
  offered: (situation) => hiddenIn(situation).length > 0,
  input(situation, ask) {
    const { character } = ask.oneOf('combatant', 'Who', hiddenIn(situation), { stated: true });
    return { characterId: situation.idOf('character', character.id) };
  },
});

export const disguise = campaignAction({
  key: 'give-alias',
  label: 'Give an alias',
  group,
  verbs: ['disguise', 'alias'],
  command: setCharacterAlias,
  input: async (situation, ask) => ({
    ...(await askWhom(situation, ask)),
    alias: ask.text('alias', 'Alias', { word: 'as', example: 'A stranger' }),
  }),
});

export const unmask = campaignAction({
  key: 'drop-alias',
  label: 'Reveal a true name',
  warning: SEEN_FOR_GOOD,
  group,
  verbs: ['unmask'],
  command: setCharacterAlias,
  input: (situation, ask) => askWhom(situation, ask, 'Nobody has an alias.', ({ alias }) => alias !== null),
});

export const openSheet = campaignAction({
  key: 'open-sheet',
  label: 'Open a sheet to the table',
  warning: SEEN_FOR_GOOD,
  group,
  verbs: ['open sheet', 'reveal sheet'],
  command: setSheetVisibility,
  input: async (situation, ask) => ({ ...(await askWhom(situation, ask)), visibility: 'TABLE' as const }),
});

export const closeSheet = campaignAction({
  key: 'close-sheet',
  label: 'Close a sheet to the table',
  group,
  verbs: ['close sheet', 'hide sheet'],
  command: setSheetVisibility,
  input: async (situation, ask) => ({ ...(await askWhom(situation, ask)), visibility: 'GAME_MASTER' as const }),
});

export const revealRoll = campaignAction({
  key: 'reveal-entry',
  label: 'Reveal a secret roll',
  warning: SEEN_FOR_GOOD,
  group,
  verbs: ['reveal roll', 'reveal the roll', 'reveal last roll'],
  command: revealEntry,
  input: (situation, ask) => askEntry(situation, ask, 'SECRET', 'No roll is being kept secret.'),
  quote: quoteEntry,
});
