// What the actions of a combatant share.
import type { AsCombatant, InEncounter } from '../../../kernel/graphql/declare/action';
import type { Ask, Choice } from '../../../kernel/graphql/declare/questions';
import { battlefieldOf } from '../../../kernel/rules/fights/encounters';
import { percent } from '../../../kernel/rules/text/wording';
import { can } from '../rules/character/readiness';
import { swingsOf } from '../rules/melee/attack';
import type { Action, Attack } from '../rules/melee/fight';
import { Lineup, type Participant } from '../rules/melee/melee';
import { chanceToHit } from '../rules/tactics/chances';
import { isFoe } from '../rules/tactics/choose';
import type { ChaosEarth } from '../rules/types';

export type Fighting = AsCombatant<ChaosEarth>;

export const lineupOf = ({ scene, encounter }: InEncounter<ChaosEarth>): Lineup =>
  new Lineup(battlefieldOf(scene, encounter));

export function placeOf(situation: Fighting): { lineup: Lineup; actor: Participant } {
  const lineup = lineupOf(situation);
  return { lineup, actor: lineup.get(situation.combatant.id) };
}

export const whoIn = ({ encounterId, combatantId }: Fighting) => ({ encounterId, combatantId });

export type Target = Choice & { local: string | null };

/** Those who can be attacked, standing foes first; and the value of the only foe, if there is just one. */
export function targetsOf(situation: Fighting): { targets: Target[]; only: string | undefined } {
  const { lineup, actor } = placeOf(situation);
  const foes = new Set(
    lineup.participants.filter((each) => isFoe(actor, each, situation.scene.sight)).map(({ id }) => id),
  );
  const targets = situation.combatants
    .filter(({ combatant: { id } }) => id !== actor.id && can(lineup.get(id), 'BE_REACHED'))
    .map(({ value, label, combatant }) => ({ value, label, local: combatant.id }))
    .sort((a, b) => Number(foes.has(b.local)) - Number(foes.has(a.local)));
  return { targets, only: foes.size === 1 ? targets[0]?.value : undefined };
}

/** A step as the commands take it. */
export function stepInput({ idOf }: Fighting, step: Action) {
  if (step.kind === 'OTHER' || step.kind === 'FLEE') return step;
  const weaponId = step.weapon === null ? null : idOf('item', step.weapon);
  if (step.kind === 'RELOAD') return { kind: step.kind, weaponId };
  const targetId = step.target === null ? null : idOf('combatant', step.target);
  if (step.kind === 'STRIKE') return { kind: step.kind, weaponId, targetId };
  const offHandWeaponId = step.offHand === null ? null : idOf('item', step.offHand);
  return { kind: step.kind, weaponId, offHandWeaponId, mode: step.mode, targetId, location: step.location };
}

/** It leaves out the defense, which is the target's affair. */
export function chanceText(situation: Fighting, attacks: readonly Attack[]): string {
  const { lineup, actor } = placeOf(situation);
  const chances = attacks.map((attack) =>
    swingsOf(lineup, actor, attack)
      .map((swing) => percent(chanceToHit(swing)))
      .join(' and '),
  );
  return `at best ${(new Set(chances).size === 1 ? chances.slice(0, 1) : chances).join(' then ')} to hit`;
}

export const askLocation = (ask: Ask): string | null =>
  ask.text('location', 'Location', { word: 'in', default: '', example: 'the head' }).replace(/^the /i, '') || null;

export const askGem = (ask: Ask): boolean => ask.flag('gem', 'With a gem', ['gem', 'reroll']);

export const orReroll = (quote: string, withGem: boolean | null | undefined): string =>
  withGem ? `${quote}, and a gem rerolls a failure` : quote;
