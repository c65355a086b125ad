import type { SpecialAbilityDefinition as Definition } from '../catalog/special-ability';
import { BOOK_AUTOMATIONS } from '../catalog/special-ability-automations';
import { automationFrom, type AutomationOutline, type PartOutline, type StepOutline } from './outline';
import type { Automation } from './tree';

/** `numbers` is short for the commonest trees. An ability that says nothing of what it does is the game master's to rule on. */
function outlineOf({ numbers, duration, type }: Definition): AutomationOutline {
  const { healsSurface = 0, healsDeep = 0, damageDice = 0, soak = 0 } = numbers ?? {};
  const onTargets: StepOutline[] = [];
  const onUser: StepOutline[] = [];
  if (healsSurface + healsDeep > 0) onTargets.push({ healing: { surface: healsSurface, deep: healsDeep } });
  if (damageDice > 0) onTargets.push({ damage: { dice: damageDice } });
  if (duration !== null && type !== 'LATENT')
    onUser.push({ state: soak > 0 ? { modifiers: [{ figure: 'SOAK', amount: soak }] } : {} });
  if (!numbers) onUser.push({ question: { text: 'What comes of it?' } });
  const parts: PartOutline[] = [
    { reaches: damageDice > 0 ? 'TARGETS' : 'TARGETS_OR_USER', steps: onTargets },
    { reaches: 'USER', steps: onUser },
  ];
  return {
    targets: numbers && { least: Math.min(1, damageDice), most: 1, others: damageDice > 0 },
    parts: parts.filter(({ steps }) => steps.length > 0),
  };
}

const OF_NUMBERS = new WeakMap<Definition, Automation>();

/** A campaign's version of one of the book's abilities follows the book's tree, unless it has its own. */
export function automationOf(definition: Definition): Automation {
  const known = definition.automation ?? BOOK_AUTOMATIONS.get(definition.key) ?? OF_NUMBERS.get(definition);
  if (known) return known;
  const made = automationFrom(outlineOf(definition));
  OF_NUMBERS.set(definition, made);
  return made;
}
