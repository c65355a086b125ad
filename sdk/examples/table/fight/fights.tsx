import { useEffect } from 'react';
import { amend, place } from '../data/address';
import { useSeat } from '../data/seat';
import { useStore } from '../data/store';
import { FightPage } from './fight';
import { Overview } from './overview';

/** The fight in the address. Without one, a fight that waits for the viewer, or the newest that is on, or else the list. */
export function Fights() {
  const { campaign, awaited } = useSeat();
  const { encounter, fights } = useStore(place);
  const running = campaign.encounters.nodes;
  const waiting = [...awaited.pendingDecisions, ...awaited.gameMasterSteps].map((each) => each.encounter.id);
  const likeliest = running.find(({ id }) => waiting.includes(id)) ?? running.at(-1);
  const id = encounter ?? (fights === 'all' ? undefined : likeliest?.id);
  // Once it is in the address, it stays in view when it ends or another begins.
  useEffect(() => {
    if (id !== encounter) amend({ encounter: id });
  }, [id, encounter]);
  return id === undefined ? <Overview /> : <FightPage key={id} id={id} />;
}
