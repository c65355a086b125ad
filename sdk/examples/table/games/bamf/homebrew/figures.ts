import type { Options } from '../../../parts/fields';
import type { ShapesOf } from '../../../parts/shape';

/** A field for all that a kind of homebrew has, besides its name. */
export type Figures<Input> = ShapesOf<Omit<Input, 'name' | 'basedOn' | 'replaces'>>;

/** What one entry can name of the campaign's others. */
export type Offers = Record<'scores' | 'skills' | 'weapons' | 'monsters' | 'abilities' | 'costs', Options<string>> &
  Record<'categories' | 'groups' | 'equipment', string[]>;
