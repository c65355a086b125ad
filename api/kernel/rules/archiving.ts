import { refuse } from './refusal';

/** Archives or restores a record, and refuses if it is so already. `title` begins a sentence, as `The note "Inn"` does. */
export function setArchived(record: { archived: boolean }, archived: boolean, title: string, field: string): void {
  if (record.archived === archived)
    refuse('RULE_VIOLATION', field, `${title} is ${archived ? 'already' : 'not'} archived.`);
  record.archived = archived;
}
