import type { GameRecord } from '../../../kernel/rules/records';
import { toCharacters } from '../../../kernel/rules/stored/links';
import type { Link } from '../../../kernel/rules/stored/record-kinds';
import type { Sheet } from './character/sheet';
import { type Fight, stepsOf } from './combat/fight';
import type { Bamf } from './types';
import type { World } from './world';

const namedOnSheet = ({ activating, effects, questions }: Sheet) => [
  ...questions.flatMap(({ subjects, waiting }) => [...subjects, ...(waiting?.use.targets ?? [])]),
  ...(activating?.use.targets ?? []),
  ...effects.flatMap(({ cause, does }) => [cause?.character, does.pulse?.aim?.target, does.screen?.against]),
];

/** The target of a declared activation may leave the fight before it begins. */
const namedInFight = ({ fighters }: Fight) =>
  fighters.flatMap(stepsOf).flatMap((step) => (step.kind === 'BEGIN_ACTIVATION' ? step.use.targets : []));

const namedInWorld = ({ auction, proposals }: World) =>
  [...(auction?.bidders ?? []), ...(auction?.bids ?? []), ...proposals.flatMap(({ grants }) => grants)].map(
    ({ character }) => character,
  );

export function linksOf(record: GameRecord<Bamf>): Link[] {
  if (record.kind === 'character') return toCharacters(namedOnSheet(record.sheet));
  if (record.kind === 'encounter') return toCharacters(namedInFight(record.fight));
  return record.kind === 'world' ? toCharacters(namedInWorld(record.world)) : [];
}
