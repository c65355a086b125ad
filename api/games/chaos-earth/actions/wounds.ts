import {
  campaignAction,
  type CharacterChoice,
  encounterAction,
  type InCampaign,
} from '../../../kernel/graphql/declare/action';
import type { Ask } from '../../../kernel/graphql/declare/questions';
import { LIMITS } from '../../../kernel/rules/limits';
import { copyOf } from '../../../kernel/rules/stored/documents';
import { overrideChaosEarthSheet } from '../commands/characters';
import { takeDamage } from '../rules/character/damage';
import { can } from '../rules/character/readiness';
import type { ChaosEarth } from '../rules/types';

type Known = InCampaign<ChaosEarth>;
type Someone = CharacterChoice<ChaosEarth>;

const wounding = { group: 'Wounds', command: overrideChaosEarthSheet };

const askAmount = (ask: Ask): number =>
  ask.number('amount', 'Points', { min: 1, max: LIMITS.amount, default: 1, stated: true });

const askWho = (ask: Ask, all: readonly Someone[]) =>
  ask.oneOf(
    'character',
    'Who',
    all.filter(({ character }) => can({ character }, 'BE_REACHED')),
    { ifNone: 'There is nobody to choose.' },
  ).character;

function askDamage({ scene, idOf }: Known, ask: Ask, all: readonly Someone[]) {
  const character = askWho(ask, all);
  const damage = askAmount(ask);
  const megaDamage = ask.flag('mega', 'Mega-damage', ['mega', 'md']);
  const sheet = copyOf(character.sheet);
  if (ask.flag('direct', 'Past armor', ['directly'])) sheet.armor = null;
  takeDamage(sheet, { damage, megaDamage, location: null, critical: false }, scene.campaign.settings);
  const [hitPoints, sdc] = [sheet.hitPoints.current, sheet.sdc.current];
  return { characterId: idOf('character', character.id), hitPoints, sdc, armorPoints: sheet.armor?.points ?? null };
}

const damaging = { ...wounding, label: 'Deal damage', verbs: ['damage', 'hurt'] } as const;

export const damage = encounterAction({
  key: 'damage',
  ...damaging,
  input: (situation, ask) => askDamage(situation, ask, situation.combatants),
});

export const damageOutOfFight = campaignAction({
  key: 'damage-character',
  ...damaging,
  async input(situation, ask) {
    const bystanders = (await situation.characters()).filter(({ character }) => character.encounter === null);
    return askDamage(situation, ask, bystanders);
  },
});

export const heal = campaignAction({
  key: 'heal',
  label: 'Heal hit points, then SDC',
  verbs: ['heal'],
  ...wounding,
  async input({ characters, idOf }, ask) {
    const { id, sheet } = askWho(ask, await characters());
    const amount = askAmount(ask);
    const hitPoints = Math.min(sheet.hitPoints.max, sheet.hitPoints.current + amount);
    const sdc = Math.min(sheet.sdc.max, sheet.sdc.current + amount - (hitPoints - sheet.hitPoints.current));
    return { characterId: idOf('character', id), hitPoints, sdc };
  },
});
