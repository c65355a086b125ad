import { type ActionDefinition, combatantAction } from '../../../kernel/graphql/declare/action';
import { readsSheet } from '../../../kernel/rules/secrets/sight';
import { percent } from '../../../kernel/rules/text/wording';
import { answerChaosEarthAttack } from '../commands/turns';
import { optionOf } from '../rules/melee/defense';
import type { Defense } from '../rules/melee/fight';
import { chanceToDefend } from '../rules/tactics/chances';
import { askGem, lineupOf, orReroll, whoIn } from './fighting';

const defending = (defense: Defense, key: string, label: string, verbs: [string, ...string[]]) =>
  combatantAction({
    key,
    label,
    verbs,
    group: 'Defending',
    decides: true,
    command: answerChaosEarthAttack,
    offered: ({ encounter }) => encounter.fight.hits.length > 0,
    input: (situation, ask) => ({ ...whoIn(situation), defense, rerollWithGem: defense !== 'NONE' && askGem(ask) }),
    quote(situation, { rerollWithGem }) {
      const lineup = lineupOf(situation);
      const [hit] = lineup.fight.hits;
      if (!hit || defense === 'NONE') return null;
      const totalKnown = readsSheet(situation.scene.sight, lineup.get(hit.attacker).character.id);
      const chance = chanceToDefend(lineup, hit, defense, totalKnown);
      const cost = optionOf(lineup, hit, defense).actions > 0 ? '1 action' : 'free';
      return orReroll(chance === null ? cost : `${cost}, ${percent(chance)}`, rerollWithGem);
    },
  });

export const DEFENDING: Record<Defense, ActionDefinition> = {
  PARRY: defending('PARRY', 'parry', 'Parry', ['parry', 'block']),
  DODGE: defending('DODGE', 'dodge', 'Dodge', ['dodge', 'evade']),
  ROLL_WITH_IMPACT: defending('ROLL_WITH_IMPACT', 'roll-with-impact', 'Roll with the blow', [
    'roll with it',
    'roll with impact',
    'roll with the blow',
  ]),
  DESPERATE_DODGE: defending('DESPERATE_DODGE', 'desperate-dodge', 'Dodge desperately', ['desperate dodge', 'dodge']),
  NONE: defending('NONE', 'take-hit', 'Take the hit', ['take it', 'take the hit', 'pass']),
};
