import { refuse } from '../../../../kernel/rules/refusal';
import { keyOf, lookUp } from '../../../../kernel/rules/text/names';
import { counted } from '../../../../kernel/rules/text/wording';
import { automationOf } from '../automation/automation-of';
import { takesTal } from '../automation/summary';
import type { Automation } from '../automation/tree';
import type { SpecialAbilityDefinition } from '../catalog/special-ability';
import { requireCan } from '../character/readiness';
import { tal } from '../character/vitals';
import type { Point } from '../combat/geometry';
import { requireRoomForEffect } from '../effects/course';
import type { Effect } from '../effects/effect';
import type { BamfCharacter, BamfScene } from '../types';
import { definitionOf, type Scaling, type SpecialAbility } from './ability';
import type { Attempt } from './casting';
import { HOOKS } from './hooks';
import { ownAbility, requireSpecialAbilitiesOn } from './own-ability';
import { priceOf } from './price';
import type { Pace, Price, Use } from './request';
import { checkAgainstTree } from './use-checks';

type Maybe<Value> = Value | null | undefined;

/** A use as a person asks for it. */
export interface ActivationRequest {
  specialAbility: string;
  pace?: Maybe<Pace>;
  pushes?: Maybe<number>;
  scaling?: Maybe<{ option: string; times?: Maybe<number> }[]>;
  spell?: Maybe<string>;
  saveAsSpell?: Maybe<string>;
  targets?: BamfCharacter[];
  at?: Maybe<Point>;
  tal?: Maybe<number>;
  detail?: Maybe<string>;
  subject?: Maybe<string>;
  keepUp?: Maybe<boolean>;
  fromGem?: Maybe<boolean>;
}

/** A use that has been checked and priced. Nothing has changed yet. */
export interface Preparation extends Attempt {
  pace: Pace;
  price: Price;
  gem: Effect | undefined;
}

const MOST_SPELLS = 50;

export function prepare(scene: BamfScene, character: BamfCharacter, request: ActivationRequest): Preparation {
  requireSpecialAbilitiesOn(scene);
  requireCan(scene, character, 'ACT');
  const { sheet } = character;
  const ability = ownAbility(scene, character, request.specialAbility);
  const automation = automationOf(definitionOf(ability));
  if (definitionOf(ability).type === 'LATENT')
    refuse('RULE_VIOLATION', 'specialAbility', `${ability.name} is latent: it works by itself and is not activated.`);
  if (!tal(sheet))
    refuse('RULE_VIOLATION', 'characterId', `${scene.nameOf(character)} has no TAL without the two scores behind it.`);
  if (sheet.activating)
    refuse(
      'RULE_VIOLATION',
      'characterId',
      `${scene.nameOf(character)} is concentrating for ${counted(sheet.activating.remaining, 'second')} more.`,
    );
  requireRoomForEffect(scene, character, 'characterId');

  const targets = request.targets ?? [];
  const use: Use = {
    times: 1 + (request.pushes ?? 0),
    scaling: scalingOf(ability, automation, request),
    targets: targets.map(({ id }) => id),
    ...(request.at && { at: { x: request.at.x, y: request.at.y } }),
    tal: request.tal ?? null,
    detail: request.detail ?? null,
    subject: null,
    keptUp: request.keepUp ?? true,
    saveAs: request.saveAsSpell ?? null,
  };
  const attempt = { scene, character, ability, use, targets };
  checkUse(attempt, automation);
  checkAgainstTree(attempt, automation, request.subject ?? null);
  HOOKS.get(ability.key)?.check(attempt, request.subject ?? null);
  if (request.subject != null && use.subject === null)
    refuse('BAD_USER_INPUT', 'subject', `${ability.name} takes no subject.`);

  const pace = request.pace ?? 'ACTION';
  const gem = request.fromGem ? gemFor(attempt) : undefined;
  return { ...attempt, pace, gem, price: priceOf(attempt, automation, pace, gem !== undefined) };
}

/** Apart from `prepare`, so that a quote can give the price beside the reason why it cannot be paid. */
export function requireAffordable({ scene, character, ability, price }: Preparation): void {
  const left = tal(character.sheet)?.current ?? 0;
  const mayOverdraw =
    automationOf(definitionOf(ability)).overdraws || (scene.campaign.settings.houseRules.talOverdraft && left >= 0);
  if (price.total > Math.max(0, left) && !mayOverdraw)
    refuse('RULE_VIOLATION', 'specialAbility', `${ability.name} costs ${price.total} TAL; ${left} left.`);
}

function scalingOf(ability: SpecialAbility, { options }: Automation, { scaling, spell }: ActivationRequest): Scaling {
  if (spell != null) {
    if (scaling?.length) refuse('BAD_USER_INPUT', 'spell', 'A spell has its scaling already; give one or the other.');
    return structuredClone(
      lookUp(
        ability.spells.map((each) => ({ ...each, key: keyOf(each.name) })),
        spell,
        `spell of ${ability.name} called`,
        'spell',
      ).scaling,
    );
  }
  if (scaling?.length && options.length === 0) refuse('RULE_VIOLATION', 'scaling', `${ability.name} is not scaleable.`);
  const taken = new Map<string, number>();
  scaling?.forEach(({ option, times }, index) => {
    const { key, name, most } = lookUp(options, option, `option of ${ability.name} called`, `scaling.${index}.option`);
    const total = (taken.get(key) ?? 0) + (times ?? 1);
    if (total > most)
      refuse('RULE_VIOLATION', `scaling.${index}.times`, `"${name}" is taken at most ${counted(most, 'time')}.`);
    taken.set(key, total);
  });
  return [...taken].map(([option, times]) => ({ option, times }));
}

/** Create Holy Water is maintained by the quart, and not by time. */
export const isPushable = ({ type, cost, duration }: SpecialAbilityDefinition): boolean =>
  (type === 'INSTANTANEOUS' || duration === null) && cost !== 'ANY' && cost !== 'ALL';

function checkUse({ scene, ability, use }: Attempt, automation: Automation): void {
  const { name, spells } = ability;
  const definition = definitionOf(ability);
  const { type } = definition;
  if (use.times > 1 && !isPushable(definition))
    refuse('RULE_VIOLATION', 'pushes', `${name} cannot be pushed${type === 'MAINTAINED' ? '; it is maintained' : ''}.`);
  if (takesTal(definition, automation) !== (use.tal !== null)) {
    refuse(
      'BAD_USER_INPUT',
      'tal',
      use.tal === null ? `Say how much TAL goes into ${name}.` : `${name} has a cost of its own; leave tal out.`,
    );
  }
  if (use.saveAs === null) return;
  if (!scene.campaign.settings.houseRules.spells)
    refuse('RULE_VIOLATION', 'saveAsSpell', 'This campaign is played without spells.');
  if (use.scaling.length === 0)
    refuse('RULE_VIOLATION', 'saveAsSpell', 'A spell is a scaled ability; give its scaling.');
  if (spells.length >= MOST_SPELLS)
    refuse('LIMIT_EXCEEDED', 'saveAsSpell', `An ability has at most ${MOST_SPELLS} spells.`);
}

export const gemHolding = (scene: BamfScene, { sheet }: BamfCharacter, { key }: SpecialAbility): Effect | undefined =>
  sheet.effects.find(({ does, ability }) => does.stores === key && (scene.sight.gameMaster || !ability?.hidden));

function gemFor({ scene, character, ability, use }: Attempt): Effect {
  const gem = gemHolding(scene, character, ability);
  if (!gem) refuse('RULE_VIOLATION', 'fromGem', `${scene.nameOf(character)} has no gem that holds ${ability.name}.`);
  if (use.times > 1 || use.scaling.length > 0) refuse('RULE_VIOLATION', 'fromGem', 'A gem holds one plain use.');
  return gem;
}
