import { Int } from 'type-graphql';
import { Field, Maybe, Output } from '../../../../kernel/graphql/declare/output';
import { allowedScoreMethods, scoreArrayOf } from '../../rules/creation/score-methods';
import type { HouseRules, ScoreMethod, Settings, SkillMethod, Style } from '../../rules/settings';
import { BamfAbilitySet } from '../catalog/entries';
import { BamfPowerLevel, BamfScoreMethod, BamfSkillMethod, BamfStyle } from './enums';
import { BamfHouseRules } from './house-rules';

export const MEANINGS = {
  style: 'Decides what bodies travellers arrive in, unless a journey says otherwise.',
  setting: 'The genre, such as medieval fantasy, gothic horror or space.',
  introduction:
    'How the characters are first swept away: by an orb, by kidnappers, by accident. Every member reads it.',
  specialAbilities: 'Whether the game has special abilities.',
  powerLevel: 'How dear special abilities are.',
  skillMethods: 'The ways in which players may get skills.',
  skillPoints: 'The pool of Skill Method II; 350 in the book.',
  gearPoints:
    'What a player has for weapons, armor and shields; 40 unless set. Each costs its damage and piercing, or its soak.',
  professions: 'Whether players may take a profession.',
  majorAbilities:
    'How many special abilities with a base cost of H or more a player may choose: the book’s 1 unless set. Null, in a campaign from 0.1.0, is any number.',
  minorAbilities: 'Likewise for the cheaper and the latent ones: the book’s 2 unless set.',
};

@Output('How players may make their characters.')
class BamfCreationRules {
  @Field([BamfScoreMethod], 'The ways in which players may get ability scores. ARRAY needs an array that fits.')
  scoreMethods!: ScoreMethod[];
  @Maybe([Int], 'The scores to deal out. Null if the book’s twelve do not fit, and no others were given.')
  scoreArray!: readonly number[] | null;
  @Field([BamfSkillMethod], MEANINGS.skillMethods) skillMethods!: SkillMethod[];
  @Field(Int, MEANINGS.skillPoints) skillPoints!: number;
  @Field(Int, MEANINGS.gearPoints) gearPoints!: number;
  @Field(Boolean, MEANINGS.professions) professions!: boolean;
  @Maybe(Int, MEANINGS.majorAbilities) majorAbilities!: number | null;
  @Maybe(Int, MEANINGS.minorAbilities) minorAbilities!: number | null;
}

@Output('What the game master has decided about a Bamf campaign.')
export class BamfSettings {
  @Maybe(BamfStyle, MEANINGS.style) style!: Style | null;
  @Maybe(String, MEANINGS.setting) setting!: string | null;
  @Maybe(String, MEANINGS.introduction) introduction!: string | null;
  @Field([BamfAbilitySet], 'The ability sets in play.') abilitySets!: BamfAbilitySet[];
  @Field(Boolean, MEANINGS.specialAbilities) specialAbilities!: boolean;
  @Field(BamfPowerLevel, MEANINGS.powerLevel) powerLevel!: Settings['powerLevel'];
  @Field(BamfCreationRules, 'How players may make their characters.') creation!: BamfCreationRules;
  @Field(BamfHouseRules, 'Where tables would differ.') houseRules!: HouseRules;
}

export const settingsOf = (settings: Settings): BamfSettings => ({
  ...settings,
  creation: { ...settings.creation, scoreMethods: allowedScoreMethods(settings), scoreArray: scoreArrayOf(settings) },
});
