import { Foundation1798156800000 } from './1798156800000-foundation';

/** Oldest first. A released migration is never edited. */
export const MIGRATIONS = [Foundation1798156800000];
