import { Int } from 'type-graphql';
import { flag, type Kind, listOf, whole } from '../../../kernel/graphql/declare/kinds';
import { Field, Output, Repeatable } from '../../../kernel/graphql/declare/output';
import { settingsTypes } from '../../../kernel/graphql/declare/settings';
import { campaignField } from '../../../kernel/graphql/game-fields';
import { shelfOf } from '../rules/campaign/catalog';
import type { Figures, Settings } from '../rules/campaign/settings';
import { MINUTE } from '../rules/scales';
import { battleDice } from '../rules/system';
import * as catalog from './catalog';
import { tier } from './enums';

const [score, figure] = [whole(1, 100), whole(0, 1000)];
const table = <Type extends object>(row: Kind<Type>, rows: number) => listOf(row, { least: rows, most: rows });
export const answerSeconds = whole(0, 30 * 24 * 60 * 60);
export const ANSWER_SECONDS =
  'How long an attack or an action waits for an answer before the server decides; 0 for ever.';

const FIGURES = {
  attributePoints: [whole(1, 10_000), 'What a player shares among the attributes.'],
  leastAttribute: [score, 'The lowest that a player may choose.'],
  mostAttribute: [score, 'The highest that a player may choose.'],
  attributeCap: [score, 'Where self growth stops.'],
  creationLearningPoints: [figure, 'What a player spends on starting skills.'],
  creationFunds: [whole(0, 100_000), 'What a player spends on starting gear.'],
  creationSpells: [whole(0, 100), 'How many spells a player may start with.'],
  pointsPerBattleDie: [score, 'The mean of Wit, Luck and Dexterity is divided by it for the number of Battle Dice.'],
  hitPointsPerBody: [whole(0, 100), 'Hit points are Health, and so many for each point of Body.'],
  poundsPerStrength: [score, 'What is carried freely. Up to twice as much halves Speed.'],
  classCeiling: [whole(0, 100), 'The highest rank that a class teaches.'],
  skillTargets: [table(figure, 7), 'What a skill roll must beat, from very easy to impossible.'],
  growthTiers: [table(tier, 3), 'Of self growth, for the groups Body, Mind and Spirit.'],
  stressTier: [tier, 'Of the Stability check after too many actions.'],
  battleDiceFade: [flag, 'Whether Battle Dice are forgotten as other skills are.'],
  sizeDifficulties: [table(figure, 5), 'The range table’s number for each size, from very small to huge.'],
  bandMultipliers: [table(score, 4), 'What short, medium, long and extreme range multiply it by.'],
  bandReaches: [table(score, 4), 'Where each band ends, in multiples of a weapon’s short range.'],
  passiveDodge: [figure, 'Everyone’s dodge before gear and movement.'],
  meleeReach: [score, 'In feet.'],
  momentumCap: [whole(0, 100_000), 'The most damage from the run-up of a charge, or from a ram.'],
  background: [catalog.radiation, 'The radiation with which an encounter starts.'],
  bodyHeat: [figure, 'The thermal radiation of a living body.'],
  trackingCap: [figure, 'The most that tracking adds to an attack.'],
  poorLightDodge: [figure, 'What light below 3 or above 20 adds to the dodge of an untracked target.'],
  waterChart: [
    table(figure, 3),
    'The percent of water that soluble things and electronics take each round, and porous things in an hour.',
  ],
  blastLeakPercent: [whole(0, 100), 'What passes physical armor of a blast, at the least.'],
  answerSeconds: [answerSeconds, ANSWER_SECONDS],
} satisfies Record<keyof Figures, [Kind, string]>;

export const [BattleDiceFigures, BattleDiceFiguresInput] = settingsTypes({
  name: 'BattleDiceFigures',
  description: 'The numbers that the rules leave to the table.',
  inputDescription: 'Changes to the figures. What is left out stays.',
  takesNull: false,
  settings: FIGURES,
});

@Output('What a Battle Dice campaign has that others do not.')
class BattleDiceCampaign {
  constructor(
    private readonly settings: Settings,
    private readonly clock: number,
  ) {}

  @Field(Int, 'Game time so far. Moved by `passBattleDiceTime`, and by 3 seconds for each round of a fight.')
  readonly minutes = this.clock;
  @Field(BattleDiceFigures, 'Changed by `configureBattleDiceCampaign`.') readonly figures = this.settings.figures;

  @Field(catalog.BattleDiceCatalog, 'Changed by `configureBattleDiceCampaign`.')
  @Repeatable()
  catalog(): catalog.BattleDiceCatalog {
    const { settings } = this;
    return {
      attributes: shelfOf(settings, 'attributes'),
      bodyParts: shelfOf(settings, 'bodyParts'),
      skills: shelfOf(settings, 'skills'),
      spells: shelfOf(settings, 'spells'),
      gear: shelfOf(settings, 'gear'),
    };
  }
}

export const campaignResolver = campaignField(
  battleDice,
  BattleDiceCampaign,
  async (settings, { time }) => new BattleDiceCampaign(settings, Math.floor((await time()) / MINUTE)),
);
