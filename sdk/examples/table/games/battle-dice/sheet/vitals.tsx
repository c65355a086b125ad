import { Values } from '../../../parts/figures';
import { Gauges } from '../../../parts/summary';
import { spoken } from '../../../wording';
import { Tags, Terms } from '../../common/lines';
import { Deed } from '../../common/offers';
import { lower, VITAL_TERMS } from '../wording';
import type { Part } from './part';

export function Vitals({ characterId, sheet }: Part) {
  const { fire, cold, water, glue, piloting, fatigueTier } = sheet;
  const health = sheet.attributes.find(({ key }) => key === 'health')?.score ?? null;
  return (
    <section className="card condition" aria-label="Condition">
      <Gauges
        gauges={[
          { key: 'hit-points', label: 'Hit points', ...sheet.hitPoints },
          { key: 'body', label: 'Body', ...sheet.bodyPoints },
          { key: 'fatigue', label: 'Fatigue', current: sheet.fatigue, max: health },
          { key: 'learning-points', label: 'Learning points', ...sheet.learningPoints },
        ]}
      />
      <div className="states">
        <Tags
          words={[
            fire && `Burning: ${fire.points}, intensity ${fire.intensity}`,
            cold && `Freezing: ${cold.points}, stage ${cold.intensity}`,
            water > 0 && `Drenched: ${water}`,
            glue > 0 && `Glued: ${glue} off each roll of Battle Dice`,
            fatigueTier !== 'VERY_EASY' && `Next fatigue check: ${lower(fatigueTier)}`,
            piloting && `Piloting the ${piloting}`,
            !sheet.living && 'A machine',
            ...sheet.trainedSenses.map((channel) => `Tracks by ${lower(channel)} sense`),
          ]}
        />
      </div>
      <Values
        look="figures"
        values={{
          'Battle Dice': sheet.battleDice,
          Pace: `${sheet.pace} ft`,
          Flight: sheet.propulsion > 0 ? `${sheet.propulsion} ft` : null,
          Load: `${sheet.poundsCarried} lb`,
          Size: spoken(sheet.size),
        }}
      />
      <div className="buttons">
        <Deed does="heal" given={{ character: characterId }}>
          Heal
        </Deed>
        <Deed does="damage-at-leisure" given={{ target: characterId }}>
          Deal damage
        </Deed>
        <Deed does="set-condition">Set wounds and fatigue</Deed>
        <Deed does="award" given={{ character: characterId }}>
          Award gear or a spell
        </Deed>
        <Deed does="take-away" given={{ character: characterId }}>
          Take away
        </Deed>
      </div>
      <Terms terms={VITAL_TERMS} />
    </section>
  );
}
