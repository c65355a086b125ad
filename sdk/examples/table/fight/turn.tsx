import type { Encounter } from 'bamf-sdk';
import { useState } from 'react';
import { Card } from '../parts/card';
import { Choice } from '../parts/fields';
import type { Fighter } from './lineup';
import { Options } from './options';

interface Props {
  encounter: Encounter;
  lineup: Fighter[];
  /** Those for whom the viewer may act. */
  mine: Fighter[];
}

/** It goes to whoever is awaited, a game master's own first, unless someone else was chosen since the fight last changed. */
export function Turn({ encounter, lineup, mine }: Props) {
  const [chosen, setChosen] = useState({ id: '', version: 0 });
  const [targetId, setTargetId] = useState('');
  const awaited = mine.filter((each) => each.awaited);
  const actor =
    mine.find(({ id }) => id === chosen.id && encounter.version === chosen.version) ??
    awaited.find(({ health }) => !health?.player) ??
    awaited[0] ??
    mine[0];
  if (!actor) return null;
  const foes = lineup.filter(({ side, phase }) => side !== actor.side && phase !== 'OUT');
  const target = foes.find(({ id }) => id === targetId) ?? foes[0];
  return (
    <Card title="Actions" aside={actor.awaited && <span className="tag left">{actor.name} decides</span>}>
      <div className="grid">
        {mine.length > 1 && (
          <Choice
            label="For"
            name="combatantId"
            value={actor.id}
            onChange={(id) => setChosen({ id, version: encounter.version })}
            options={mine.map(({ id, name }) => [id, name])}
          />
        )}
        {target && (
          <Choice
            label="Against"
            name="targetId"
            value={target.id}
            onChange={setTargetId}
            options={foes.map(({ id, name }) => [id, name])}
          />
        )}
      </div>
      <Options
        key={`${actor.id} ${target?.id ?? ''}`}
        encounter={encounter}
        lineup={lineup}
        actor={actor}
        target={target}
      />
    </Card>
  );
}
