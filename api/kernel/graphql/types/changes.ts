import { Int } from 'type-graphql';
import type { SeenChange } from '../../reading/records/history';
import { type Difference, differenceText } from '../../rules/stored/differences';
import { connectionOf, Field, Maybe, Output } from '../declare/output';
import { JournalEntry } from './entry';

@Output('One thing that changed.')
export class FieldChange {
  constructor(private readonly difference: Difference) {}

  @Field([String], 'From the outside in, with the items of lists by name: `["skills", "Stealth", "rating"]`.')
  readonly path = this.difference.path;
  @Maybe(String, 'What it was; null if it was not there.') readonly from = this.difference.from;
  @Maybe(String, 'What it became; null if it is gone.') readonly to = this.difference.to;
  @Field(String, 'All three in one line.') readonly text = differenceText(this.difference);
}

const UNLESS_SECRET = 'Null when that would give a secret away.';

@Output('What one command did to a character.')
export class CharacterChange {
  constructor(private readonly seen: SeenChange) {}

  @Field(Int, 'The character’s version afterwards.') readonly version = this.seen.version;
  @Field(Boolean, 'Whether this made the character; then there are no `changes`.') readonly created = this.seen.created;
  @Maybe(Date, `When. ${UNLESS_SECRET}`) readonly at = this.seen.at;
  @Maybe(String, `Who sent the command. ${UNLESS_SECRET}`) readonly authorName = this.seen.authorName;
  @Maybe(String, `The mutation’s name. ${UNLESS_SECRET}`) readonly command = this.seen.command;
  @Maybe(JournalEntry, 'Null when it is secret, or was in a campaign that the character was brought from.')
  readonly entry = this.seen.entry && new JournalEntry(this.seen.entry);
  @Field(String, 'The changes in a player’s words: “hit points from 30 to 19; gains Rifle”.') readonly text =
    this.seen.text;
  @Field([FieldChange], 'What the caller may know of, derived numbers included.') readonly changes =
    this.seen.differences.map((each) => new FieldChange(each));
}

export const CharacterChangeConnection = connectionOf('CharacterChange', CharacterChange);
