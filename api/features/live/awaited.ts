import type { CampaignView } from '../../kernel/reading/campaign-view';
import { seeEncounter, type SeenCombatant, type SeenEncounter } from '../../kernel/reading/records/encounters';

/** An encounter that cannot go on without the viewer. */
export interface Wait {
  encounter: SeenEncounter;
  /** The same for as long as it is this turn. */
  turn: string;
}

/** A combatant of the viewer's who must decide. */
export interface Decision extends Wait {
  combatant: SeenCombatant;
}

async function runningIn(view: CampaignView): Promise<{ encounter: SeenEncounter; moment: string }[]> {
  if (view.seat.role === 'SPECTATOR' || view.campaign.archived) return [];
  const running = await view.reader.runningEncounters.load(view.id);
  for (const row of running) view.keep(row);
  await view.load(running.map(({ id }) => id));
  return running.flatMap(({ id }) => {
    const encounter = seeEncounter(view, id);
    if (!encounter || encounter.ended || encounter.resuming) return [];
    return { encounter, moment: view.system.momentOf(view.loaded('encounter', id)) };
  });
}

/** A game master's own are those that have no player. */
export async function decisionsOf(view: CampaignView): Promise<Decision[]> {
  const isOwn = ({ character }: SeenCombatant) =>
    character?.player === view.seat.id || (character?.player === null && view.sight.gameMaster);
  return (await runningIn(view)).flatMap(({ encounter, moment }) =>
    encounter
      .awaiting()
      .filter(isOwn)
      .map((combatant) => ({ encounter, combatant, turn: `${encounter.local} ${combatant.local} ${moment}` })),
  );
}

/** The steps that are no combatant's, such as beginning a round. */
export async function gameMasterStepsOf(view: CampaignView): Promise<Wait[]> {
  return (await runningIn(view))
    .filter(({ encounter }) => encounter.awaitsViewerAsGameMaster())
    .map(({ encounter, moment }) => ({ encounter, turn: `${encounter.local} ${moment}` }));
}
