import { encounterOf, fighterOf } from '../../../../kernel/rules/fights/roster';
import { LIMITS } from '../../../../kernel/rules/limits';
import { refuse } from '../../../../kernel/rules/refusal';
import { readsSheet } from '../../../../kernel/rules/secrets/sight';
import { called, lookUp } from '../../../../kernel/rules/text/names';
import { counted, listed, spoken } from '../../../../kernel/rules/text/wording';
import { happens, reckon } from '../automation/amounts';
import { areaFeet, liesAroundUser, timesRuled } from '../automation/reach';
import { isOfKind } from '../automation/run';
import { countOf, monsterOf } from '../automation/steps/summons';
import { amountsIn, isLeftOpen, stepsOfKind, takesPoint } from '../automation/summary';
import type { Automation } from '../automation/tree';
import { catalogOf } from '../catalog/catalog';
import { requireCan } from '../character/readiness';
import { requireRoomForEffect } from '../effects/course';
import { gives, isWorkOf, type Status } from '../effects/workings';
import type { BamfCharacter } from '../types';
import type { Attempt } from './casting';
import { timesTaken } from './request';

// What an ability's tree asks of a use before it is paid for.

const LACKING: Partial<Record<Status, string>> = {
  OUT_OF_BODY: 'has not left the body',
  SHAPESHIFTED: 'is in no other shape',
  PROJECTS_IMAGE: 'is projecting no image',
};

function checkOptions(attempt: Attempt, automation: Automation): void {
  const { ability, use } = attempt;
  const taken = automation.options.filter(({ key }) => timesTaken(use, key) > 0);
  for (const { name, needs, excludes } of taken) {
    const lacking = automation.options.find((other) => needs.includes(other.key) && !taken.includes(other));
    const clashing = taken.find((other) => excludes.includes(other.key));
    if (lacking) refuse('RULE_VIOLATION', 'scaling', `"${name}" is taken only with "${lacking.name}".`);
    if (clashing) refuse('RULE_VIOLATION', 'scaling', `"${name}" cannot be taken with "${clashing.name}".`);
  }
  if (taken.length === 0) return;
  for (const [, amount] of amountsIn(automation)) {
    const option = taken.find(({ key }) => amount.scaling.some((each) => each.option === key));
    const most = reckon(attempt, amount);
    if (option && reckon(attempt, { ...amount, most: null }) > most)
      refuse('RULE_VIOLATION', 'scaling', `At ${ability.rating}%, "${option.name}" brings it to at most ${most}.`);
  }
}

function checkUser({ scene, character, ability, use }: Attempt, { needs, alone, detail }: Automation): void {
  const known = character.sheet.effects.filter((effect) => scene.sight.gameMaster || !effect.ability?.hidden);
  const name = scene.nameOf(character);
  if (needs && !known.some((effect) => gives(effect, needs)))
    refuse('RULE_VIOLATION', 'specialAbility', `${name} ${LACKING[needs] ?? `lacks the status "${spoken(needs)}"`}.`);
  const earlier = alone && known.find((effect) => isWorkOf(effect, ability.key));
  if (earlier)
    refuse('RULE_VIOLATION', 'specialAbility', `${name} is under ${earlier.name} already; that must end first.`);
  if (!detail) return;
  const { choices } = ability;
  if (use.detail === null) refuse('BAD_USER_INPUT', 'detail', `Name ${detail.names}.`);
  if (choices.length >= (detail.most ?? Infinity) && called(choices, String, use.detail).length === 0)
    refuse('RULE_VIOLATION', 'detail', `${ability.name} is bound for good to ${listed(choices)}.`);
}

/** One who may not read a target's sheet learns only by trying whether it is undead. */
function checkKind(attempt: Attempt, automation: Automation, target: BamfCharacter): void {
  const { scene, ability } = attempt;
  const parts = automation.parts.filter((part) => part.reaches !== 'USER' && happens(attempt, part));
  const [first] = parts;
  if (!first || parts.some(({ only }) => isOfKind(target, only))) return;
  if (!first.only.includes('CORPSE')) requireCan(scene, target, 'BE_AFFECTED', 'targetIds');
  else refuse('RULE_VIOLATION', 'targetIds', `${scene.nameOf(target)} is no corpse that ${ability.name} can use.`);
  if (readsSheet(scene.sight, target.id))
    refuse(
      'RULE_VIOLATION',
      'targetIds',
      `${scene.nameOf(target)} is ${first.only.includes('UNDEAD') ? 'not ' : ''}undead.`,
    );
}

function hasPosition({ scene, character }: Attempt): boolean {
  const encounter = encounterOf(scene, character);
  return encounter !== undefined && fighterOf(encounter, character.id)?.position != null;
}

function checkTargets(attempt: Attempt, automation: Automation): void {
  const { scene, character, ability, use, targets } = attempt;
  const { least, most, others } = automation.targets;
  const [area, placed] = [areaFeet(attempt) > 0, hasPosition(attempt)];
  if (use.at && !takesPoint(automation, area))
    refuse('BAD_USER_INPUT', 'at', `Used so, ${ability.name} is not aimed at a point.`);
  if (use.at && !placed) refuse('RULE_VIOLATION', 'at', `${scene.nameOf(character)} has no position to aim from.`);
  if (!use.at && placed && stepsOfKind(automation, 'MOVE').some(({ way }) => way === 'TELEPORT'))
    refuse('BAD_USER_INPUT', 'at', `Say where ${ability.name} leads to.`);

  const aimed = area && placed && (use.at !== undefined || liesAroundUser(attempt));
  const shaped = timesRuled(attempt, 'SHAPES_AREA') > 0;
  const fewest = shaped ? Math.max(1, reckon(attempt, least)) : aimed ? 0 : reckon(attempt, least);
  const limit = most && !area ? reckon(attempt, most) * use.times : Infinity;
  if (targets.length < fewest) {
    const wanted = fewest === 1 ? 'a target' : counted(fewest, 'target');
    refuse(
      'BAD_USER_INPUT',
      'targetIds',
      `${ability.name} needs ${wanted}${area && placed && !shaped ? ', or a point to aim at' : ''}.`,
    );
  }
  if (new Set(targets).size < targets.length) refuse('BAD_USER_INPUT', 'targetIds', 'A target is listed twice.');
  if (targets.length > limit)
    refuse('RULE_VIOLATION', 'targetIds', `Used so, ${ability.name} takes at most ${counted(limit, 'target')}.`);
  targets.forEach((target, index) => {
    const field = `targetIds.${index}`;
    requireCan(scene, target, 'BE_TARGETED', field);
    requireRoomForEffect(scene, target, field);
    if (target === character && others) refuse('RULE_VIOLATION', field, `${ability.name} is used on others.`);
    checkKind(attempt, automation, target);
  });
}

function checkGifts(attempt: Attempt, automation: Automation): void {
  const { scene, character, ability, use, targets } = attempt;
  for (const step of stepsOfKind(automation, 'GIVE_TAL')) {
    const most = reckon(attempt, step.most) * use.times;
    if (targets.length > 1) refuse('RULE_VIOLATION', 'targetIds', `${ability.name} takes at most 1 target.`);
    if ((use.tal ?? 0) > most)
      refuse('RULE_VIOLATION', 'tal', `At ${ability.rating}%, ${ability.name} hands over at most ${most} TAL.`);
  }
  if (stepsOfKind(automation, 'GOODS').length > 0 && character.sheet.items.length >= LIMITS.listLength)
    refuse('LIMIT_EXCEEDED', 'characterId', `${scene.nameOf(character)} carries ${LIMITS.listLength} items already.`);
}

/** Settles the monster that `subject` names. */
function checkSummons(attempt: Attempt, automation: Automation, subject: string | null): void {
  const { scene, ability, use } = attempt;
  for (const step of stepsOfKind(automation, 'SUMMONS')) {
    if (isLeftOpen(step)) {
      if (subject === null) continue;
      if (!scene.sight.gameMaster)
        refuse('FORBIDDEN', 'subject', 'Only a game master may say what kind of creature comes.');
      use.subject = lookUp(catalogOf(scene.campaign.settings, 'monsters'), subject, 'monster', 'subject').key;
    }
    if (!step.double && !monsterOf(scene, attempt, step))
      refuse('RULE_VIOLATION', 'specialAbility', `The campaign has lost the monster that ${ability.name} summons.`);
    scene.requireRoomForCharacters(countOf(attempt, step, use.times));
  }
}

export function checkAgainstTree(attempt: Attempt, automation: Automation, subject: string | null): void {
  checkOptions(attempt, automation);
  checkUser(attempt, automation);
  checkTargets(attempt, automation);
  checkGifts(attempt, automation);
  checkSummons(attempt, automation, subject);
}
