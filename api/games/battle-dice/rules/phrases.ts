import { Phrasebook } from '../../../kernel/rules/facts/phrasebook';
import { MODIFIERS, RESULT_NOTES, RESULTS } from '../../../kernel/rules/facts/roll-keys';

RESULTS.add({
  'exact-success': 'exact success',
  disaster: 'disastrous failure',
  'near-miss': 'a near miss that still hits',
  parried: 'parried',
  countered: 'countered',
  part: ['part of the pool', 'part of the damage'],
  match: 'in a match',
  'action-points': 'action points',
  effect: 'an effect of {number}',
  left: '{number} left',
  holds: 'it holds',
  jams: 'it jams',
  bursts: 'it bursts',
});

RESULT_NOTES.add({ critical: 'critical' });

MODIFIERS.add({ aim: 'aim ×{subject}', evasion: 'evasion ×{subject}', frame: 'frame of the {subject}' });

/** What a check is made for, and what damage comes from when it is no weapon. */
export const CAUSES = new Phrasebook({
  aptitude: 'aptitude',
  casting: 'casting {subject}',
  collision: 'collision',
  fall: 'fall',
  fatigue: 'fatigue',
  interrupting: 'interrupting',
  match: 'a match',
  overhaul: 'an overhaul',
  ram: 'ram, Speed × Body ÷ the die',
  'self-growth': 'self growth',
  'spell-growth': 'spell growth',
  stress: 'stress',
});
