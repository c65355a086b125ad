import { z } from 'zod';

// What several tools show. Each has its selection, its shape and its text.

export const named = z.object({ id: z.string(), name: z.string() });
export const mention = ({ name, id }: z.infer<typeof named>): string => `${name} [${id}]`;

export const lowered = (value: string): string => value.toLowerCase().replaceAll('_', ' ');

export const inBrackets = (...notes: (string | false | null | undefined)[]): string =>
  notes.some(Boolean) ? ` (${notes.filter(Boolean).join(', ')})` : '';

export const ENTRY = 'sequence undoneBy { sequence } events { text }';
export const entry = z.object({
  sequence: z.number(),
  undoneBy: z.object({}).nullable(),
  events: z.object({ text: z.string() }).array(),
});

export const entryLines = ({ sequence, undoneBy, events }: z.infer<typeof entry>): string[] =>
  events.map(({ text }) => `#${sequence}${inBrackets(undoneBy && 'undone')} ${text}`);

export const FIGHT = 'id name ended winningSide awaiting { name } combatants { name side condition withdrawn }';
export const fight = named.extend({
  ended: z.boolean(),
  winningSide: z.string().nullable(),
  awaiting: z.object({ name: z.string() }).array(),
  combatants: z
    .object({ name: z.string(), side: z.string(), condition: z.string(), withdrawn: z.string().nullable() })
    .array(),
});

export function fightLines(shown: z.infer<typeof fight>): string[] {
  const { ended, winningSide, awaiting, combatants } = shown;
  if (ended) return [`The fight ${mention(shown)} is over${winningSide === null ? '' : `; ${winningSide} won`}.`];
  const membersOf = (side: string) =>
    combatants
      .filter((each) => each.side === side)
      .map(({ name, condition, withdrawn }) => {
        const state = withdrawn ?? condition;
        return name + inBrackets(state !== 'STANDING' && lowered(state));
      });
  return [
    `Fight: ${mention(shown)}`,
    ...[...new Set(combatants.map(({ side }) => side))].map((side) => `  ${side}: ${membersOf(side).join(', ')}`),
    `  Waiting for ${awaiting.map(({ name }) => name).join(', ') || 'the game master'}`,
  ];
}
