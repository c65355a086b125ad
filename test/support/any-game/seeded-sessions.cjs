// Preloaded into a test's server: a play session takes its seeds from the file that is named for its campaign, if there is one.
const { createHash } = require('node:crypto');
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');

require('../../../dist/api/server/production');
require('reflect-metadata');
const seeds = require('../../../dist/api/kernel/store/commands/seeds');

const { newPlaySession, commitmentTo } = seeds;
seeds.newPlaySession = (campaignId, number) => {
  const file = join(process.env.TEST_SEEDS_FOLDER, campaignId);
  if (!existsSync(file)) return newPlaySession(campaignId, number);
  const [openSeed, secretSeed] = ['open', 'secret'].map((stream) =>
    createHash('sha256').update(stream).update(readFileSync(file)).digest('hex'),
  );
  const commitments = { openCommitment: commitmentTo(openSeed), secretCommitment: commitmentTo(secretSeed) };
  return { ...newPlaySession(campaignId, number), openSeed, secretSeed, ...commitments };
};
