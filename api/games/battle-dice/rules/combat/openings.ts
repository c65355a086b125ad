import type { CombatContext, Participant } from './context';
import type { Opening, Turn } from './fight';

const openingOf = ({ fight }: CombatContext, { id }: Participant): Opening | undefined =>
  fight.frames.filter((frame) => frame.kind === 'OPENING').findLast(({ actor }) => actor === id);

export const turnOf = ({ fight }: CombatContext, { id }: Participant): Turn | undefined =>
  fight.frames.filter((frame) => frame.kind === 'TURN').findLast(({ actor }) => actor === id);

/** "Changing your mind": what was begun is lost with its points, unless it is work that can be picked up again. */
export function abandon(combat: CombatContext, actor: Participant): void {
  const opening = openingOf(combat, actor);
  if (!opening) return;
  const { action } = opening;
  const resumable = action.kind === 'TASK' && action.resumable;
  if (resumable) actor.fighter.unfinished = { name: action.name, actionPoints: action.actionPoints - 1 };
  combat.drop(opening);
  delete turnOf(combat, actor)?.sequel;
  combat.scene.emit({ type: 'MIND_CHANGED', actor: actor.character.id, action: action.kind, resumable });
}
