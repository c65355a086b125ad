import type { SaveBamfHomebrewProfessionInput, SaveBamfHomebrewSkillInput } from 'bamf-sdk';
import { choice, flag, int, list, type Shape, text, words } from '../../../parts/shape';
import type { Figures, Offers } from './figures';

const needed = true;
const none = 'Choose one';

export const skillShapes = ({ scores, categories }: Offers) =>
  ({
    ability: choice('Governing score', scores, { none, needed }),
    category: text('Category', {
      hints: categories,
      help: 'Skills of one category are related. For one character, rule otherwise on their page.',
    }),
    specialized: flag('It is taken with a specialty', { help: 'As in “Driving (motorcycle)”.' }),
    specialties: words('Specialties to suggest', { when: ({ specialized }) => specialized === true }),
  }) satisfies Figures<SaveBamfHomebrewSkillInput> & { specialized: Shape };

export const professionShapes = ({ scores, skills, equipment }: Offers) =>
  ({
    cost: int('Cost', { needed, help: 'In the points of Skill Method II.' }),
    years: int('Years', { needed, initial: 0, help: 'Added to the character’s age.' }),
    skills: list(
      'Skills that it teaches',
      'skill',
      {
        skill: text('Skill', { needed, hints: skills.map(([, label]) => label) }),
        rating: int('Rating', { needed }),
        ability: choice('Governing score', scores, { none: 'The skill’s own' }),
      },
      { initial: [{}], help: 'Ratings go up to 80. A skill that is in no catalog needs its score.' },
    ),
    scoreRises: list('Scores that it raises', 'score', {
      ability: choice('Score', scores, { none, needed }),
      amount: int('By', { needed }),
    }),
    equipment: list('What it comes with', 'item', {
      item: text('Item', { needed, hints: equipment }),
      quantity: int('How many', { initial: 1 }),
      money: flag('It is money'),
    }),
  }) satisfies Figures<SaveBamfHomebrewProfessionInput>;
