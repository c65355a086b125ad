import type { Integer } from '../../../../kernel/rules/stored/integer';
import type { Point } from '../combat/geometry';
import type { Use } from './request';

export interface StatedFigure {
  name: string;
  amount: Integer;
  unit: string;
}

/** What a game master is asked, with all that the rules can say about it. */
export interface QuestionFacts {
  /** The ability's. */
  name: string;
  text: string;
  /** What the user said that it is about. */
  detail: string | null;
  rating: Integer;
  /** One, and one more for each push. */
  times: Integer;
  figures: StatedFigure[];
}

/** Where in the ability's tree to go on if a question is granted, and under which effect of the asker's. */
export interface Waiting {
  part: Integer;
  step: Integer;
  /** On which of the question's subjects each use took, and who resisted it by half. */
  hits: { struck: string[]; grazed: string[] }[];
  use: Use;
  upkeep: Integer;
  held: string | null;
}

/** It stays on its asker's sheet until a game master answers it. */
export interface OpenQuestion extends QuestionFacts {
  id: string;
  ability: { key: string; hidden: boolean };
  /** Nobody asked it: a latent ability did, and its owner hears only the answer. */
  latent: boolean;
  /** The characters whom it is about. */
  subjects: string[];
  at: Point | null;
  waiting: Waiting | null;
}
