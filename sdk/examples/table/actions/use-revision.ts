import type { Action } from 'bamf-sdk';
import { useKept } from '../data/kept';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { asShown, type Chosen, revise } from './performing';

export const MOVED_ON = 'Play has moved on, and this is no longer on offer.';

/**
 * What has been chosen for an action, and what the server says to that. `pinned` is for an action that its page does not read
 * again, so that it is followed even while nothing is chosen.
 */
export function useRevision(action: Action, given: Chosen, pinned: boolean) {
  const { client, news } = useSeat();
  const { id } = action;
  const [chosen, setChosen, drop] = useKept<Chosen>(`${id} ${pinned ? JSON.stringify(given) : ''}`, {});
  const question = JSON.stringify({ id, chosen, given });
  const asks = pinned || Object.keys({ ...chosen, ...given }).length > 0;
  const { value } = useQuery(
    async (options) => {
      const asked = JSON.parse(question) as Parameters<typeof revise>[1];
      return asks ? { id: asked.id, question, action: await revise(client, asked, options) } : undefined;
    },
    [client, question, asks],
    news,
  );
  const answer = asks && value?.id === id ? value : undefined;
  const current = !asks || answer?.question === question;
  const shown = answer?.action ?? action;
  return {
    shown,
    chosen,
    /** Whether `shown` answers what is chosen now. */
    current,
    gone: answer?.action === null,
    choose: (changes: Chosen) => setChosen({ ...chosen, ...changes }),
    drop,
    toSend: async () => {
      const latest = (current ? shown : await revise(client, { id, chosen, given })) ?? shown;
      return { latest, all: asShown(latest, chosen, given) };
    },
  };
}
