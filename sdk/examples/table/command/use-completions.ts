import { useEffect, useState } from 'react';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';

const PAUSE_MS = 120;

/** The whole lines that a text could become, asked for when the typing pauses. None for a text of null. */
export function useCompletions(text: string | null, characterId: string | null): string[] {
  const { client, campaignId } = useSeat();
  const [asked, setAsked] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const { value } = useQuery(
    async (options) => (asked === null ? [] : client.completions({ campaignId, characterId, text: asked }, options)),
    [client, campaignId, characterId, asked],
  );
  return (text !== null && value) || [];
}
