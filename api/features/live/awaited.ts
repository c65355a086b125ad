import type { CampaignView } from '../../kernel/reading/campaign-view';
import { seeEncounter, type SeenCombatant, type SeenEncounter } from '../../kernel/reading/records/encounters';

/** A combatant of the viewer's who must decide before an encounter can go on. */
export interface Decision {
  encounter: SeenEncounter;
  combatant: SeenCombatant;
  /** The same for as long as it is this turn. */
  turn: string;
}

/** A game master's own are those that have no player. */
export async function decisionsOf(view: CampaignView): Promise<Decision[]> {
  if (view.seat.role === 'SPECTATOR' || view.campaign.archived) return [];
  const running = await view.reader.runningEncounters.load(view.id);
  for (const row of running) view.keep(row);
  await view.load(running.map(({ id }) => id));
  const isOwn = ({ character }: SeenCombatant) =>
    character?.player === view.seat.id || (character?.player === null && view.sight.gameMaster);
  return running.flatMap(({ id }) => {
    const encounter = seeEncounter(view, id);
    if (!encounter || encounter.ended) return [];
    const moment = view.system.momentOf(view.loaded('encounter', id));
    return encounter
      .awaiting()
      .filter(isOwn)
      .map((combatant) => ({ encounter, combatant, turn: `${id} ${combatant.local} ${moment}` }));
  });
}
