import { Terms } from '../../common/lines';

const TERMS = {
  Surface: 'Hit points for cuts and bruises. They go first, and come back quickly.',
  Deep: 'Hit points for real injury. At none, you fall.',
  TAL: 'The energy that special abilities spend. Running low tires you; rest, sleep and food restore it.',
  'Combat speed': 'The higher it is, the sooner you act in a fight.',
  Evasion: 'Takes categories off each hit on you.',
  Soak: 'Damage that your armor takes off each blow.',
  Load: 'How much your armor and shield slow you.',
  'Ability score': 'A natural gift, where 50 is ordinary. To test it, roll that number or less on a d100.',
  Rating:
    'Your chance in a hundred with a skill, at average difficulty. With a special ability, a higher one costs less TAL.',
  Base: 'Your rating in any skill of that score that you have not learned.',
  Contest: 'Added to your dice when you pit a score against someone. The lower total wins.',
  Aptitude: 'Multiplies what a score recovers for you, such as deep hit points or TAL.',
  'Plus points': 'The game master’s reward for play. They buy rolls to raise a skill, a score or an ability.',
  Knack: 'A slot bought with plus points, which becomes a new skill at the moment you need it.',
  Gem: 'One use of an ability, paid for beforehand with Gem Spell Storage and let out later.',
};

export const Glossary = () => <Terms terms={TERMS} />;
