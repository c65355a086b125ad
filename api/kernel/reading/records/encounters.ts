import { timeUpAt } from '../../rules/fights/deadline';
import { knowsOf } from '../../rules/secrets/sight';
import type { Battlefield, CharacterCondition, Point } from '../../rules/system';
import { isResuming, knownOrders } from '../../rules/tactics/combatants';
import type { StandingOrders } from '../../rules/tactics/order';
import type { Withdrawal } from '../../rules/tactics/tactics';
import type { CampaignView } from '../campaign-view';
import { seeCharacter, type SeenCharacter } from './characters';

export interface SeenCombatant {
  local: string;
  name: string;
  side: string;
  condition: CharacterCondition;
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
    awaitsViewerAsGameMaster: () => sight.gameMaster && (system.awaitsGameMaster?.(field) ?? false),
    fight,
  };
}

export async function findEncounter(view: CampaignView, id: string): Promise<SeenEncounter | null> {
  await view.load([id]);
  return seeEncounter(view, id);
}
