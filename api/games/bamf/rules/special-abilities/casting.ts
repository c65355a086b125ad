import { explain, sum } from '../../../../kernel/rules/dice/explained-roll';
import type { RollPurpose } from '../../../../kernel/rules/dice/rolls';
import { sameName } from '../../../../kernel/rules/text/names';
import { contest } from '../checks/contest';
import { checkScore } from '../checks/score-check';
import { beginEffect, endEffect, type NewEffect } from '../effects/course';
import type { Effect } from '../effects/effect';
import { isWorkOf } from '../effects/workings';
import type { BamfCharacter, BamfScene } from '../types';
import type { SpecialAbility } from './ability';
import { durationOf, sizeOf } from './measures';
import { isKeptUp, timesTaken, type Use } from './request';
import { secretOf } from './secrecy';

/**
 * A use of an ability as it takes effect. What is rolled through it is as secret as the ability; what befalls others
 * is told apart from it, so that they learn of the wound and not of its cause.
 */
export class Casting {
  constructor(
    readonly scene: BamfScene,
    readonly character: BamfCharacter,
    readonly ability: SpecialAbility,
    readonly use: Use,
    readonly targets: BamfCharacter[],
    private readonly upkeep: number,
  ) {}

  /** For all its uses together. */
  get duration(): number | null {
    const once = durationOf(this.character.sheet, this.ability);
    return once && once * this.use.times;
  }

  size(name: string): number {
    return sizeOf(this.character.sheet, this.ability, name);
  }

  taken(option: string): number {
    return timesTaken(this.use, option);
  }

  /** A target for each use, going round those that were named; the user, if none was. */
  eachUse(): BamfCharacter[] {
    return Array.from(
      { length: this.use.times },
      (_, index) => this.targets[index % this.targets.length] ?? this.character,
    );
  }

  privately<Result>(play: () => Result): Result {
    return this.scene.inSecret([secretOf(this.character, this.ability)], play);
  }

  /** The sum of so many d10. `unit` follows it in the telling. */
  d10(purpose: RollPurpose, count: number, unit: string): number {
    return this.privately(() => {
      const { id } = this.character;
      const thrown = this.scene.roll(purpose, count, 10, { by: id });
      const total = sum(thrown.faces);
      this.scene.emit({
        type: 'SPECIAL_ABILITY_ROLLED',
        actor: id,
        name: this.ability.name,
        roll: explain(thrown, `${total} ${unit}`),
      });
      return total;
    });
  }

  control(why: string): boolean {
    return this.privately(() => checkScore(this.scene, this.character, 'control', { why }));
  }

  /** The user's Power against a score of another's. A tie resists. */
  overpowers(other: BamfCharacter, ability: string): boolean {
    return this.privately(() =>
      contest(this.scene, { character: this.character, ability: 'power' }, { character: other, ability }),
    );
  }

  /** Puts the ability's state on the user, beside any that it has there already. */
  add(given: Partial<NewEffect> = {}): Effect {
    const { key, name, hidden } = this.ability;
    const remaining = this.duration;
    const keptUp = remaining !== null && isKeptUp(this.ability, this.use);
    const upkeep = keptUp ? { cost: this.upkeep, every: remaining } : null;
    return beginEffect(this.scene, this.character, {
      name,
      detail: this.use.detail,
      remaining,
      upkeep,
      ability: { key, hidden },
      ...given,
    });
  }

  /** Likewise, in place of an earlier use for the same thing: numbers do not pile up. */
  begin(given: Partial<NewEffect> = {}): Effect {
    const same = ({ does, detail }: Effect) =>
      given.does ? Object.keys(does).length > 0 : sameName(detail ?? '', this.use.detail ?? '');
    this.end((effect) => isWorkOf(effect, this.ability.key) && same(effect));
    return this.add(given);
  }

  end(which: (effect: Effect) => unknown): void {
    for (const effect of this.character.sheet.effects.filter(which)) endEffect(this.scene, this.character, effect);
  }

  /** Puts a state on someone else. Its name must not give the ability away. */
  afflict(target: BamfCharacter, given: NewEffect): void {
    for (const effect of target.sheet.effects.filter(
      ({ name, cause }) => name === given.name && cause?.character === this.character.id,
    ))
      endEffect(this.scene, target, effect);
    beginEffect(this.scene, target, { ...given, cause: { character: this.character.id, effect: null } });
  }
}
