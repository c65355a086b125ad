export const ERROR_CODES = [
  'UNAUTHENTICATED',
  'FORBIDDEN',
  'NOT_FOUND',
  'BAD_USER_INPUT',
  'RULE_VIOLATION',
  'VERSION_CONFLICT',
  'IDEMPOTENCY_KEY_REUSED',
  'LIMIT_EXCEEDED',
  'REPLY_TOO_LARGE',
  'RATE_LIMITED',
  'UNAVAILABLE',
  'INTERNAL_SERVER_ERROR',
] as const;
export type ErrorCode = (typeof ERROR_CODES)[number];

export interface Violation {
  /** A dotted path into the input, such as `skills.0.rating`; null when no one field is at fault. */
  field: string | null;
  message: string;
  /** Where the request leaves a question open: the values of `field` that would settle it. */
  choices?: { value: string; label: string }[];
}

/** A request that will not be carried out, with every cause. Its text is safe to show to the caller. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    readonly violations: readonly Violation[],
  ) {
    super(violations.map(({ message }) => message).join(' '));
  }
}

export function refuse(code: ErrorCode, field: string | null, message: string): never {
  throw new Refusal(code, [{ field, message }]);
}

/** Gathers causes, so that a request with four faults is refused once, with all four. */
export class Objections {
  private readonly violations: Violation[] = [];
  private code: ErrorCode = 'RULE_VIOLATION';

  /** Any other kind of fault outranks a broken rule in the refusal's code. */
  add(code: ErrorCode, field: string | null, message: string): void {
    if (this.code === 'RULE_VIOLATION') this.code = code;
    this.violations.push({ field, message });
  }

  /** Runs a step that may refuse, and keeps its causes for later. */
  attempt<Result>(step: () => Result): Result | undefined {
    try {
      return step();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      for (const { field, message } of error.violations) this.add(error.code, field, message);
      return undefined;
    }
  }

  throwIfAny(): void {
    if (this.violations.length > 0) throw new Refusal(this.code, this.violations);
  }
}
