import { Card } from '../../../parts/card';
import { counted, dotted, signed } from '../../../wording';
import { Line, Terms, Untrained } from '../../common/lines';
import { Deed } from '../../common/offers';
import { castingText, effectText } from '../wording';
import { anyTime, type Part } from './part';

const TERMS = {
  Rank: 'Each adds a die. Training buys the next with learning points, faster with a teacher or in a class.',
  Growth:
    'In a fight, a match, or a check that the game master calls, the best roll grows your dice and the worst costs you.',
  Clump: 'Trade several dice of one size for a larger one.',
  Rusty: 'A skill that goes unused for weeks takes a penalty, until you use it again.',
};

export const Skills = ({ characterId, sheet: { skills }, catalog }: Part) => (
  <Card
    title="Skills"
    aside={
      <div className="buttons">
        <Deed does="train" of="a new skill">
          Learn
        </Deed>
        <Deed does="set-skill" given={{ character: characterId }} of="a skill">
          Change
        </Deed>
      </div>
    }
  >
    <p className="hint">Roll a skill’s dice, and beat the number for the task.</p>
    <ul className="lines">
      {skills.map(({ key, name, pool, rank, progress, nextRankCost, forgotten }) => (
        <Line
          key={key}
          name={name}
          figure={rank > 0 ? pool : 'learning'}
          detail={dotted(
            rank > 0 && `Rank ${rank}`,
            `${progress} of ${nextRankCost} toward rank ${rank + 1}`,
            forgotten > 0 && `rusty, ${signed(-forgotten)}`,
          )}
          offer={{ does: 'check-skill', given: { skill: key } }}
        >
          <Deed does="train" given={{ skill: key }} of={name}>
            Train
          </Deed>
          <Deed does="clump" given={{ skill: key }} of={name}>
            Clump
          </Deed>
          <Deed does="set-pool" given={{ skill: key }} of={`of ${name}`}>
            Set dice
          </Deed>
        </Line>
      ))}
    </ul>
    <Untrained skills={catalog.skills.filter(({ key }) => !skills.some((own) => own.key === key))}>
      Anyone can try these with one die, which an attribute or a kindred skill sets.
    </Untrained>
    <Terms terms={TERMS} />
  </Card>
);

export const Spells = ({ sheet: { spells }, catalog }: Part) =>
  spells.length > 0 && (
    <Card title="Spells">
      <p className="hint">More points give more effect. Casting tires you, and each cast in a row is harder.</p>
      <ul className="lines">
        {spells.map((spell) => {
          const { key, name, improvements } = spell;
          const definition = catalog.spells.find((each) => each.key === key);
          return (
            <Line
              key={key}
              name={name}
              figure={definition && effectText(definition)}
              detail={dotted(castingText(spell), improvements > 0 && `${counted(improvements, 'improvement')} earned`)}
              offer={{ does: anyTime('cast'), given: { spell: key } }}
            >
              <Deed does="improve-spell" given={{ spell: key }} of={name}>
                Improve
              </Deed>
            </Line>
          );
        })}
      </ul>
    </Card>
  );
