import type { ChaosEarthFighter, ChaosEarthHit, Encounter } from 'bamf-sdk';
import { useSeat } from '../../data/seat';
import { Card } from '../../parts/card';
import { counted, dotted, signed } from '../../wording';
import type { RoundProps } from '../look';
import { Tags, Terms } from '../common/lines';
import { Clash, inOrder, nameIn, Stages, Turn } from '../common/round';
import { Plan } from './plan';
import { Timer } from './timer';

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
