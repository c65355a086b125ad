import { Phrasebook } from '../../../kernel/rules/facts/phrasebook';
import { MODIFIERS, RESULT_NOTES, RESULTS } from '../../../kernel/rules/facts/roll-keys';

RESULTS.add({
  hit: 'category {number}',
  critical: 'a critical',
  win: 'wins',
  loss: 'loses',
  tie: 'a tie',
  gain: 'a gain of {number}',
  'no-gain': 'no gain',
  score: '{subject} {number}',
  ready: 'ready on segment {number}',
  blocked: 'it takes the whole blow',
  soaked: 'it soaks {number}',
  'gets-past': ['the blow gets past', 'it gets past'],
  caught: 'caught',
  deflected: 'turned by up to {number} degrees',
  holds: 'the {subject} holds',
  worn: 'the {subject} loses a point of soak',
  lethal: 'the blow kills',
  'not-lethal': 'the blow does not kill',
  unconscious: 'unconscious',
  dying: 'dying',
  dead: 'dead',
  'out-for': 'out for {duration}',
  'dead-in': 'dead in {duration}',
  damage: '{number} acid damage',
  'surface-healed': '{number} surface hit points',
  'deep-healed': '{number} deep hit points',
  degrees: '{number} degrees',
  feet: '{number} feet',
  segments: '{number} segments',
  minutes: '{number} minutes',
  periods: '{number} times {subject}',
});

RESULT_NOTES.add({ natural: 'as a natural {number} always {any}', 'past-armor': 'past any armor' });

MODIFIERS.add({ related: 'related {subject}', 'short-of-mastery': 'lowest rating {subject} short of {any}' });

/** What a combatant sets out to do, and has done. */
export const DEEDS = new Phrasebook({
  activate: 'activate {subject}',
  break: 'break {subject}',
  draw: ['draw {subject}', 'draws {subject}'],
  flee: 'flee',
  other: ['do this: {subject}', 'has done this: {subject}'],
  pay: 'pays {number} TAL for a {subject}',
  'keep-up': 'pays {number} TAL to keep up {subject}',
  reload: ['reload {subject}', 'reloads {subject}'],
  'slip-out': 'slips out of the ring',
  spray: 'spray {number} degrees with {subject}',
  stand: ['get up', 'gets up'],
  struggle: 'struggle free',
  surrender: 'surrender',
  'swing-by-thought': 'swings {subject} by thought',
  throw: 'throw {subject}',
});

/** How a blow is struck. */
export const MANNERS = new Phrasebook({
  'block-strike': 'by the block itself',
  burst: 'in the same burst',
  choke: 'to choke',
  counterattack: 'in a counterattack',
  deflected: 'deflected',
  disarm: 'to disarm',
  'dodge-strike': 'out of the dodge',
  feint: 'after a feint',
  nerve: 'at a nerve',
  spray: 'in a spray',
  trick: 'by a trick',
});

/** Why an action is lost, an effect ends, or damage is taken. */
export const CAUSES = new Phrasebook({
  acid: 'acid',
  'blade-trapped': 'the blade is trapped',
  displaced: 'they are somewhere else',
  disturbed: 'they are disturbed',
  held: 'they are held',
  'no-tal': 'for want of TAL',
  'no-way-out': 'there is no way out',
  'out-of-reach': 'the target is out of reach',
  'side-effect': 'a side effect',
  sleep: 'in sleep',
  'target-covered': 'the target is behind cover',
  'target-gone': 'the target is out of the fight',
  'target-unnoticed': 'the target goes unnoticed',
  thrown: ['they are thrown', 'a throw'],
  'too-weak': 'they lack the strength for it',
  unfit: 'they are in no state for it',
  'weapon-empty': 'the weapon is empty',
  'weapon-gone': 'the weapon is gone',
});

/** What a score is checked for. */
export const OCCASIONS = new Phrasebook({
  ability: 'for a {subject}',
  concentrate: 'to concentrate',
  hit: ['to hit', 'to hit with {subject}'],
  'make-spell': 'to make the spell "{subject}"',
  'notice-ambush': 'to notice an ambush',
  resist: 'to resist',
  'shake-off': 'to shake off {subject}',
  'shape-energy': 'to shape the energy',
  'snap-action': 'for a snap action',
  'stay-awake': 'to stay awake',
  'stay-conscious': 'to stay conscious',
});

/** Reads words that are stored with the comma that joins them to a sentence. */
export const afterComma = (phrasebook: Phrasebook, words: string) =>
  words === '' ? null : phrasebook.read(words.replace(/^, /, ''));
