import { requireRoomForCombatants } from '../../../../kernel/rules/fights/roster';
import { freeName, namesKnownWith, stemOf } from '../../../../kernel/rules/labels';
import type { Visibility } from '../../../../kernel/rules/records';
import { refuse } from '../../../../kernel/rules/refusal';
import { fold, keyOf, lookUp, matching } from '../../../../kernel/rules/text/names';
import { catalogOf } from '../catalog/catalog';
import type { MonsterDefinition } from '../catalog/monsters';
import { speedModifier } from '../catalog/weapons';
import { blankSheet, type Sheet } from '../character/sheet';
import { CRITICAL, damageMultiplier } from '../combat/attack-chart';
import { lethalityOf } from '../combat/wielding';
import type { BamfCharacter, BamfScene } from '../types';
import { addExtra, creatureSheet } from './creature';

/** An opponent from a few numbers. What is left out is that of an average person. */
export interface Improvisation {
  hitPoints?: number | null;
  soak?: number | null;
  combatSpeed?: number | null;
  skill?: number | null;
  weapon?: string | null;
  damage?: number | null;
  attacks?: number | null;
}

export type Source =
  { monster: string; heads: number | null } | { improvised: Improvisation } | { copyOf: BamfCharacter };

export interface Muster {
  source: Source;
  name: string | null;
  count: number;
  /** Without it, a copy is as hidden as its original, and any other is known to the table. */
  visibility: Visibility | null;
  field: string;
}

/** Appendix F: what a pack typically is. */
const PACK = { names: /^(a?packof)?dogmen$/, ranks: { 'dog-man-senior': 1, 'dog-man-adult': 2, 'dog-man-junior': 5 } };

export const damageRow = (rating: number): number[] =>
  Array.from({ length: CRITICAL }, (_, index) => rating * damageMultiplier(index + 1));

function improvise(scene: BamfScene, name: string, given: Improvisation, field: string): MonsterDefinition {
  const held =
    given.weapon == null
      ? undefined
      : lookUp(catalogOf(scene.campaign.settings, 'weapons'), given.weapon, 'weapon', `${field}.weapon`);
  if (held?.kind === 'GRENADE' || held?.kind === 'KNUCKLES')
    refuse(
      'RULE_VIOLATION',
      `${field}.weapon`,
      `An opponent is not improvised with ${held.name}; grant it as an item afterwards.`,
    );
  const [hitPoints, rating] = [given.hitPoints ?? 25, given.skill ?? 50];
  const attack = {
    name: held?.name ?? 'Blow',
    rating,
    damage: damageRow(given.damage ?? held?.damage ?? 1),
    lethality: lethalityOf(held ?? null),
    speed: Math.max(0, (held?.speed ?? 4) + speedModifier(rating)),
    reach: null,
    ...(held && { held }),
  };
  return {
    key: keyOf(name),
    name,
    description: '',
    scores: [],
    weapons: [attack],
    physique: {
      surfaceHitPoints: hitPoints,
      deepHitPoints: hitPoints,
      soak: given.soak ?? 0,
      soakWears: true,
      surfaceCap: null,
      combatSpeed: given.combatSpeed ?? 10,
      attacks: given.attacks ?? 1,
      traits: [],
    },
  };
}

/** The monsters that a name stands for: one, or the ranks of a pack. A plural will do. */
function monstersCalled(scene: BamfScene, wanted: string, heads: number | null, field: string): MonsterDefinition[] {
  const catalog = catalogOf(scene.campaign.settings, 'monsters');
  const name = [wanted, wanted.replace(/s$/i, '')].find((each) => matching(catalog, each).length > 0);
  const keys =
    name === undefined && PACK.names.test(fold(wanted))
      ? Object.entries(PACK.ranks).flatMap(([key, count]) => Array<string>(count).fill(key))
      : [name ?? wanted];
  return keys.map((key) => {
    const monster = lookUp(catalog, key, 'monster', `${field}.monster`);
    if (heads === null) return monster;
    if (!monster.physique.traits.includes('MANY_HEADS'))
      refuse('RULE_VIOLATION', `${field}.heads`, `${monster.name} has one head.`);
    return { ...monster, physique: { ...monster.physique, attacks: heads } };
  });
}

/** The same scores, skills and gear, on someone fresh. */
export function freshSheet(scene: BamfScene, { sheet }: BamfCharacter): Sheet {
  const { scores, skills, specialAbilities, talScores, items, encumbrance, creature, moves } = structuredClone(sheet);
  return {
    ...blankSheet(),
    scores,
    skills,
    specialAbilities,
    talScores,
    encumbrance,
    moves,
    creature: creature && { ...creature, wear: 0 },
    items: items.map((item) => ({ ...item, id: scene.newId(), wear: 0, ...(item.type === 'WEAPON' && { fired: 0 }) })),
  };
}

/** One kind of extra, and the way to a sheet for each of them. */
interface Kind {
  name: string;
  sheet(): Sheet;
}

function kindsOf(scene: BamfScene, { source, name, field }: Muster): Kind[] {
  const ofMonster = (monster: MonsterDefinition) => ({
    name: monster.name,
    sheet: () => creatureSheet(scene, monster),
  });
  if ('monster' in source) return monstersCalled(scene, source.monster, source.heads, field).map(ofMonster);
  if ('copyOf' in source) {
    const original = source.copyOf;
    return [{ name: original.alias ?? stemOf(original.name), sheet: () => freshSheet(scene, original) }];
  }
  if (name === null) refuse('BAD_USER_INPUT', `${field}.name`, 'An improvised opponent needs a name.');
  return [ofMonster(improvise(scene, name, source.improvised, `${field}.improvised`))];
}

/** Makes extras. Those of one name are numbered, going on from those who are `present`, to whom they are added. */
export function muster(scene: BamfScene, wanted: Muster, present: BamfCharacter[]): BamfCharacter[] {
  const { source, name, count, field } = wanted;
  const kinds = kindsOf(scene, wanted);
  requireRoomForCombatants(present.length + kinds.length * count, `${field}.count`);

  const visibility = wanted.visibility ?? ('copyOf' in source ? source.copyOf.visibility : 'TABLE');
  const all = kinds.flatMap((kind) => Array.from({ length: count }, () => ({ ...kind, name: name ?? kind.name })));
  return all.map((kind) => {
    const alone = all.filter((other) => other.name === kind.name).length === 1;
    const free = freeName(kind.name, alone, namesKnownWith({ visibility, player: null, alias: null }, present));
    const extra = addExtra(scene, free, kind.sheet(), { visibility });
    present.push(extra);
    return extra;
  });
}
