import { type AsCharacter, characterAction } from '../../../kernel/graphql/declare/action';
import { type Ask, keyed } from '../../../kernel/graphql/declare/questions';
import { sumOf } from '../../../kernel/rules/dice/explained-roll';
import { counted } from '../../../kernel/rules/text/wording';
import {
  buyDownSideEffect,
  buyKnackSlot,
  gainSpecialAbility,
  improveBamfAbilityScore,
  improveBamfSkill,
  improveSpecialAbility,
  useKnackSlot,
} from '../commands/advancement/purchases';
import { chooseMartialArtsMove } from '../commands/martial-arts';
import type { Wanted } from '../rules/advancement/offer';
import { chanceOf, offerOf, type Purchase } from '../rules/advancement/purchase';
import { withoutHiddenParts } from '../rules/character/portable';
import { isArt } from '../rules/martial-arts/artistry';
import { openTiers } from '../rules/martial-arts/choosing';
import { type Move, MOVES, TIERS, WALK_OFF } from '../rules/martial-arts/moves';
import type { SpecialAbility } from '../rules/special-abilities/ability';
import type { Bamf } from '../rules/types';
import { askText, catalogChoices, isAtLeisure, lacking, newSkills, ownAbilities, scoreChoices } from './choices';

const group = 'Plus points';

/** For an action that buys one of some things. `has` says whether there are any. */
const buying = (purchase: Purchase, has: (situation: AsCharacter<Bamf>) => boolean = () => true) => ({
  group,
  offered: (situation: AsCharacter<Bamf>) => isAtLeisure(situation) && !situation.character.extra && has(situation),
  quote({ scene, character }: AsCharacter<Bamf>, wanted: Wanted & { characterId: string }) {
    const offer = offerOf(scene, withoutHiddenParts(character, scene.sight), purchase, wanted);
    const [cost, chance] = [sumOf(offer.items), chanceOf(offer)];
    return `${cost > 0 ? counted(cost, 'plus point') : 'Free'}${chance === undefined ? '' : `, ${chance}% to gain`}`;
  },
});

/** Who buys, and a game master's own price. */
function askBuyer({ scene, characterId }: AsCharacter<Bamf>, ask: Ask) {
  if (!scene.sight.gameMaster || !ask.flag('own-price', 'At my price', ['free'])) return { characterId };
  return { characterId, price: ask.number('price', 'Price', { min: 0, max: 1_000, default: 0 }) };
}

const askOwnAbility = (ask: Ask, abilities: readonly SpecialAbility[]): string =>
  ask.oneOf('ability', 'Special ability', keyed(abilities)).value;

const IMPROVING = ['improve', 'train', 'raise'] as const;

export const improveSkill = characterAction({
  key: 'improve-skill',
  label: 'Improve a skill',
  verbs: IMPROVING,
  command: improveBamfSkill,
  ...buying('IMPROVE_SKILL', ({ character }) => character.sheet.skills.length > 0),
  input: (situation, ask) => ({
    skill: ask.oneOf('skill', 'Skill', keyed(situation.character.sheet.skills)).value,
    ...askBuyer(situation, ask),
  }),
});

export const improveScore = characterAction({
  key: 'improve-score',
  label: 'Improve an ability score',
  verbs: IMPROVING,
  command: improveBamfAbilityScore,
  ...buying('IMPROVE_ABILITY_SCORE'),
  input: (situation, ask) => ({
    ability: ask.oneOf('ability', 'Ability score', scoreChoices(situation)).value,
    ...askBuyer(situation, ask),
  }),
});

export const improveAbility = characterAction({
  key: 'improve-ability',
  label: 'Improve a special ability',
  verbs: IMPROVING,
  command: improveSpecialAbility,
  ...buying('IMPROVE_SPECIAL_ABILITY', (situation) => ownAbilities(situation).length > 0),
  input: (situation, ask) => ({
    specialAbility: askOwnAbility(ask, ownAbilities(situation)),
    ...askBuyer(situation, ask),
  }),
});

export const gainAbility = characterAction({
  key: 'gain-ability',
  label: 'Gain a special ability',
  verbs: ['gain', 'learn', 'buy'],
  command: gainSpecialAbility,
  ...buying('GAIN_SPECIAL_ABILITY', ({ scene }) => scene.campaign.settings.specialAbilities),
  input(situation, ask) {
    const sold = catalogChoices(situation, 'specialAbilities').filter(({ entry }) => entry.type !== 'LATENT');
    const specialAbility = ask.oneOf('ability', 'Special ability', lacking(sold, ownAbilities(situation))).value;
    return { specialAbility, ...askBuyer(situation, ask) };
  },
});

const withSideEffects = (situation: AsCharacter<Bamf>) =>
  ownAbilities(situation).filter(({ sideEffect }) => sideEffect);

export const buyDown = characterAction({
  key: 'buy-down',
  label: 'Buy down a side effect',
  verbs: ['buy down'],
  command: buyDownSideEffect,
  ...buying('BUY_DOWN_SIDE_EFFECT', (situation) => withSideEffects(situation).length > 0),
  input: (situation, ask) => ({
    specialAbility: askOwnAbility(ask, withSideEffects(situation)),
    ...askBuyer(situation, ask),
  }),
});

export const buySlot = characterAction({
  key: 'buy-knack-slot',
  label: 'Buy a knack slot',
  verbs: ['buy knack slot', 'buy a knack slot', 'buy knack'],
  command: buyKnackSlot,
  ...buying('BUY_KNACK_SLOT'),
  input: askBuyer,
});

const UNLISTED = { value: 'unlisted', label: 'Something else', entry: null };

export const useSlot = characterAction({
  key: 'use-knack-slot',
  label: 'Have a knack for a skill',
  verbs: ['knack', 'learn'],
  command: useKnackSlot,
  ...buying('USE_KNACK_SLOT', ({ character }) => character.sheet.knackSlots > 0),
  input(situation, ask) {
    const { characterId } = situation;
    const { value, entry } = ask.oneOf('skill', 'Skill', [...newSkills(situation), UNLISTED], { word: 'for' });
    if (entry) {
      const specialty = entry.specialties && askText(ask, 'specialty', 'Specialty, if any', 'in');
      return { characterId, skill: specialty ? `${entry.name} (${specialty})` : value };
    }
    return {
      characterId,
      ability: ask.oneOf('ability', 'The score behind it', scoreChoices(situation), { word: 'by' }).value,
      skill: ask.text('name', 'What it is called', { word: 'called', example: 'Whittling' }),
    };
  },
});

const openArts = ({ character: { sheet } }: AsCharacter<Bamf>) =>
  sheet.skills.filter((skill) => isArt(skill) && openTiers(sheet, skill).length > 0);

const moveChoices = (moves: readonly Move[]) => moves.map((move) => ({ value: move.key, label: move.name, move }));

export const chooseArtMove = characterAction({
  key: 'choose-move',
  label: 'Choose a martial-arts move',
  group,
  verbs: ['choose move', 'choose', 'learn'],
  command: chooseMartialArtsMove,
  offered: (situation) => isAtLeisure(situation) && openArts(situation).length > 0,
  input(situation, ask) {
    const { character, characterId } = situation;
    const { value: art, entry } = ask.oneOf('art', 'Art', keyed(openArts(situation)), { word: 'for' });
    const [tier = 'MINOR'] = openTiers(character.sheet, entry);
    const { move } = ask.oneOf('move', 'Move', moveChoices(MOVES.filter((each) => each.tier === tier)));
    const below = moveChoices(MOVES.filter((each) => each.onPath && each.tier === TIERS[TIERS.indexOf(tier) - 1]));
    const path = move.name === WALK_OFF ? ask.oneOf('path', 'Path', below, { word: 'onto' }).value : null;
    const melee = catalogChoices(situation, 'weapons').filter((each) => each.entry.kind === 'MELEE');
    const weapon =
      move.grants.feat === 'WEAPON_USE' ? ask.oneOf('weapon', 'Weapon', melee, { word: 'with' }).value : null;
    return { characterId, art, move: move.key, path, weapon };
  },
});
