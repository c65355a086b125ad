import { ID, Int } from 'type-graphql';
import { Field, Output } from '../../kernel/graphql/declare/output';
import { FieldChange } from '../../kernel/graphql/types/changes';
import type * as preview from './preview';

@Output('What a rewind would do to one record.')
class RewoundRecord {
  constructor(private readonly record: preview.RewoundRecord) {}

  @Field(ID, 'The id of the campaign, character, encounter or note.') readonly recordId = this.record.id;
  @Field(String, 'Its name now.') readonly name = this.record.name;
  @Field(Boolean, 'Whether it would be gone, having been made since.') readonly removed = this.record.removed;
  @Field([FieldChange], 'From how it is to how it would be.') readonly changes = this.record.changes.map(
    (each) => new FieldChange(each),
  );
}

@Output('What a rewind would do.')
export class RewindPreview {
  constructor(private readonly plan: preview.RewindPreview) {}

  /** For which its request is charged. */
  readonly read = { rows: this.plan.records.length, events: 0 };

  @Field(Int, 'The journal’s last entry; pass it as `expectedSequence`.') readonly latestSequence =
    this.plan.latestSequence;
  @Field([Int], 'The entries that it would strike out, latest first.') readonly undoneSequences = this.plan.undoes;
  @Field([Int], 'The earlier entries that it would bring back, because their undoing came later.')
  readonly restoredSequences = this.plan.redoes;
  @Field([RewoundRecord], 'The records that would change.') readonly records = this.plan.records.map(
    (record) => new RewoundRecord(record),
  );
}
