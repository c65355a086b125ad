// The numbers that can be rolled.
import type { ComponentProps } from 'react';
import { Card } from '../../../parts/card';
import { counted } from '../../../wording';
import { Offer, offered } from '../offer';
import type { Part } from './part';
import { useScoreName } from './scores';

/** A button for one who may roll it, and plain for anyone else. */
const Rating = (props: ComponentProps<typeof Offer>) =>
  offered(props) ? <Offer {...props} /> : <div className={props.className}>{props.children}</div>;

export function Scores({ sheet, actions }: Part) {
  const nameOf = useScoreName();
  if (sheet.abilityScores.length === 0) return null;
  const rolls = offered({ actions, of: 'check-score' });
  return (
    <Card title="Ability scores" aside={rolls && <span className="hint">Choose a score or a skill to roll it</span>}>
      <div className="scores">
        {sheet.abilityScores.map(({ key, score, ownScore, baseSkill, contestRoll, aptitudeRolls }) => (
          <Rating
            key={key}
            className="score"
            actions={actions}
            of="check-score"
            given={{ ability: key }}
            title={`Roll ${nameOf(key)} ${score}`}
          >
            <span>{nameOf(key)}</span> <b>{score}</b> {score !== ownScore && <small>usually {ownScore}</small>}
            <small>
              <i>base {baseSkill}</i> <i>contest {contestRoll}</i> <i>aptitude {aptitudeRolls}</i>
            </small>
          </Rating>
        ))}
      </div>
    </Card>
  );
}

export function Skills({ sheet: { skills, training }, actions }: Part) {
  const nameOf = useScoreName();
  return (
    <Card
      title="Skills"
      aside={
        <Offer actions={actions} of="check-skill">
          Try another
        </Offer>
      }
    >
      {skills.length === 0 && <p className="muted">None learned. Any skill can be tried untrained.</p>}
      <div>
        {skills.map(({ key, name, rating, ability }) => (
          <Rating
            key={key}
            className="skill"
            actions={actions}
            of="check-skill"
            given={{ skill: key }}
            title={`Roll ${name} ${rating}`}
          >
            <span>{name}</span> <small>{nameOf(ability)}</small> <b>{rating}</b>
          </Rating>
        ))}
      </div>
      {training.knackSlots > 0 && (
        <header>
          <span className="muted">{counted(training.knackSlots, 'knack slot')}, for a new skill</span>
          <Offer actions={actions} of="use-knack-slot">
            Use a knack
          </Offer>
        </header>
      )}
    </Card>
  );
}
