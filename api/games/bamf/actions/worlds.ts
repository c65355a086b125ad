import { type AsCharacter, campaignAction, characterAction } from '../../../kernel/graphql/declare/action';
import type { Ask } from '../../../kernel/graphql/declare/questions';
import { callBamfSphere, changeBamfBody, travelToBamfWorld } from '../commands/worlds';
import type { Bamf } from '../rules/types';
import { askGroup, askOptional, askText, charactersInPlay, isAtLeisure, scoreChoices } from './choices';

const group = 'Worlds';

const BODIES = [
  { value: 'OWN', label: 'Own body' },
  { value: 'OTHER', label: 'Another body' },
  { value: 'NONE', label: 'No body' },
] as const;

const UNSET = 'At 0, it is rolled if it is physical, and otherwise stays the character’s own.';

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

/** As in `strength 80`. */
const askScores = (situation: AsCharacter<Bamf>, ask: Ask) =>
  scoreChoices(situation)
    .map(({ value, label }) => ({
      ability: value,
      score: ask.number(`score-${value}`, label, {
        min: 0,
        max: 100,
        default: 0,
        word: label.toLowerCase(),
        hint: UNSET,
      }),
    }))
    .filter(({ score }) => score > 0);

export const swapBody = characterAction({
  key: 'change-body',
  label: 'Change body',
  group,
  verbs: ['embody', 'change body'],
  command: changeBamfBody,
  offered: (situation) => isAtLeisure(situation) && !situation.character.extra,
  input(situation, ask) {
    const { characterId } = situation;
    const kind = ask.oneOf('body', 'Body', BODIES, { word: 'in' }).value;
    if (kind !== 'OTHER') return { characterId, kind };
    return {
      characterId,
      kind,
      abilityScores: askScores(situation, ask),
      name: askText(ask, 'name', 'Whose', 'called'),
    };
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
