import type { SystemTypes } from './records';
import type { RuleSystem, Views } from './system';
import { type Tellers, tellWith } from './tell';

type ForFights = 'viewFight' | 'awaiting' | 'advance' | 'momentOf';
/** A part that was hidden on reading but not in an export would leak, so the two come together. */
type ForHiddenParts = 'hidesPart' | 'withoutHiddenParts';
type Defaulted = 'upgrades' | 'outwardState' | 'guidanceFor' | 'withoutTies' | 'brokenInvariants';

type AllOrNone<Members> = Members | { [Name in keyof Members]?: never };

type Definition<T extends SystemTypes, V extends Views> = Omit<
  RuleSystem<T, V>,
  ForFights | ForHiddenParts | Defaulted | 'tell' | 'eventTypes'
> & {
  tellers: Tellers<T['event']>;
} & Partial<Pick<RuleSystem<T, V>, Defaulted>> &
  AllOrNone<Pick<RuleSystem<T, V>, ForFights>> &
  AllOrNone<Pick<RuleSystem<T, V>, ForHiddenParts>>;

/**
 * A `RuleSystem` from what is particular to its game. One without fights or hidden parts says nothing of them. `Sheet` and
 * `Fight` are what its `viewSheet` and `viewFight` return.
 */
export function defineRuleSystem<T extends SystemTypes, Sheet extends object, Fight extends object = never>(
  definition: Definition<T, { sheetView: Sheet; fightView: Fight }>,
): RuleSystem<T, { sheetView: Sheet; fightView: Fight }> {
  const { name, tellers } = definition;
  // Only a forged file could hold an encounter, and an import that meets this error is refused.
  const noFights = (): never => {
    throw new Error(`${name} has no fights.`);
  };
  return {
    ...definition,
    upgrades: definition.upgrades ?? [],
    outwardState: definition.outwardState ?? (() => ({ condition: 'STANDING', afflictions: [] })),
    guidanceFor: definition.guidanceFor ?? (() => ({ missing: [], faults: [], advice: [] })),
    viewFight: definition.viewFight ?? noFights,
    awaiting: definition.awaiting ?? noFights,
    advance: definition.advance ?? noFights,
    momentOf: definition.momentOf ?? noFights,
    hidesPart: definition.hidesPart ?? (() => undefined),
    withoutHiddenParts: definition.withoutHiddenParts ?? ((character) => character),
    withoutTies: definition.withoutTies ?? ((sheet) => sheet),
    eventTypes: Object.keys(tellers),
    tell: (event, audience) => tellWith(tellers, event, audience),
    brokenInvariants: definition.brokenInvariants ?? (() => []),
  };
}
