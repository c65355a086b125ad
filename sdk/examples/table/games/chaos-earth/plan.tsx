import type { ChaosEarthAction, ChaosEarthEncounter, ChaosEarthFighter, Encounter } from 'bamf-sdk';
import { dotted } from '../../wording';
import { nameIn } from '../common/round';
import { MODES } from './wording';

function stepText(encounter: Encounter, step: ChaosEarthAction): [what: string, how: string] {
  const { kind, mode, weaponName, targetId, location, description, zone } = step;
  if (kind === 'RELOAD') return ['Reload', weaponName ?? ''];
  if (kind === 'FLEE') return ['Flee', ''];
  if (kind === 'OTHER') return zone ? ['Move', `to ${zone}`] : [description ?? 'Act', ''];
  const target = targetId ? nameIn(encounter, targetId) : 'whoever comes';
  return [mode ? MODES[mode] : 'Strike', dotted(weaponName ?? 'Bare hands', `at ${target}`, location)];
}

const passText = ({ passes: [first, ...later] }: ChaosEarthAction) =>
  first === undefined ? 'No time' : later.length > 0 ? `Passes ${first}–${first + later.length}` : `Pass ${first}`;

/** What a fighter has yet to do, pass by pass, if the viewer may know. */
export function Plan({
  encounter,
  fight,
  fighter,
}: {
  encounter: Encounter;
  fight: ChaosEarthEncounter;
  fighter: ChaosEarthFighter;
}) {
  const { plan, repeating, combatantId } = fighter;
  if (!plan?.length) return null;
  return (
    <ol className="plan" aria-label={`The plan of ${nameIn(encounter, combatantId)}`}>
      {plan.map((step, index) => {
        const [what, how] = stepText(encounter, step);
        return (
          <li key={index} data-passes={step.passes.length} className={step.passes.length === 0 ? 'idle' : undefined}>
            <small>{fight.extraAttacks ? 'Extra attack' : passText(step)}</small> <b>{what}</b> {how}
          </li>
        );
      })}
      {repeating && !fight.extraAttacks && (
        <li className="idle">
          <small>At the end</small> <b>Extra attack</b>
        </li>
      )}
    </ol>
  );
}
