import type { StoredDocument, Upgrade } from '../../../../kernel/rules/stored/upgrades';

/** What an effect did in 0.1.0. */
interface Doings {
  soak?: number;
  evasion?: number;
  combatSpeed?: number;
  rollPenalty?: number;
  weakens?: { ability: string; share: number };
  helpless?: true;
  feetPerSegment?: number;
  flies?: number;
  escapes?: true;
  unseen?: true;
  seesUnseen?: true;
  lifts?: { rating: number; feet: number };
  spentAcid?: true;
  aids?: { attack: 'MELEE' | 'MISSILE'; bonus: number };
  shield?: { soak: number; blocks: number; soaks: number };
  barrier?: { soak: number; reliability: number; degrees: number };
  sword?: { dice: number; target: string | null; due: number };
  stores?: string;
  outOfBody?: true;
  shape?: true;
  summoned?: true;
}

interface EffectBefore {
  name: string;
  remaining: number | null;
  cause: { effect: string | null } | null;
  ability: { key: string } | null;
  does: Doings;
}

interface CharacterBefore extends StoredDocument {
  sheet: { effects: EffectBefore[]; specialAbilities: { homebrew: DefinitionBefore | null }[] };
}

interface CampaignBefore extends StoredDocument {
  settings: { homebrew: { specialAbilities: DefinitionBefore[] } };
}

interface DefinitionBefore {
  key: string;
  duration: unknown;
}

/** The states that were only a name, by the key of their ability or, on a target, by that name. */
const OF_LABELS: Partial<Record<string, string>> = {
  'image-projection': 'PROJECTS_IMAGE',
  'cast-spells-through-projected-image': 'CASTS_THROUGH_IMAGE',
  'silent-movement': 'SILENT',
  'create-breathable-atmosphere-and-gravity': 'OWN_AIR',
  Command: 'CONTROLLED',
  Control: 'CONTROLLED',
};

function workingsOfLabel({ name, ability, cause }: EffectBefore): object {
  if (ability?.key === 'change-surroundings-gas') return { modifiers: [{ figure: 'CLEAN_AIR_RADIUS', amount: 15 }] };
  const status = OF_LABELS[ability?.key ?? (cause?.effect ? name : '')];
  return typeof status === 'string' ? { statuses: [status] } : {};
}

function limitAid(definition: DefinitionBefore | null): void {
  if (definition?.key === 'smite' || definition?.key === 'guidance')
    definition.duration = { of: 'NOTHING', per: 1, times: 60, round: 'DOWN', unit: 'seconds' };
}

const STATUSES = [
  ['helpless', 'HELPLESS'],
  ['escapes', 'SLIPS_AWAY'],
  ['unseen', 'INVISIBLE'],
  ['seesUnseen', 'SEES_INVISIBLE'],
  ['spentAcid', 'DRY_HEAD'],
  ['outOfBody', 'OUT_OF_BODY'],
  ['shape', 'SHAPESHIFTED'],
  ['summoned', 'SUMMONED'],
] as const;

function modifiersOf({ weakens, flies, lifts, aids, ...does }: Doings, ability: string | undefined): object[] {
  return [
    { figure: 'SOAK', amount: does.soak },
    { figure: 'EVASION', amount: does.evasion },
    { figure: 'COMBAT_SPEED', amount: does.combatSpeed },
    { figure: 'ROLL_PENALTY', amount: does.rollPenalty },
    { figure: 'PERCENT_OFF_SCORE', amount: weakens && Math.round(weakens.share * 100), score: weakens?.ability },
    { figure: 'FEET_PER_SEGMENT', amount: does.feetPerSegment },
    { figure: 'FLYING_SPEED', amount: flies && Math.round((flies * 3600) / 5280) },
    { figure: ability === 'minor-telekinesis' ? 'LIFT_OUNCES' : 'LIFT_POUNDS', amount: lifts?.rating },
    { figure: 'LIFT_RANGE', amount: lifts?.feet },
    { figure: `${aids?.attack ?? ''}_SKILL`, amount: aids?.bonus },
  ].filter(({ amount }) => amount !== undefined);
}

function workingsOf(does: Doings, ability: string | undefined): object {
  const { shield, barrier, sword, shape, aids, stores } = does;
  const modifiers = modifiersOf(does, ability);
  const statuses = STATUSES.filter(([flag]) => does[flag]).map(([, status]) => status);
  return {
    ...(modifiers.length > 0 && { modifiers }),
    ...(statuses.length > 0 && { statuses }),
    ...(shield && { screen: { ...shield, degrees: 360, meleeOnly: true } }),
    ...(barrier && {
      screen: { soak: barrier.soak, blocks: 0, soaks: barrier.reliability, degrees: barrier.degrees, meleeOnly: false },
    }),
    ...(sword && {
      pulse: {
        every: 5,
        due: sword.due,
        left: 100,
        aim: { target: sword.target },
        shakenOffBy: null,
        damage: { dice: sword.dice, plus: 0, wounds: null, ignoresArmor: false },
        healing: null,
      },
    }),
    ...((sword ?? shape) && { endsOn: ['FALL'] }),
    ...(aids && { endsOn: ['USE'] }),
    ...(stores !== undefined && { stores }),
  };
}

/** An effect's keys become modifiers, statuses, a screen and a pulse. A Smite or a Guidance lasts a minute, and a sheet holds questions. */
export const EFFECT_WORKINGS: Upgrade = {
  records: {
    character(old: CharacterBefore) {
      const effects = old.sheet.effects.map((effect) => {
        const { does, remaining, ability } = effect;
        const workings = Object.keys(does).length > 0 ? workingsOf(does, ability?.key) : workingsOfLabel(effect);
        return { ...effect, remaining: remaining ?? (does.aids ? 60 : null), does: workings };
      });
      for (const { homebrew } of old.sheet.specialAbilities) limitAid(homebrew);
      return { ...old, sheet: { ...old.sheet, effects, questions: [] } };
    },
    campaign(old: CampaignBefore) {
      old.settings.homebrew.specialAbilities.forEach(limitAid);
      return old;
    },
  },
};
