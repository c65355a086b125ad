import { campaignAction, characterAction, combatantAction } from '../../api/kernel/graphql/declare/action';
import { askSecret } from '../../api/kernel/graphql/declare/questions';
import { askSides } from '../../api/kernel/graphql/declare/sides';
import { createHeistCharacter, pickHeistLock, startHeistEncounter, takeHeistTurn } from './commands';
import { rivalsIn } from './rules/feud';
import { MOST_FINESSE } from './rules/thieves';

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

export const startFeud = campaignAction({
  key: 'start-fight',
  label: 'Start a feud',
  group: 'Feuding',
  verbs: ['start fight'],
  command: startHeistEncounter,
  async input({ campaignId, characters }, ask) {
    const { party, foes } = askSides(ask, await characters());
    return { campaignId, crew: party.map(({ value }) => value), rivals: foes.map(({ value }) => value) };
  },
});

const inTurn = { group: 'Feuding', decides: true, command: takeHeistTurn };

export const frame = combatantAction({
  key: 'attack',
  label: 'Frame a rival',
  verbs: ['frame', 'attack'],
  ...inTurn,
  input({ scene, encounter, encounterId, combatantId, combatants }, ask) {
    const rivals = rivalsIn(scene, encounter).map(({ id }) => id);
    const choices = combatants.filter(({ combatant }) => rivals.includes(combatant.id));
    return { encounterId, combatantId, targetId: ask.oneOf('target', 'Rival', choices).value };
  },
});

export const lieLow = combatantAction({
  key: 'pass',
  label: 'Lie low',
  verbs: ['lie low', 'pass'],
  ...inTurn,
  input: ({ encounterId, combatantId }) => ({ encounterId, combatantId }),
});
