import 'reflect-metadata';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { getMetadataStorage } from 'type-graphql';
import { MODULES } from '../../../api/server/modules';

const FEATURES = join(__dirname, '../../../api/features');

/** No mutation of these features is sent in play. */
const SET_UP = {
  'Who people are, and how they sign in': 'accounts oauth',
  'Who has a seat, and who can come': 'members recruiting attendance',
  'Programs and messages around the table': 'integrations webhooks notifications',
  'Whole campaigns and files': 'campaigns deletion transfer packs',
};

const REASONS = {
  'They perform actions': 'performAction performText',
  'Who plays whom is set-up': 'reassignCharacter',
  'Preparing the bestiary': 'updateTemplate archiveTemplate restoreTemplate',
  'Preparing encounters': 'prepareEncounter updatePreparedEncounter archivePreparedEncounter restorePreparedEncounter',
  'Preparing roll tables': 'createRollTable updateRollTable archiveRollTable restoreRollTable',
  'Editing and filing notes': 'updateNote archiveNote restoreNote',
  'A post is pages of prose, and a parameter one line': 'createPost updatePost',
  'A post is removed where it is read, having no name to be chosen by': 'removePost',
  'A rewind is sent after its preview has been read': 'rewindCampaign',
};

const namesIn = (reasons) => Object.values(reasons).flatMap((names) => names.split(' '));

function mutationsOf(folder) {
  const resolvers = Object.values(require(join(FEATURES, folder))).flatMap(({ resolvers = [] }) => resolvers);
  return getMetadataStorage()
    .mutations.filter(({ target }) => resolvers.includes(target))
    .map(({ schemaName }) => schemaName);
}

test('each mutation that all games share has an action, or a reason to lack one', () => {
  const reached = MODULES.features.flatMap(({ actions = [] }) => actions.map(({ command }) => command.name));
  const inPlay = readdirSync(FEATURES).filter((folder) => !namesIn(SET_UP).includes(folder));
  const unreached = inPlay.flatMap(mutationsOf).filter((name) => !reached.includes(name));
  expect(unreached.toSorted()).toEqual(namesIn(REASONS).toSorted());
});
