import type { RollKind } from 'bamf-sdk';
import { useEffect, useState } from 'react';
import { useOwnDice } from '../actions/own-dice';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';

const PAUSE_MS = 120;

/** The text as it was when the typing last paused. */
function usePaused(text: string | null): string | null {
  const [paused, setPaused] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return paused;
}

/** The whole lines that a text could become. None for a text of null. */
export function useCompletions(text: string | null, characterId: string | null): string[] {
  const { client, campaignId } = useSeat();
  const asked = usePaused(text);
  const { value } = useQuery(
    async (options) => (asked === null ? [] : client.completions({ campaignId, characterId, text: asked }, options)),
    [client, campaignId, characterId, asked],
  );
  return (text !== null && value) || [];
}

/** What a line would roll, for one who throws their own dice. */
export function useExpectedRolls(text: string, characterId: string | null): RollKind[] {
  const { client, campaignId } = useSeat();
  const asked = usePaused(useOwnDice() ? text.trim() : null);
  const { value } = useQuery(
    async (options) => (asked ? client.meaning({ campaignId, characterId, text: asked }, options) : null),
    [client, campaignId, characterId, asked],
  );
  return value?.rolls ?? [];
}
