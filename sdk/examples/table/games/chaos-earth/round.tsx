import type { ChaosEarthAction, ChaosEarthEncounter, ChaosEarthFighter, ChaosEarthHit, Encounter } from 'bamf-sdk';
import { useSeat } from '../../data/seat';
import { Card } from '../../parts/card';
import { counted, dotted, signed } from '../../wording';
import type { RoundProps } from '../look';
import { Tags, Terms } from '../shared/lines';
import { Clash, inOrder, nameIn, Stages, Turn } from '../shared/round';
import { Timer } from './timer';
import { MODES } from './wording';

const PHASES = { POSITIONING: 'Position', DECLARING: 'Plan', RESOLVING: 'Act' };
const DEFENSES = {
  NONE: 'Take it',
  PARRY: 'Parry',
  DODGE: 'Dodge',
  ROLL_WITH_IMPACT: 'Roll with it',
  DESPERATE_DODGE: 'Desperate dodge',
};
const TERMS = {
  Melee: 'One round. The game master places everyone, all make their plans, and the plans are carried out.',
  Plan: 'What you will do with your actions. Only you and the game master see it, and changing it later burns an action.',
  Pass: 'Everyone takes one action, highest initiative first. A slow shot takes several passes.',
  'Extra attack': 'Keep to one attack for the whole melee, and you make it once more at the end.',
  Defense: 'A dodge takes your next action, so it is wise to keep one over.',
  Exposed: 'Attacks on them can be neither dodged nor parried.',
};

function Hit({ encounter, hit }: { encounter: Encounter; hit: ChaosEarthHit }) {
  const { attackerId, defenderId, gunfire, strikeTotal, options } = hit;
  return (
    <Clash
      title={
        <>
          <b>{nameIn(encounter, attackerId)}</b> {gunfire ? 'shoots' : 'strikes'} <b>{nameIn(encounter, defenderId)}</b>
        </>
      }
    >
      <small>It lands unless a defense {strikeTotal === null ? 'matches it' : `reaches ${strikeTotal}`}.</small>
      <div className="states">
        <Tags
          words={(options ?? []).map(
            ({ defense, actions, barred }) =>
              !barred &&
              defense !== 'NONE' &&
              `${DEFENSES[defense]}: ${actions > 0 ? counted(actions, 'action') : 'free'}`,
          )}
        />
      </div>
    </Clash>
  );
}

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

function Plan({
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

const statesOf = (fighter: ChaosEarthFighter) => [
  fighter.late && (fighter.waived ? 'Late, and let off' : 'Late'),
  fighter.exposed && 'Exposed',
  fighter.firesWild && 'Fires wild',
  fighter.strikeModifier !== 0 && `${signed(fighter.strikeModifier)} to hit`,
  fighter.actionsPaid > 0 && `${counted(fighter.actionsPaid, 'action')} into something`,
];

export function Round({ encounter }: RoundProps) {
  const figures = useSeat().campaign.chaosEarth?.figures;
  const fight = encounter.chaosEarth;
  if (!fight || !figures) return null;
  const { melee, phase, pass, extraAttacks, timer, orderIds, hit } = fight;
  const title =
    phase === 'POSITIONING'
      ? `Before melee ${melee + 1}`
      : dotted(`Melee ${melee}`, extraAttacks ? 'extra attacks' : pass !== null && `pass ${pass}`);
  const rank = ({ combatantId }: ChaosEarthFighter) =>
    orderIds.includes(combatantId) ? orderIds.indexOf(combatantId) : orderIds.length;
  return (
    <Card title={title} aside={<Stages label="The melee" names={PHASES} at={phase} />}>
      {timer && <Timer timer={timer} figures={figures} />}
      {hit && <Hit encounter={encounter} hit={hit} />}
      <ol className="turns" aria-label="Order of initiative">
        {inOrder(encounter, fight.fighters, rank).map(({ combatant, fighter }) => {
          const { declared, initiative, quickBonus, zone, actionsLeft } = fighter;
          const inMelee = phase !== 'POSITIONING';
          return (
            <Turn
              key={combatant.id}
              encounter={encounter}
              combatant={combatant}
              mark={orderIds.includes(combatant.id) ? rank(fighter) + 1 : inMelee && declared && '✓'}
              asked={hit ? 'To defend' : phase === 'DECLARING' ? 'To plan' : 'To act'}
              states={statesOf(fighter)}
              detail={dotted(
                zone,
                inMelee && initiative !== null && `initiative ${initiative}`,
                phase === 'DECLARING' &&
                  declared &&
                  (quickBonus > 0 ? `planned early, ${signed(quickBonus)}` : 'has a plan'),
              )}
              left={
                inMelee && actionsLeft !== null
                  ? { count: actionsLeft, text: `${counted(actionsLeft, 'action')} left` }
                  : null
              }
            >
              <Plan encounter={encounter} fight={fight} fighter={fighter} />
            </Turn>
          );
        })}
      </ol>
      <Terms terms={TERMS} />
    </Card>
  );
}
