import './stored';
import { actionsOf } from '../../kernel/graphql/declare/action';
import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Feature } from '../../kernel/modules';
import * as actions from './actions';
import * as commands from './commands';
import { ChangedNotes, CharacterNotes, NoteFields, NoteLinksBack } from './fields';
import * as sharing from './sharing';

export const notes: Feature = {
  resolvers: [NoteFields, NoteLinksBack, CharacterNotes, ChangedNotes, ...mutationsOf(commands, sharing)],
  actions: actionsOf(actions),
};
