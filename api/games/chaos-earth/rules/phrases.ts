import { Phrasebook } from '../../../kernel/rules/facts/phrasebook';
import { MODIFIERS, RESULT_NOTES, RESULTS } from '../../../kernel/rules/facts/roll-keys';

RESULTS.add({
  success: ['notices', 'it happens'],
  failure: ['notices nothing', 'it does not happen'],
  critical: 'a critical hit',
  damage: '{number} SDC',
  'mega-damage': '{number} MD',
  'tie-break': 'tie-break',
  level: 'level {number}',
});

RESULT_NOTES.add({ 'needs-natural': 'needing a natural 20' });

MODIFIERS.add({ 'ignored-penalty': '{subject} ({any}, ignored)', 'halved-penalty': '{subject} ({any}, halved)' });

/** Why an action comes to nothing. */
export const CAUSES = new Phrasebook({
  dodged: 'The dodge spoils the shot.',
  'target-gone': 'It has no standing target.',
  'weapon-empty': 'The {subject} has {any} left by then, and needs {number}.',
  'weapon-gone': 'The weapon is not one that the combatant carries.',
  'wrong-weapon': ['The {subject} is no gun.', 'The {subject} is no melee weapon.'],
});
