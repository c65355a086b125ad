import type { GameEvent } from '../../kernel/rules/events';
import type { Secret } from '../../kernel/rules/secrets/sight';
import type { RuleSystem } from '../../kernel/rules/system';
import { isCoreEvent, tellEvent } from '../../kernel/rules/tell';

/** One way in which an event can be told. */
export interface PossibleTelling {
  /** Without the names of records and members, which change, and differ from reader to reader. */
  text: string;
  /** The ids of those. */
  named: string[];
  /** What a reader must know to be told it so. */
  needs: Secret[];
}

const MOST_TRIES = 32;

const nameOfSecret = (secret: Secret): string =>
  [
    secret.kind,
    'id' in secret && secret.id,
    'part' in secret && secret.part,
    'side' in secret && secret.side,
    'sequence' in secret && secret.sequence,
  ].join();

/** What `MemberSight.sees` asks for in any case. Of two parties, either will do. */
function guardsOf(system: RuleSystem, event: GameEvent): Secret[] {
  const [party, another] = new Set([event.actor, event.target].filter((id) => id !== undefined));
  return [
    ...(event.secrets ?? []),
    ...(isCoreEvent(event) ? [] : (system.impliedSecrets?.(event) ?? [])),
    ...(party !== undefined && another === undefined ? [{ kind: 'record', id: party } as const] : []),
  ];
}

/** Tells an event to a reader who knows its guards, and of each further secret what `answer` says when it is first asked. */
function tellTo(system: RuleSystem, event: GameEvent, author: string, answer: (turn: number) => boolean) {
  const needs = guardsOf(system, event);
  const known = new Map(needs.map((secret) => [nameOfSecret(secret), true]));
  const answers: boolean[] = [];
  const named: string[] = [];
  function knows(secret: Secret): boolean {
    const earlier = known.get(nameOfSecret(secret));
    if (earlier !== undefined) return earlier;
    const given = answer(answers.length);
    answers.push(given);
    known.set(nameOfSecret(secret), given);
    if (given) needs.push(secret);
    return given;
  }
  function nameOf(id: string): string {
    named.push(id);
    return ' ';
  }
  const { text } = tellEvent(system, event, {
    knows,
    nameOf,
    memberName: nameOf,
    idOf: (_kind, id) => id,
    get author() {
      return nameOf(author);
    },
    get gameMaster() {
      return knows({ kind: 'gameMaster' });
    },
  });
  return { text, named, needs, answers };
}

/** Every way in which an event can be told, found by giving its teller each answer to each question that it asks. */
export function possibleTellings(system: RuleSystem, event: GameEvent, author: string): PossibleTelling[] {
  const found: PossibleTelling[] = [];
  let planned: boolean[] = [];
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const plan = planned;
    const { answers, ...telling } = tellTo(system, event, author, (turn) => plan[turn] ?? false);
    if (!found.some((earlier) => covers(earlier, telling))) found.push(telling);
    const last = answers.lastIndexOf(false);
    if (last < 0) return found;
    planned = [...answers.slice(0, last), true];
  }
  // It asks about many characters in turn, and says of each what it says to one who knows all, or to one who knows nothing.
  const ends = [false, true].map((answer) => tellTo(system, event, author, () => answer));
  const needs = guardsOf(system, event);
  return [...found, ...ends].map(({ text, named }) => ({ text, named, needs }));
}

const covers = (earlier: PossibleTelling, later: PossibleTelling): boolean =>
  earlier.text === later.text &&
  later.named.every((id) => earlier.named.includes(id)) &&
  earlier.needs.every((secret) => later.needs.map(nameOfSecret).includes(nameOfSecret(secret)));
