import { GraphQLError, Lexer, Source, TokenKind } from 'graphql';
import { LRUCache } from 'lru-cache';
import { REQUEST_LIMITS } from '../../rules/limits';
import { refuse } from '../../rules/refusal';
import type { Account } from './account';

const OPENING = [TokenKind.BRACE_L, TokenKind.BRACKET_L];
const CLOSING = [TokenKind.BRACE_R, TokenKind.BRACKET_R];

/** About what validation gets through in the time that counts as one request, and the longest that it takes. */
const CHARACTERS_A_REQUEST = 2_000;
const MOST_REQUESTS = 25;

const passed = new LRUCache<string, true>({
  max: 2_000,
  maxSize: 8_000_000,
  sizeCalculation: (_, text) => text.length + 1,
});

/** Refuses a document that would be costly to parse or validate. A syntax error is left for the parser to report. */
export function checkDocumentText(text: string): void {
  if (passed.get(text)) return;
  const { lines, tokens, nesting } = REQUEST_LIMITS;
  // graphql-js counts lines from the top for every place that an error points at.
  if (text.split(/\r\n?|\n/, lines + 1).length > lines) tooMuch(`A document has at most ${lines} lines.`);
  let count = 0;
  let open = 0;
  for (const kind of tokenKinds(text)) {
    if (++count > tokens) tooMuch(`A document has at most ${tokens} tokens.`);
    if (OPENING.includes(kind) && ++open > nesting) tooMuch(`Braces and brackets nest at most ${nesting} deep.`);
    if (CLOSING.includes(kind)) open--;
  }
  passed.set(text, true);
}

/** An invalid document is read anew each time that it comes, so it is charged for its length. */
export function chargeInvalidDocument(text: string, account: Account): void {
  const requests = Math.min(Math.floor(text.length / CHARACTERS_A_REQUEST), MOST_REQUESTS);
  if (requests > 0) account.charge(requests);
}

function* tokenKinds(text: string): Generator<TokenKind> {
  const lexer = new Lexer(new Source(text));
  try {
    while (lexer.advance().kind !== TokenKind.EOF) yield lexer.token.kind;
  } catch (error) {
    if (!(error instanceof GraphQLError)) throw error;
  }
}

function tooMuch(message: string): never {
  refuse('LIMIT_EXCEEDED', null, message);
}
