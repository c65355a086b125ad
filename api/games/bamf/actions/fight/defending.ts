import type { AsCombatant } from '../../../../kernel/graphql/declare/action';
import { type Ask, constants } from '../../../../kernel/graphql/declare/questions';
import type { Sheet } from '../../rules/character/sheet';
import type { StanceKind } from '../../rules/combat/fight';
import { STANCES, WAY_LACKS } from '../../rules/combat/stance';
import { taughtSkill } from '../../rules/martial-arts/artistry';
import { guardsOf } from '../../rules/tactics/blows';
import type { Bamf } from '../../rules/types';
import { BamfStanceInput } from '../../types/combat/action-input';
import { askOptional, itemChoices, keysOf } from '../choices';
import { timingsOf } from './deed';
import { BARE_HANDS, fieldOf, othersOf } from './field';

const WAY_LABELS = { DODGE: 'Dodging', BLOCK: 'Blocking', DEFLECT: 'Deflecting', CATCH: 'Catching', TRAP: 'Trapping' };

export const stanceChoices = (sheet: Sheet, kinds: readonly StanceKind[]) =>
  sheet.creature?.traits.includes('NEVER_DEFENDS')
    ? []
    : constants(kinds.filter((kind) => !STANCES[kind].lacks?.(sheet)));

/** How a stance defends, and with what. */
export function askGuard(situation: AsCombatant<Bamf>, ask: Ask, kind: StanceKind): BamfStanceInput {
  if (STANCES[kind].defenses(1, 0) === 0) return { kind };
  const { sheet } = situation.character;
  const ways = keysOf(WAY_LABELS)
    .filter((way) => !WAY_LACKS[way]?.(sheet))
    .map((value) => ({ value, label: WAY_LABELS[value] }));
  const way = askOptional(ask, 'way', 'Way to defend', ways, { without: 'Best way' })?.value;
  const guards = [...itemChoices(situation, guardsOf(fieldOf(situation).actor)), BARE_HANDS];
  const guard = ask.oneOf('guard', 'What blocks', guards, { word: 'behind', default: guards[0]?.value });
  const redirects = way === 'DEFLECT' && taughtSkill(sheet, 'redirect') ? othersOf(situation) : [];
  const redirectAt = askOptional(ask, 'redirect', 'Deflect at', redirects, { word: 'toward', without: 'Nobody' });
  return { kind, way, weaponId: guard.item && guard.value, redirectAtId: redirectAt?.value };
}

const stancesAlone = ({ character }: AsCombatant<Bamf>) =>
  stanceChoices(character.sheet, ['FULL_DEFENSE', 'CAUTIOUS', 'GUARDED', 'ALL_OUT_DEFENSE']);

export const defend = timingsOf({
  key: 'defend',
  rolls: ['DEFENSE'],
  label: 'Defend',
  verbs: ['defend'],
  snaps: 'OUT_OF_TURN',
  offered: (situation) => stancesAlone(situation).length > 0,
  parts(situation, ask) {
    const { value } = ask.oneOf('stance', 'Stance', stancesAlone(situation), { default: 'FULL_DEFENSE' });
    return { stance: askGuard(situation, ask, value) };
  },
});
