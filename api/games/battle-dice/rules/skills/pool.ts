import {
  explain,
  type ExplainedRoll,
  inEffect,
  type Modifier,
  sum,
  sumOf,
} from '../../../../kernel/rules/dice/explained-roll';
import type { RollPurpose, Throw } from '../../../../kernel/rules/dice/rolls';
import { refuse } from '../../../../kernel/rules/refusal';
import { entryAt, entryFor } from '../campaign/catalog';
import { can, requireAble } from '../character/readiness';
import { scoreOf, type Skill, skillOf } from '../character/sheet';
import { DIE_SIZES, rung, shifted } from '../scales';
import type { DiceCharacter, DiceScene } from '../types';
import type { PoolChange } from './events';

/** A pool grows no further, which also ends a chain of maximum rolls. */
export const MOST_DICE = 30;

function bySize(dice: readonly number[]): { sides: number; count: number }[] {
  const sizes: { sides: number; count: number }[] = [];
  for (const sides of dice) {
    const size = sizes.find((each) => each.sides === sides);
    if (size) size.count++;
    else sizes.push({ sides, count: 1 });
  }
  return sizes;
}

/** Such as "1d12 + 2d10". */
export const poolText = (dice: readonly number[]): string =>
  bySize(dice)
    .map(({ count, sides }) => `${count}d${sides}`)
    .join(' + ');

export function addDie(skill: Skill, sides: number): void {
  if (skill.dice.length < MOST_DICE) skill.dice = [...skill.dice, sides].sort((a, b) => b - a);
}

/** "Defaults". */
function untrainedDie(scene: DiceScene, { sheet }: DiceCharacter, key: string): number {
  const definition = entryAt(scene, 'skills', key);
  const [linked] = skillOf(sheet, definition?.defaultsFrom ?? null)?.dice ?? [];
  const share = definition ? scoreOf(sheet, definition.attribute) / definition.difficulty : 0;
  return Math.max(4, ...DIE_SIZES.filter((sides) => sides <= share), linked ? shifted(DIE_SIZES, linked, -1) : 0);
}

/** The sides of each die that a character rolls for a skill, trained or not. */
export function diceFor(scene: DiceScene, character: DiceCharacter, key: string): number[] {
  const known = skillOf(character.sheet, key);
  return known?.rank ? known.dice : [untrainedDie(scene, character, key)];
}

/**
 * What a roll can do to its skill. `GROWTH`: all that the text says. `USE`: it staves off and undoes forgetting, and leaves
 * the pool alone. `OWN`: likewise, but it undoes forgetting only once until time passes, since a player can roll at will.
 */
export type Stakes = 'GROWTH' | 'USE' | 'OWN' | 'NONE';

/** One roll of a skill's dice. */
export class SkillRoll {
  readonly total: number;
  readonly critical: boolean;
  readonly disaster: boolean;
  private readonly throws: Throw[];
  private readonly natural: number;
  private readonly skill: Skill | undefined;
  private readonly changes: PoolChange[] = [];

  constructor(
    private readonly scene: DiceScene,
    private readonly character: DiceCharacter,
    key: string,
    purpose: RollPurpose,
    private readonly stakes: Stakes = 'GROWTH',
  ) {
    const known = skillOf(character.sheet, key);
    const dice = diceFor(scene, character, key);
    this.throws = bySize(dice).map(({ count, sides }) => scene.roll(purpose, count, sides, { by: character.id }));
    this.critical = this.throws.every(({ faces, sides }) => faces.every((face) => face === sides));
    this.disaster = this.throws.every(({ faces }) => faces.every((face) => face === 1));
    this.skill = stakes !== 'NONE' && known?.rank && can(scene, character, 'LIVE') ? known : undefined;
    if (this.skill) this.skill.idleSeconds = 0;
    if (this.skill && stakes === 'GROWTH') {
      if (this.critical) this.grow(this.skill);
      if (this.disaster) this.dwindle(this.skill);
    }
    this.natural = this.throws.reduce((total, { faces }) => total + sum(faces), 0);
    this.total = Math.max(0, this.natural - (known?.forgotten ?? 0));
  }

  passes(enough: (total: number) => boolean): boolean {
    this.recallIfShort(enough);
    return !this.disaster && enough(this.total);
  }

  /** "Forgetting": a failure that is the penalty's doing takes its margin off the penalty. */
  recallIfShort(enough: (total: number) => boolean): void {
    if (this.disaster || enough(this.total) || !enough(this.natural)) return;
    let needed = this.total + 1;
    while (!enough(needed)) needed++;
    this.recall(needed - this.total);
  }

  /** For a roll that has no number to beat: it falls short by all that the penalty cost it. */
  recallShortfall(): void {
    this.recall(this.natural - this.total);
  }

  private recall(points: number): void {
    const { skill, stakes } = this;
    if (!skill || points === 0 || (stakes === 'OWN' && skill.recalled)) return;
    skill.recalled ||= stakes === 'OWN';
    skill.forgotten -= points;
    this.changes.push('RECALLED');
  }

  /** The last throw carries the arithmetic of the whole pool. */
  explained(
    result: string,
    more: Partial<Pick<ExplainedRoll, 'modifiers' | 'total' | 'target' | 'targetModifiers'>> = {},
  ): ExplainedRoll[] {
    if (this.scene.untold) return [];
    const last = rung(this.throws, Infinity);
    const added: Modifier[] = more.modifiers ?? [];
    const modifiers = inEffect(
      { name: 'other dice', amount: this.natural - sum(last.faces) },
      { name: 'forgotten', amount: this.total - this.natural },
      ...added,
    );
    const outcome = this.disaster ? 'disastrous failure' : this.critical ? `${result}, critical` : result;
    return [
      ...this.throws.slice(0, -1).map((thrown) => explain(thrown, 'part of the pool')),
      explain(last, outcome, { ...more, modifiers, total: more.total ?? this.total + sumOf(added) }),
    ];
  }

  /** Tells what the roll did to the skill; called once the roll itself has been told. */
  tellChanges(): void {
    const { skill } = this;
    if (skill) for (const change of this.changes) tellOfPool(this.scene, this.character, skill, change);
  }

  /** "Leveling up on the field". */
  private grow(skill: Skill): void {
    skill.proven = true;
    const sides = rung(skill.dice, skill.difficulty <= 2 ? 0 : Infinity);
    for (let again = true; again && skill.dice.length < MOST_DICE;) {
      const thrown = this.scene.roll('IMPROVEMENT', 1, sides, { by: this.character.id });
      const face = sum(thrown.faces);
      const kept = skill.difficulty < 4 || face >= sides - skill.keepWindow;
      this.throws.push(thrown);
      if (kept) addDie(skill, sides);
      skill.keepWindow = kept || skill.difficulty !== 4 ? 0 : skill.keepWindow + 1;
      this.changes[0] = kept ? 'GREW' : 'NOT_KEPT';
      again = skill.difficulty === 1 && face === sides;
    }
  }

  private dwindle(skill: Skill): void {
    const largest = rung(skill.dice, 0);
    if (skill.dice.length > 1) {
      skill.dice = skill.dice.slice(1);
      this.changes.push('LOST_DIE');
    } else if (largest > 4 && !skill.shrunk && !skill.proven) {
      skill.dice = [shifted(DIE_SIZES, largest, -1)];
      skill.shrunk = true;
      skill.clumpCost = 3;
      this.changes.push('SHRANK');
    }
  }
}

export function tellOfPool(scene: DiceScene, { id }: DiceCharacter, skill: Skill, change: PoolChange): void {
  const { name, dice, forgotten } = skill;
  const secrets = [{ kind: 'sheet', id } as const];
  scene.emit({ type: 'SKILL_CHANGED', actor: id, skill: name, change, pool: poolText(dice), forgotten, secrets });
}

/** "Clumping Dice". */
export function clump(scene: DiceScene, character: DiceCharacter, wanted: string, sides: number): void {
  requireAble(scene, character, 'SPEND_LEISURE');
  const { key, name } = entryFor(scene, 'skills', wanted, 'skill');
  const skill = skillOf(character.sheet, key);
  const held = skill?.dice.filter((each) => each === sides).length ?? 0;
  const needed = skill?.clumpCost ?? 2;
  if (sides === 20) refuse('RULE_VIOLATION', 'sides', 'There is no die above the d20.');
  if (!skill || held < needed)
    refuse('RULE_VIOLATION', 'sides', `It takes ${needed} d${sides} to clump; ${name} has ${held}.`);
  skill.dice.splice(skill.dice.indexOf(sides), needed);
  addDie(skill, shifted(DIE_SIZES, sides, 1));
  skill.clumpCost = 2;
  skill.shrunk = skill.proven = false;
  tellOfPool(scene, character, skill, 'CLUMPED');
}
