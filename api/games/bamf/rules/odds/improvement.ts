import { requireInPlay } from '../../../../kernel/rules/characters';
import { type Modifier, sumOf } from '../../../../kernel/rules/dice/explained-roll';
import { chancesOf, chanceThat, type Computation, type Spread, spreadOf } from '../../../../kernel/rules/dice/odds';
import { Refusal } from '../../../../kernel/rules/refusal';
import { rollImprovement } from '../advancement/improvement';
import type { Offer, Wanted } from '../advancement/offer';
import { plusPointsOf } from '../advancement/plus-points';
import { offerOf, type Purchase } from '../advancement/purchase';
import { scoreName } from '../checks/score-check';
import { knownAbilities } from '../special-abilities/own-ability';
import type { Bamf, BamfCharacter, BamfScene } from '../types';

export interface ImprovementOdds {
  purchase: Purchase;
  key: string;
  name: string;
  rating: number;
  bonuses: Modifier[];
  cost: number;
  affordable: boolean;
  success: number;
  gain: Spread;
  gainPerPoint: number;
}

function candidatesOf(scene: BamfScene, character: BamfCharacter) {
  const { skills, scores } = character.sheet;
  const each = (purchase: Purchase, field: keyof Wanted, things: readonly { key: string; name: string }[]) =>
    things.map(({ key, name }) => ({ purchase, key, name, wanted: { [field]: key } }));
  const named = scores.map(({ key }) => ({ key, name: scoreName(scene, key) }));
  return [
    ...each('IMPROVE_SKILL', 'skill', skills),
    ...each('IMPROVE_SPECIAL_ABILITY', 'specialAbility', knownAbilities(scene, character)),
    ...each('IMPROVE_ABILITY_SCORE', 'ability', named),
  ];
}

function unlessRefused(make: () => Offer): Offer | undefined {
  try {
    return make();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Every improvement roll that the rules would sell, by the gain to expect for each plus point. */
export function* oddsOfImprovements(known: BamfScene, character: BamfCharacter): Computation<ImprovementOdds[]> {
  requireInPlay(known, character);
  const ranking: ImprovementOdds[] = [];
  for (const { wanted, ...candidate } of candidatesOf(known, character)) {
    const { hurdle, items = [] } = unlessRefused(() => offerOf(known, character, candidate.purchase, wanted)) ?? {};
    if (!hurdle) continue;
    const chances = yield* chancesOf<Bamf, number>({
      records: () => [],
      sight: known.sight,
      readings: {},
      play: (scene) => rollImprovement(scene, character, hurdle).to - hurdle.target,
    });
    const [cost, gain] = [sumOf(items), spreadOf(chances, (points) => points)];
    ranking.push({
      ...candidate,
      rating: hurdle.target,
      bonuses: hurdle.bonuses,
      cost,
      affordable: cost <= plusPointsOf(character),
      success: chanceThat(chances, (points) => points > 0),
      gain,
      gainPerPoint: gain.mean / cost,
    });
  }
  return ranking.sort((a, b) => b.gainPerPoint - a.gainPerPoint);
}
