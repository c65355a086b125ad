import { LRUCache } from 'lru-cache';
import type { Db } from '../store/connection/database';
import { type Answer, ask, type Question } from '../store/look-ups/questions';
import { type Bearer, findBearerWith, type Sighting } from '../store/queries/tokens';
import { type Caller, callerWith, claimOf } from './caller';

/** Who a caller has turned out to be. */
export interface Confirmation {
  caller: Caller;
  /** The same for as long as the same token stands for the same caller. */
  mark: string;
}

/**
 * Remembers who was last seen with each token, so that a request can ask about its token and about what it needs in
 * one statement. Nothing is answered or done on the strength of that memory.
 */
export class Credentials {
  readonly sightings = new LRUCache<string, Sighting>({ max: 10_000 });

  constructor(
    readonly db: Db,
    readonly operatorToken: string | null,
  ) {}

  of(authorization: string | undefined): Credential {
    return new Credential(this, claimOf(authorization, this.operatorToken));
  }
}

/** The token of one request. */
export class Credential {
  private confirmation: Promise<Confirmation> | undefined;

  constructor(
    private readonly known: Credentials,
    private readonly claim: ReturnType<typeof claimOf>,
  ) {}

  /** Who it was the last time, if it has been seen. */
  get presumed(): Caller | undefined {
    const { claim, known } = this;
    if (typeof claim !== 'string') return claim;
    const sighting = known.sightings.get(claim);
    return sighting && callerWith(sighting.bearer, known.operatorToken);
  }

  /** The user in good standing whom it was the last time, for a command that confirms that itself. */
  presumeUser(): (Bearer & Required<Pick<Bearer, 'presumption'>>) | undefined {
    const { claim: hash, known } = this;
    if (this.confirmation || typeof hash !== 'string') return undefined;
    const sighting = known.sightings.get(hash);
    if (!sighting || sighting.touchAt <= Date.now()) return undefined;
    const caller = callerWith(sighting.bearer, known.operatorToken);
    if (caller.kind !== 'USER' || caller.suspended) return undefined;
    return { ...caller, presumption: { hash, mark: sighting.mark, confirmed: false } };
  }

  /** Asks about the token once for each request, with some other questions in the same statement. */
  async confirm(questions: readonly Question[]): Promise<Confirmation & { answers: Answer[] }> {
    const { claim, known, confirmation } = this;
    if (confirmation) return { ...(await confirmation), answers: await ask(known.db, questions) };
    if (typeof claim !== 'string') return { caller: claim, mark: claim.kind, answers: await ask(known.db, questions) };
    const confirming = findBearerWith(known.db, claim, questions).then(({ sighting, answers }) => {
      if (sighting) known.sightings.set(claim, sighting);
      else known.sightings.delete(claim);
      const caller = callerWith(sighting?.bearer, known.operatorToken);
      return { caller, mark: sighting && 'id' in caller ? sighting.mark : caller.kind, answers };
    });
    this.confirmation = confirming;
    return confirming;
  }
}
