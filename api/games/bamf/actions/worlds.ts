import { campaignAction, characterAction } from '../../../kernel/graphql/declare/action';
import { callBamfSphere, changeBamfBody, travelToBamfWorld } from '../commands/worlds';
import { askGroup, askOptional, askText, charactersInPlay, isAtLeisure } from './choices';

const group = 'Worlds';

const BODIES = [
  { value: 'OWN', label: 'Own body' },
  { value: 'OTHER', label: 'Another body' },
  { value: 'NONE', label: 'No body' },
] as const;

export const journey = campaignAction({
  key: 'travel',
  label: 'Travel to another world',
  group,
  verbs: ['travel', 'bamf'],
  command: travelToBamfWorld,
  input: async (situation, ask) => ({
    characterIds: askGroup(ask, await charactersInPlay(situation)),
    body: askOptional(ask, 'body', 'Body', BODIES, { word: 'in', without: 'Usual body' })?.value,
    world: ask.flag('steered', 'As steered') ? null : ask.text('world', 'World', { word: 'to', example: 'Elsewhere' }),
    description: askText(ask, 'description', 'What is known of it', 'described'),
  }),
});

export const swapBody = characterAction({
  key: 'change-body',
  label: 'Change body',
  group,
  verbs: ['embody', 'change body'],
  command: changeBamfBody,
  offered: (situation) => isAtLeisure(situation) && !situation.character.extra,
  input({ characterId }, ask) {
    const kind = ask.oneOf('body', 'Body', BODIES, { word: 'in' }).value;
    return { characterId, kind, name: kind === 'OTHER' ? askText(ask, 'name', 'Whose', 'called') : null };
  },
});

export const summonSphere = characterAction({
  key: 'call-sphere',
  label: 'Call the Bamf sphere',
  group,
  verbs: ['call sphere', 'call the sphere'],
  command: callBamfSphere,
  offered: (situation) => isAtLeisure(situation) && situation.scene.campaign.settings.houseRules.sphereControl,
  input: ({ characterId }, ask) => ({ characterId, destination: askText(ask, 'world', 'World to steer for', 'to') }),
});
