// The questions of one use of a special ability, which follow from its tree.
import type { AsCharacter } from '../../../kernel/graphql/declare/action';
import { type Ask, capitalized, type Choice, keyed } from '../../../kernel/graphql/declare/questions';
import { LIMITS } from '../../../kernel/rules/limits';
import { spoken } from '../../../kernel/rules/text/wording';
import { reckon, type Usage } from '../rules/automation/amounts';
import { automationOf } from '../rules/automation/automation-of';
import { areaFeet } from '../rules/automation/reach';
import { isLeftOpen, isOffensive, stepsOfKind, takesPoint, takesTal } from '../rules/automation/summary';
import type { Automation, Option } from '../rules/automation/tree';
import type { Point } from '../rules/combat/geometry';
import { definitionOf, type SpecialAbility } from '../rules/special-abilities/ability';
import { GEM_SPELL_STORAGE, LIGHTNING_STRIKE } from '../rules/special-abilities/hooks';
import { isPushable } from '../rules/special-abilities/preparation';
import { isKeptUp, type Price, type Use } from '../rules/special-abilities/request';
import type { Bamf } from '../rules/types';
import { MOST_PUSHES } from '../types/ability-use';
import { askAtPoint, askOptional, askPoint, askText, catalogChoices, ownAbilities, ownEffects } from './choices';

export const isActivated = (ability: SpecialAbility): boolean =>
  definitionOf(ability).type !== 'LATENT' && ability.key !== LIGHTNING_STRIKE;

/** Who can be named, likeliest first, and where the user stands. */
export interface Surroundings<Target extends Choice> {
  targets: (offensive: boolean) => readonly Target[];
  position: Point | null;
  snap?: boolean;
  /** The outline of a use's area, on a field with positions. */
  areaOf?: (usage: Usage) => Point[] | null;
}

const SLOWER_PACES = (['ONE_MINUTE', 'TEN_MINUTES', 'ONE_HOUR'] as const).map((value) => ({
  value,
  label: `Over ${spoken(value)}`,
}));

export const optionKey = (option: string): string => `option-${option}`;

const askTimes = (ask: Ask, { key, name, description, most }: Option): number =>
  ask.number(optionKey(key), name, {
    min: 0,
    max: most,
    default: 0,
    word: name.toLowerCase(),
    counts: true,
    hint: description || undefined,
  });

function askSubject(situation: AsCharacter<Bamf>, ask: Ask, ability: SpecialAbility, tree: Automation) {
  if (ability.key === GEM_SPELL_STORAGE) {
    const others = keyed(ownAbilities(situation).filter((each) => each !== ability && isActivated(each)));
    return ask.oneOf('stored', 'Ability to store', others, { word: 'for', ifNone: 'There is nothing to store.' }).value;
  }
  if (!situation.scene.sight.gameMaster || !stepsOfKind(tree, 'SUMMONS').some(isLeftOpen)) return undefined;
  return askOptional(ask, 'monster', 'What comes', catalogChoices(situation, 'monsters'), { word: 'for' })?.value;
}

function askAim(ask: Ask, tree: Automation, usage: Usage, { position, areaOf }: Surroundings<Choice>) {
  if (!position || !takesPoint(tree, areaFeet(usage) > 0)) return undefined;
  const teleports = stepsOfKind(tree, 'MOVE').some(({ way }) => way === 'TELEPORT');
  const areaAt = (at: Point) => areaOf?.({ ...usage, use: { ...usage.use, at } }) ?? null;
  return teleports || askAtPoint(ask) ? askPoint(ask, position, areaAt) : undefined;
}

export function askUse<Target extends Choice>(
  situation: AsCharacter<Bamf>,
  ask: Ask,
  abilities: readonly SpecialAbility[],
  around: Surroundings<Target>,
) {
  const { character, scene } = situation;
  const uses = abilities.flatMap((ability) => [
    { value: ability.key, label: ability.name, ability, spell: undefined },
    ...ability.spells.map((spell) => ({ value: `${ability.key}/${spell.name}`, label: spell.name, ability, spell })),
  ]);
  const { ability, spell } = ask.oneOf('ability', 'Ability or spell', uses);
  const definition = definitionOf(ability);
  const tree = automationOf(definition);

  const scaling = (spell ? [] : tree.options)
    .map((option) => ({ option: option.key, times: askTimes(ask, option) }))
    .filter(({ times }) => times > 0);
  const pushes = isPushable(definition)
    ? ask.number('pushes', 'Pushes', {
        min: 0,
        max: MOST_PUSHES,
        default: 0,
        word: 'push',
        hint: 'Each is one more use at once, for half the TAL.',
      })
    : 0;
  const tal = takesTal(definition, tree)
    ? ask.number('tal', 'TAL to put in', { min: 1, max: 1_000, default: 1, stated: true, word: 'tal' })
    : null;
  const use = { ...PLAIN_USE, times: 1 + pushes, scaling: spell?.scaling ?? scaling, tal };
  const usage = { character, ability, use };

  const hasArea = areaFeet(usage) > 0;
  const at = askAim(ask, tree, usage, around);
  const { least, most } = tree.targets;
  const limit = most && !hasArea ? reckon(usage, most) * use.times : LIMITS.listLength;
  const isAimed = hasArea && around.position !== null && (at !== undefined || tree.area?.shape === 'AROUND_USER');
  const targets =
    limit === 0
      ? []
      : ask.someOf('targets', 'Targets', around.targets(isOffensive(tree)), {
          word: 'on',
          most: Math.min(limit, LIMITS.listLength),
          ifNone: `There is nobody to use ${ability.name} on.`,
          ...((isAimed || reckon(usage, least) === 0) && { default: [] }),
        });

  const hasGem = ownEffects(situation).some(({ does }) => does.stores === ability.key);
  const maySave = scaling.length > 0 && scene.campaign.settings.houseRules.spells;
  const request = {
    specialAbility: ability.key,
    spell: spell?.name,
    scaling,
    pushes,
    tal,
    at,
    subject: askSubject(situation, ask, ability, tree),
    pace:
      around.snap || definition.zeroPhase
        ? undefined
        : askOptional(ask, 'pace', 'Pace', SLOWER_PACES, { without: 'Usual pace' })?.value,
    keepUp: !(isKeptUp(ability, use) && ask.flag('lapses', 'Let it lapse', ['once'])),
    fromGem: hasGem && ask.flag('from-gem', 'From a gem', ['from gem', 'from the gem']),
    detail:
      tree.detail &&
      ask.text('detail', capitalized(tree.detail.names), {
        word: 'as',
        default: ability.choices[0],
        example: 'something',
      }),
    saveAsSpell: maySave ? askText(ask, 'save-as', 'Save as a spell', 'named') : null,
  };
  return { request, usage, targets, offensive: isOffensive(tree) };
}

const PLAIN_USE = { targets: [], detail: null, subject: null, keptUp: true, saveAs: null };

export function priceText({ ability, use, price }: { ability: SpecialAbility; use: Use; price: Price }): string {
  return `${price.total} TAL${isKeptUp(ability, use) && price.upkeep > 0 ? `, and ${price.upkeep} to keep up` : ''}`;
}
