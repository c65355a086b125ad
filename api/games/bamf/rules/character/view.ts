import type { CampaignRecord } from '../../../../kernel/rules/records';
import type { Sight } from '../../../../kernel/rules/secrets/sight';
import { plusPointsOf } from '../advancement/plus-points';
import { attackChart } from '../combat/attack-chart';
import { attacksWith, wield } from '../combat/wielding';
import { statusOf, viewOrigins } from '../creation/view';
import { soakLeft, type Weapon, weaponsOf, wornArmor } from '../items/item';
import { viewItem } from '../items/view';
import { viewArts } from '../martial-arts/view';
import { viewAbilities } from '../special-abilities/view';
import type { Bamf, BamfCharacter } from '../types';
import { aptitudeRolls, baseSkill, contestRoll, scoreOf } from './scores';
import type { Sheet } from './sheet';
import { armorSoak, combatSpeed, deepHitPoints, evasion, fatigueOf, surfaceHitPoints, tal } from './vitals';

function viewWeapon(sheet: Sheet, weapon: Weapon | null) {
  const wielded = wield(sheet, weapon);
  const { name, kind, skill, rating, damage, piercing, segments, row } = wielded;
  // A monster whose every hit is the least has a chart of one band.
  const chart = row?.length === 1 ? [{ category: 1, from: 1, to: Math.min(rating, 99) }] : attackChart(rating);
  return {
    name,
    kind,
    skill,
    rating,
    damage,
    piercing,
    segments,
    attacks: attacksWith(sheet, [wielded]),
    attackChart: chart,
  };
}

/** A new stored field does not compile until it is named here or described in `BamfSheet`, so none leaks by oversight. */
function shownAsStored(sheet: Sheet) {
  // prettier-ignore
  const {
    // Kept back, or filtered for the viewer.
    creation, recovery, profile, specialAbilities, effects, activating, questions,
    // Shown in another form.
    scores, moves, items, creature, body, profession, offered, travels, knackSlots, skillRelations,
    surfaceDamage, deepDamage, talSpent,
    // Shown earlier in the view.
    condition, skills,
    ...shown
  } = sheet;
  return shown;
}

/** A character's history lists its changes in the order of these fields. */
export function viewSheet(character: BamfCharacter, { settings }: CampaignRecord<Bamf>, sight: Sight) {
  const { sheet } = character;
  const speed = combatSpeed(sheet);
  const armor = wornArmor(sheet);
  return {
    status: statusOf(character),
    condition: sheet.condition,
    creature: sheet.creature?.kind ?? null,
    abilityScores: sheet.scores.map(({ key, score: ownScore }) => {
      const score = scoreOf(sheet, key) ?? ownScore;
      return {
        key,
        score,
        ownScore,
        baseSkill: baseSkill(score),
        contestRoll: contestRoll(score),
        aptitudeRolls: aptitudeRolls(score),
      };
    }),
    skills: sheet.skills,
    ...viewAbilities(character, settings, sight),
    ...viewOrigins(character, settings, sight),
    items: sheet.items.map(viewItem),
    training: { knackSlots: sheet.knackSlots, skillRelations: sheet.skillRelations },
    ...shownAsStored(sheet),
    weapons: weaponsOf(sheet).map((weapon) => ({ id: weapon.id, ...viewWeapon(sheet, weapon) })),
    unarmed: viewWeapon(sheet, null),
    martialArts: viewArts(sheet),
    armor: armor ? { name: armor.name, soak: soakLeft(armor), fullSoak: armor.soak } : null,
    soak: armorSoak(sheet),
    plusPoints: plusPointsOf(character),
    surfaceHitPoints: surfaceHitPoints(sheet),
    deepHitPoints: deepHitPoints(sheet),
    tal: tal(sheet),
    fatigue: fatigueOf(sheet),
    combatSpeed: speed,
    evasion: speed === null ? null : evasion(sheet),
  };
}

export type SheetView = ReturnType<typeof viewSheet>;
