import type { CampaignView } from '../../kernel/reading/campaign-view';
import { membersOf } from '../../kernel/reading/people';
import { featureKinds, isChronological } from '../../kernel/rules/stored/record-kinds';
import { SERVER_SEAT } from '../../kernel/store/commands/load';
import { KEY, Lexemes, type SearchKind } from './lexemes';
import { findNamesakes } from './store';
import { hasEvery, type Term } from './words';

export interface Criteria {
  terms: Term[];
  kinds: readonly SearchKind[] | null;
  /** One whom the reader knows of. */
  character: string | null;
  tag: string | null;
  from: Date | null;
  until: Date | null;
}

/** The index is asked for no more than these. What it is not asked is still checked against what the reader reads. */
const [MOST_TERMS, MOST_NAMES] = [8, 500];

/** What the journal calls a character of whom the reader does not know. */
const NAMELESS = 'someone';

/** For each term, the records and members that the reader knows by a name with it. Null where there are too many. */
async function namesakesOf(view: CampaignView, terms: readonly Term[]): Promise<(string[] | null)[]> {
  const { sight } = view;
  const [records, members] = await Promise.all([
    findNamesakes(view.reader.db, view.id, {
      kinds: ['campaign', 'character', 'encounter', ...featureKinds().filter((kind) => !isChronological(kind))],
      keys: terms.map(({ key }) => key),
      nameless: !sight.gameMaster && terms.some((term) => hasEvery(NAMELESS, [term])) ? NAMELESS : null,
    }),
    membersOf(view, true),
  ]);
  const found = terms.map(async (term) => {
    const fits = (name: string) => hasEvery(name, [term]);
    const ids = records.filter(({ names }) => names.some(fits)).map(({ id }) => id);
    if (ids.length > MOST_NAMES) return null;
    await view.load(ids);
    const seats = [SERVER_SEAT, ...members].filter(({ name }) => fits(name)).map(({ id }) => id);
    return [...ids.filter((id) => fits(sight.nameOf(id))), ...seats];
  });
  return Promise.all(found);
}

const exactly = (key: string): Term => ({ key, begins: false });

/** What to ask the index for. It finds all that the criteria do, and may find more. */
export async function queryOf(view: CampaignView, { terms, kinds, character, tag }: Criteria): Promise<string> {
  const longest = terms.toSorted((a, b) => b.key.length - a.key.length).slice(0, MOST_TERMS);
  const namesakes = longest.length > 0 ? await namesakesOf(view, longest) : [];
  const clauses = longest.flatMap((term, index) => {
    const ids = namesakes[index];
    return ids ? [[term, ...ids.map(KEY.naming).map(exactly)]] : [];
  });
  if (character !== null) clauses.push([exactly(KEY.about(character))]);
  if (tag !== null) clauses.push([exactly(KEY.tag(tag))]);
  if (kinds || clauses.length === 0)
    clauses.push((kinds ?? (['NOTE', 'POST', 'ENTRY'] as const)).map(KEY.kind).map(exactly));
  return new Lexemes(view.id).query(clauses, view.sight.gameMaster);
}
