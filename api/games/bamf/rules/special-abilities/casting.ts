import type { RollPurpose } from '../../../../kernel/rules/dice/rolls';
import { Aim } from '../automation/aim';
import { MOST_SECONDS, type Usage } from '../automation/amounts';
import { automationOf } from '../automation/automation-of';
import type { Automation, Part } from '../automation/tree';
import { checkScore } from '../checks/score-check';
import type { CombatContext } from '../combat/context';
import { beginEffect, mirrorEffect, type NewEffect } from '../effects/course';
import type { Effect } from '../effects/effect';
import { rollDose } from '../effects/pulse';
import type { Dose } from '../effects/workings';
import type { BamfCharacter, BamfScene } from '../types';
import { definitionOf, type SpecialAbility } from './ability';
import { durationOf } from './measures';
import { isKeptUp, type Use } from './request';
import { secretOf } from './secrecy';

/** A use that has been asked for. */
export interface Attempt extends Usage {
  scene: BamfScene;
  targets: BamfCharacter[];
}

/**
 * A use of an ability as it takes effect. What is rolled through it is as secret as the ability; what befalls others
 * is told apart from it, so that they learn of the wound and not of its cause.
 */
export class Casting implements Attempt {
  readonly scene: BamfScene;
  readonly character: BamfCharacter;
  readonly ability: SpecialAbility;
  readonly use: Use;
  /** Of those who were named, the ones that it still reaches. */
  readonly targets: BamfCharacter[];
  readonly automation: Automation;
  /** Undefined outside a fight. */
  readonly aim: Aim | undefined;
  /** The states that it has put on its user. */
  readonly begun: Effect[] = [];
  /** The one of them for which a maintained ability is paid. All else that it keeps up ends with this. */
  held: Effect | undefined;

  constructor(
    attempt: Attempt,
    readonly upkeep: number,
    readonly combat: CombatContext | undefined,
  ) {
    ({ scene: this.scene, character: this.character, ability: this.ability, use: this.use } = attempt);
    this.automation = automationOf(definitionOf(this.ability));
    const actor = combat?.of(this.character.id);
    this.aim = combat && actor && new Aim(combat, actor, attempt, attempt.targets);
    this.targets = attempt.targets.filter((target) => this.aim?.reaches(target) ?? true);
  }

  /** Of one use. */
  get duration(): number | null {
    const seconds = durationOf(this.character.sheet, this.ability);
    return seconds && Math.min(seconds, MOST_SECONDS);
  }

  get isMaintained(): boolean {
    return definitionOf(this.ability).type === 'MAINTAINED' && this.duration !== null;
  }

  /** Whether the user takes the place of targets. Never in an area, or that would tell whether anyone is hidden in it. */
  standsIn({ reaches }: Part): boolean {
    return reaches === 'TARGETS_OR_USER' && this.targets.length === 0 && !this.aim?.footprint;
  }

  privately<Result>(play: () => Result): Result {
    return this.scene.inSecret([secretOf(this.character, this.ability)], play);
  }

  /** `unit` follows the sum in the telling. */
  roll(purpose: RollPurpose, dose: Dose, unit: string): number {
    return this.privately(() => rollDose(this.scene, this.character, this.ability.name, purpose, dose, unit));
  }

  control(why: string): boolean {
    return this.privately(() => checkScore(this.scene, this.character, 'control', { why }));
  }

  /** Puts a state on the user that runs its own course. */
  add(given: Partial<NewEffect>): Effect {
    return this.keep(beginEffect(this.scene, this.character, { ...this.ownState(), ...given }));
  }

  /** Likewise one that lasts as long as the ability does. However many there are, upkeep is charged once. */
  keepUp(given: Partial<NewEffect>): Effect {
    const { scene, character, duration, stillHeld: held } = this;
    if (!this.isMaintained || duration === null) return this.add(given);
    if (held) {
      const state = { ...this.ownState(), ...given, remaining: null };
      return this.keep(mirrorEffect(scene, character, held, character, state));
    }
    const upkeep = isKeptUp(this.ability, this.use) ? { cost: this.upkeep, every: duration } : null;
    return (this.held = this.add({ upkeep, ...given }));
  }

  hold(): Effect {
    return this.stillHeld ?? this.keepUp({});
  }

  /** An earlier step may have ended it, and what hung on it then would never end. */
  private get stillHeld(): Effect | undefined {
    return this.character.sheet.effects.find((effect) => effect === this.held);
  }

  private ownState(): NewEffect {
    const { key, name, hidden } = this.ability;
    return { name, detail: this.use.detail, remaining: this.duration, ability: { key, hidden } };
  }

  private keep(effect: Effect): Effect {
    this.begun.push(effect);
    return effect;
  }
}
