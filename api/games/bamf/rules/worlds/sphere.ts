import { refuse } from '../../../../kernel/rules/refusal';
import { durationText } from '../../../../kernel/rules/time/units';
import { requireCan } from '../character/readiness';
import { check } from '../skills/check';
import type { BamfCharacter, BamfScene } from '../types';
import { knownWorld } from './known';
import { callChance, nextCallAt, steerChance } from './travels';

export interface CallOutcome {
  answered: boolean;
  steered: boolean | null;
}

/** "Campaign Evolution". A sphere that answers waits, since the game master must first have a world to go to. */
export function callSphere(scene: BamfScene, character: BamfCharacter, wanted: string | null): CallOutcome {
  requireCan(scene, character, 'ACT');
  const { travels } = character.sheet;
  const [clock, { visited }] = [scene.time, scene.world];
  const wait = (nextCallAt(travels) ?? clock) - clock;
  const deny = (message: string) => refuse('RULE_VIOLATION', 'characterId', message);
  const name = scene.nameOf(character);
  if (!scene.campaign.settings.houseRules.sphereControl) deny('In this campaign nobody can call the sphere.');
  if (travels.trips === 0) deny(`${name} has never been taken by the sphere, and so has no chance to call it.`);
  if (travels.sphere) deny(`The sphere has answered ${name}, and is waiting.`);
  if (wait > 0) deny(`The sphere can be called once a week; ${name} must wait ${durationText(wait)}.`);

  const actor = character.id;
  travels.lastCallAt = clock;
  const call = check(scene, character, callChance(travels));
  scene.emit({ type: 'SPHERE_CALLED', actor, ...call });
  if (!call.success) return { answered: false, steered: null };
  const chance = steerChance(travels);
  travels.calls++;
  travels.sphere = { destination: null };
  if (wanted === null) return { answered: true, steered: null };
  const destination = knownWorld(visited, wanted)?.name ?? wanted;
  const steering = check(scene, character, chance);
  scene.emit({ type: 'SPHERE_STEERED', actor, destination, ...steering });
  if (steering.success) travels.sphere = { destination };
  return { answered: true, steered: steering.success };
}
