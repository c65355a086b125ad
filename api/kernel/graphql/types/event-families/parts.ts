import { Float, Int } from 'type-graphql';
import type * as parts from '../../../rules/facts/parts';
import type * as phrasebook from '../../../rules/facts/phrasebook';
import type { Named } from '../../../rules/text/names';
import { Field, Maybe, Output } from '../../declare/output';

export const SHEET_ONLY = 'Null for a caller who may not read the sheet.';
export const KEY = 'The key that `name` suggests, for icons and translations.';
export const TICK = 'When, in a fight that counts its time in ticks.';
export const UNTIL_TICK = 'The tick on which it will be done.';
export const FIGURES = 'The numbers that are particular to its game.';

@Output('Something that an event names, such as an item or a skill.')
export class Thing implements Named {
  @Field(String, KEY) key!: string;
  @Field(String, 'What it was called at the time.') name!: string;
}

@Output('A few words of an event, such as a deed or a cause, in a form that can be translated.')
export class Phrase implements phrasebook.Phrase {
  @Field(String, 'Stable, whatever is filled in. A user’s own words have the key that they suggest.') key!: string;
  @Field(String, 'The words.') text!: string;
  @Maybe(String, 'The name in them.') subject!: string | null;
  @Maybe(Float, 'The number in them; a duration is in seconds.') number!: number | null;
}

@Output('A number of an event, by key.')
export class EventFigure implements parts.Figure {
  @Field(String, 'Stable, such as `rating`.') key!: string;
  @Maybe(Float, 'Null if there is none, or the caller may not know it.') number!: number | null;
}

@Output('A rise or a fall of something that a character has a number of.')
export class GaugeChange implements parts.GaugeChange {
  @Field(String, 'Stable. That of the `Gauge`, if the character’s summary has one for it.') key!: string;
  @Maybe(Int, `Negative for a loss. ${SHEET_ONLY}`) change!: number | null;
  @Maybe(Int, 'What it then stood at, if the event says.') left!: number | null;
}

@Output('A setting or a field that changed.')
export class EventChange implements parts.FieldChange {
  @Field(String, 'Stable. Dots part the steps of a path.') key!: string;
  @Field(String, 'What it is called.') name!: string;
  @Maybe(String, 'What it was, if the event says.') before!: string | null;
  @Maybe(String, 'What it became, if the event says.') after!: string | null;
}
