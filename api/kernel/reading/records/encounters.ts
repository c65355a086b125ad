import { standsStill } from '../../rules/fights/decisions';
import { timeUpAt } from '../../rules/fights/deadline';
import { isKind } from '../../rules/records';
import { knowsOf } from '../../rules/secrets/sight';
import type { Battlefield, CharacterCondition, Point } from '../../rules/system';
import { isResuming, knownOrders } from '../../rules/tactics/combatants';
import type { StandingOrders } from '../../rules/tactics/order';
import type { Withdrawal } from '../../rules/tactics/tactics';
import { upgraded } from '../../store/records/upgraded';
import type { CampaignView } from '../campaign-view';
import { seeCharacter, type SeenCharacter } from './characters';

export interface SeenCombatant {
  local: string;
  name: string;
  side: string;
  condition: CharacterCondition;
  /** Null while the fight is on. */
  finalCondition(): Promise<CharacterCondition | null>;
  withdrawn: Withdrawal | null;
  character: SeenCharacter | null;
  position(): Point | null;
  /** Null unless the viewer knows what it means to do. */
  orders(): StandingOrders | null;
}

/** An encounter without the combatants that the viewer may not know of. */
export interface SeenEncounter {
  view: CampaignView;
  local: string;
  version: number;
  name: string;
  ended: boolean;
  winner: string | null;
  deadline: Date | null;
  secondsToDecide: number | null;
  /** The server is about to go on, so no person is asked for a decision. */
  resuming: boolean;
  combatants: SeenCombatant[];
  awaiting(): SeenCombatant[];
  /** False for a player, to whom it would tell that no hidden combatant has yet to decide. */
  awaitsViewerAsGameMaster(): boolean;
  fight(): object;
}

/** Nothing changes an encounter that has ended, so its last revision tells when that was. */
async function conditionAfter(view: CampaignView, encounter: string, character: string) {
  const revisionOf = (id: string, sequence: number) =>
    view.reader.revisions.load({ campaignId: view.id, id, sequence });
  const end = await revisionOf(encounter, view.sequence);
  const revision = end && (await revisionOf(character, end.sequence));
  const then = revision ? upgraded(view.system, revision) : undefined;
  return isKind(then, 'character') ? view.system.outwardState(then, view.campaign).condition : null;
}

/** Of an encounter that the view has loaded. */
export function seeEncounter(view: CampaignView, id: string): SeenEncounter | null {
  const encounter = view.known('encounter', id);
  if (!encounter) return null;
  const { sight, system } = view;
  const field: Battlefield = {
    campaign: view.campaign,
    encounter,
    character: (character) => view.loaded('character', character),
  };
  const fight = () => system.viewFight(field, sight);
  let positions: ReadonlyMap<string, Point | null> | undefined;
  const combatants = encounter.combatants
    .filter(({ character }) => knowsOf(sight, character))
    .map((combatant) => {
      const { id: local, side, character } = combatant;
      return {
        local,
        side,
        name: sight.nameOf(character),
        condition: system.outwardState(field.character(character), field.campaign).condition,
        finalCondition: async () => (encounter.ended ? conditionAfter(view, id, character) : null),
        withdrawn: system.tactics?.withdrawalOf(encounter, local) ?? null,
        character: seeCharacter(view, character),
        position: () => (positions ??= system.positionsIn?.(fight()))?.get(local) ?? null,
        orders: () => knownOrders(encounter, combatant, sight),
      };
    });
  const deadline = timeUpAt(encounter);
  const { winner } = encounter;
  return {
    view,
    local: id,
    version: view.versionOf(id),
    name: encounter.name,
    ended: encounter.ended,
    winner: winner !== null && sight.knows({ kind: 'side', id, side: winner }) ? winner : null,
    deadline: deadline === null ? null : new Date(deadline),
    secondsToDecide: encounter.secondsToDecide ?? null,
    resuming: isResuming(encounter),
    combatants,
    awaiting: () =>
      system.awaiting(field).flatMap((waiting) => combatants.find(({ local }) => local === waiting) ?? []),
    awaitsViewerAsGameMaster: () =>
      sight.gameMaster && ((system.awaitsGameMaster?.(field) ?? false) || standsStill(system, field)),
    fight,
  };
}

export async function findEncounter(view: CampaignView, id: string): Promise<SeenEncounter | null> {
  await view.load([id]);
  return seeEncounter(view, id);
}
