import assert from 'node:assert/strict';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { bamf, newFolder } from '../../../support/server';
import { mutate, newUser } from '../../../support/table';

const download = async (gm, id) => (await gm.download({ id })).blob();
const exported = ({ journal, as }) => download(as(journal), journal.campaignId);

/** A user with a campaign of their own that has the long journal. */
async function withCopy(stage) {
  const gm = await newUser('Gwen', stage.url);
  const { campaignId } = await gm.uploadCampaign({ file: await stage.shared(exported) });
  const { name, sequence } = await gm.campaign({ id: campaignId });
  return { gm, campaignId, name, sequence };
}

const task = (name, argumentsIn, said) => ({
  name,
  needsJournal: true,
  prepare: () => undefined,
  async run(_, { env }) {
    const folder = await newFolder();
    const { stdout, stderr } = await bamf(argumentsIn(folder), env).finally(() => rm(folder, { recursive: true }));
    assert.match(stdout, said, stderr);
    return 'done';
  },
});

export default [
  {
    name: 'An export of 50,000 entries',
    needsJournal: true,
    prepare: async (stage) => ({ ...stage.journal, size: (await stage.shared(exported)).size }),
    async run(journal, { as }) {
      assert.equal((await download(as(journal), journal.campaignId)).size, journal.size);
      return 'answered';
    },
  },
  task('A backup', (folder) => ['backup', join(folder, 'backup.jsonl.gz')], /^Backed up/),
  task('bamf verify', () => ['verify'], /^Found no fault/),
  {
    name: 'An import of 50,000 entries',
    needsJournal: true,
    prepare: async (stage) => ({
      gm: await newUser('Gwen', stage.url),
      file: await stage.shared(exported),
      length: stage.journal.length,
    }),
    async run({ gm, file, length }, { as }) {
      const { campaignId } = await as(gm).uploadCampaign({ file });
      assert.equal((await as(gm).campaign({ id: campaignId })).sequence, length);
      return 'answered';
    },
  },
  {
    name: 'A first search of 50,000 entries',
    needsJournal: true,
    prepare: (stage) => stage.shared(withCopy),
    async run({ gm, campaignId }, { as }) {
      const search = () => as(gm).search({ campaignId, text: 'creates mirela' });
      let page = await search();
      while (page.nodes.length === 0 && page.pageInfo.hasNextPage) page = await search();
      assert.equal(page.nodes.length, 1);
      return 'answered';
    },
  },
  {
    name: 'Copying a character of 50,000 versions',
    needsJournal: true,
    prepare: (stage) => stage.journal,
    async run(journal, { as }) {
      const gm = as(journal);
      const [original] = (await gm.characters({ campaignId: journal.campaignId })).nodes;
      const { campaign } = await mutate(gm, 'createCampaign', { name: 'Next', system: 'BAMF' }, 'campaign { id }');
      const input = { campaignId: campaign.id, characterId: original.id };
      const { character } = await mutate(gm, 'copyCharacter', input, 'character { bamf { plusPoints } }');
      assert.equal(character.bamf.plusPoints, original.bamf.plusPoints);
      return 'answered';
    },
  },
  {
    name: 'A rewind of 10,000 entries',
    needsJournal: true,
    prepare: (stage) => stage.shared(withCopy),
    async run({ gm, campaignId, sequence }, { as, scaled }) {
      const input = { campaignId, toSequence: sequence - scaled(10_000) };
      const { entry } = await mutate(as(gm), 'rewindCampaign', input, 'entry { sequence }');
      assert.equal(entry.sequence, sequence + 1);
      return 'answered';
    },
  },
  {
    name: 'Deleting a campaign of 50,000 entries',
    needsJournal: true,
    prepare: (stage) => stage.shared(withCopy),
    async run({ gm, campaignId, name }, { as }) {
      await mutate(as(gm), 'deleteCampaign', { campaignId, name });
      assert.equal(await as(gm).campaign({ id: campaignId }), null);
      return 'answered';
    },
  },
];
