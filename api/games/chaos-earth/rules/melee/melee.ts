import { battlefieldOf, requireRunning } from '../../../../kernel/rules/fights/encounters';
import { type Participant as Listed, participantsOf, Roster } from '../../../../kernel/rules/fights/roster';
import { refuse } from '../../../../kernel/rules/refusal';
import type { Battlefield } from '../../../../kernel/rules/system';
import { can, requireCan } from '../character/readiness';
import { attacksOf, modelOf, type Sheet } from '../character/sheet';
import type { Settings } from '../settings';
import { handlingOf } from '../shots/handling';
import { ROWS } from '../shots/table';
import type { ChaosEarth, ChaosEncounter, ChaosScene } from '../types';
import type { Action, Phase } from './fight';
import type { FlowEvent } from './flow-events';

export type Participant = Listed<ChaosEarth>;

export const isStanding = (participant: Participant): boolean => can(participant, 'ACT');
export const isInMelee = (participant: Participant): boolean => can(participant, 'TAKE_TURNS');

export const byTurn = ({ fighter: a }: Participant, { fighter: b }: Participant): number =>
  a.nextPass - b.nextPass || a.rank - b.rank;

/** Two, so that each foe has a turn at one who runs. */
const ACTIONS_TO_FLEE = 2;

export function costOf(action: Action, sheet: Sheet, settings: Settings): number {
  if (action.kind === 'SHOOT') return ROWS[action.mode].actions;
  if (action.kind === 'FLEE') return Math.min(ACTIONS_TO_FLEE, attacksOf(sheet, settings));
  const weapon = action.kind === 'RELOAD' && sheet.weapons.find(({ id }) => id === action.weapon);
  return weapon ? handlingOf(sheet, modelOf(weapon, settings), settings).actionsToReload : 1;
}

/** An encounter, to be read. */
export class Lineup extends Roster<ChaosEarth> {
  readonly settings: Settings;

  constructor(field: Battlefield<ChaosEarth>) {
    super(field.encounter, participantsOf(field));
    this.settings = field.campaign.settings;
  }

  /** The first of the plan that the actions that are left can finish. */
  nextActionOf(participant: Participant): Action | undefined {
    const { plan, paid, actionsLeft } = participant.fighter;
    if (actionsLeft === 0 || plan.length === 0 || !isInMelee(participant)) return undefined;
    const { sheet } = participant.character;
    return plan.find((action, index) => costOf(action, sheet, this.settings) - (index === 0 ? paid : 0) <= actionsLeft);
  }

  /** Those that someone still stands for. */
  get sides(): string[] {
    return [...new Set(this.participants.filter(isStanding).map(({ side }) => side))];
  }

  /** Whether more than one does. */
  get isContested(): boolean {
    const side = this.participants.find(isStanding)?.side;
    return this.participants.some((each) => each.side !== side && isStanding(each));
  }

  /** One action each in a pass, in the order of initiative. */
  get nextUp(): Participant | undefined {
    let next: Participant | undefined;
    for (const each of this.participants) if ((!next || byTurn(each, next) < 0) && this.nextActionOf(each)) next = each;
    return next;
  }

  get undeclared(): Participant[] {
    return this.participants.filter((each) => isInMelee(each) && !each.fighter.declared);
  }
}

const PHASE_NAMES: Record<Phase, string> = {
  POSITIONING: 'between melees',
  DECLARING: 'while declarations are open',
  RESOLVING: 'while a melee is being resolved',
};

/** An encounter, to be played. */
export class Melee extends Lineup {
  constructor(
    readonly scene: ChaosScene,
    encounter: ChaosEncounter,
  ) {
    super(battlefieldOf(scene, encounter));
  }

  requirePhase(...phases: Phase[]): void {
    if (!phases.includes(this.fight.phase))
      refuse('RULE_VIOLATION', 'encounterId', `That cannot be done ${PHASE_NAMES[this.fight.phase]}.`);
  }

  requireInMelee(participant: Participant): void {
    requireCan(this.scene, participant, 'TAKE_TURNS', 'combatantId');
  }

  /** Tells of the encounter as a whole, to those who know of it. */
  announce(event: FlowEvent): void {
    this.scene.emit({ ...event, secrets: [{ kind: 'record', id: this.encounter.id }] });
  }
}

export function runningMelee(scene: ChaosScene, encounter: ChaosEncounter): Melee {
  requireRunning(encounter);
  return new Melee(scene, encounter);
}
