import type { AsCombatant } from '../../../../kernel/graphql/declare/action';
import type { Ask, Choice } from '../../../../kernel/graphql/declare/questions';
import { oncePer } from '../../../../kernel/rules/once-per';
import { refuse } from '../../../../kernel/rules/refusal';
import { readOnlyScene } from '../../../../kernel/rules/scene';
import { withoutHiddenParts } from '../../rules/character/portable';
import { can } from '../../rules/character/readiness';
import { areFoes } from '../../rules/combat/allegiance';
import { CombatContext } from '../../rules/combat/context';
import { isStanding, type Participant } from '../../rules/combat/participant';
import type { Bamf } from '../../rules/types';

function knownField({ scene, encounter, combatant }: AsCombatant<Bamf>) {
  const characters = encounter.combatants.map(({ id, character }) => {
    const record = scene.get('character', character);
    return id === combatant.id && !scene.sight.gameMaster ? withoutHiddenParts(record, scene.sight) : record;
  });
  const records = [scene.campaign, scene.worldRecord, encounter, ...characters];
  const combat = new CombatContext(readOnlyScene<Bamf>(records, scene.sight), encounter);
  return { combat, actor: combat.known(combatant.id, 'combatantId') };
}

/** The fight with the actor's sheet as the caller knows it, so that no hidden ability shows in a choice, a time or a price. */
export const fieldOf = oncePer(knownField);

export const idsOf = ({ encounterId, combatantId }: AsCombatant<Bamf>) => ({ encounterId, combatantId });

export interface Mark extends Choice {
  participant: Participant;
  /** An opponent who is still in the fight. */
  foe: boolean;
}

/** Everyone whom the caller knows of and who has not fled: foes first, and the nearest of each first. */
export const marksOf = oncePer((situation: AsCombatant<Bamf>): readonly Mark[] => {
  const { combat, actor } = fieldOf(situation);
  return situation.combatants
    .map(({ value, label, combatant }) => {
      const participant = combat.known(combatant.id, 'targetId');
      const foe = isStanding(participant) && areFoes(combat, actor, participant);
      return { value, label, participant, foe, feet: combat.feetBetween(actor, participant) ?? 0 };
    })
    .filter(({ participant }) => participant === actor || can(participant, 'BE_TARGETED'))
    .sort((a, b) => Number(b.foe) - Number(a.foe) || a.feet - b.feet);
});

export const othersOf = (situation: AsCombatant<Bamf>): Mark[] =>
  marksOf(situation).filter(({ participant }) => participant.id !== situation.combatant.id);

export const NO_TARGET = 'There is nobody to attack.';

/** A line need not name the only foe. */
export function askTarget(situation: AsCombatant<Bamf>, ask: Ask, word?: string): Mark {
  const marks = othersOf(situation).filter(({ participant }) => can(participant, 'BE_ATTACKED'));
  const implied = marks.filter(({ foe }) => foe).length === 1;
  return ask.oneOf('target', 'Target', marks, { word, implied, ifNone: NO_TARGET });
}

/** So that no default, and no shortened name, strikes a friend or the fallen. It comes after every other question. */
export function confirmTargets(ask: Ask, targets: readonly Mark[]): void {
  const spared = targets.find(({ foe }) => !foe);
  if (spared && !ask.flag('on-purpose', 'On purpose', ['friendly fire']))
    refuse('RULE_VIOLATION', null, `${spared.label} is no foe who still fights. To strike anyway, add "on purpose".`);
}

export const BARE_HANDS = { value: 'bare-hands', label: 'Bare hands', aliases: ['fists', 'unarmed'], item: null };
