import { Column, Index, type ObjectLiteral } from 'typeorm';

interface Revocable {
  /** One of its rows, as a user would call it. */
  noun: string;
  /** What stops a row from working. Without it, the row is deleted. */
  stop?: ObjectLiteral;
  /** Its rows have a `principalId`, and end with all that principal's tokens even if their maker is not known. */
  ofPrincipal?: true;
}

/** The entities that have a `MadeByToken` column. */
export const REVOCABLES: (Revocable & { entity: string })[] = [];

/**
 * For the property `madeBy` of a row that gives someone access: the token that made it, with whose revocation it ends.
 * It is null where no token did, or that is not known.
 */
export const MadeByToken =
  (index: string, revocable: Revocable) =>
  (target: object, property: 'madeBy'): void => {
    Column('text', { name: 'made_by', nullable: true })(target, property);
    Index(index, { where: 'made_by IS NOT NULL' })(target, property);
    REVOCABLES.push({ ...revocable, entity: target.constructor.name });
  };
