import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { newApplicant } from '../../support/applicant';
import { exportOf, FIXTURES } from '../../support/backups';
import { bamf, newStore, ROOT, startServer } from '../../support/server';
import { anonymous, newTable, newUser, operator } from '../../support/table';

let store, server;
beforeEach(async () => (server = await startServer((store = await newStore()).env)));
afterEach(async () => {
  await server.stop();
  await store.remove();
});

const clientOf = ({ token }) => anonymous(server.url).withToken(token);
const ownersOf = async (reader, campaignId) =>
  (await clientOf(reader).members({ campaignId })).filter(({ ownsCampaign }) => ownsCampaign).map(({ name }) => name);
const applicants = async () =>
  (await operator(server.url).users({})).nodes.filter(({ applicant }) => applicant).map(({ name }) => name);

/**
 * Takes the tables back to their first shape, which knows neither owners nor applicants, and starts on them. In that shape an
 * invite names a seat only if it offered one, as those of the campaign `offeringSeats` did.
 */
async function migrateAfresh(offeringSeats = '') {
  await server.stop();
  const script = `(async () => {
    const { readSettings } = require('./dist/api/server/settings');
    const database = await require('./test/support/built-database.cjs').openDatabase(readSettings(process.env).database);
    for (const _ of database.source.migrations.slice(1)) await database.source.undoLastMigration();
    await database.source.query("UPDATE invites SET member_id = NULL WHERE 'campaign_' || campaign_id <> '${offeringSeats}'");
    await database.close();
  })()`;
  await promisify(execFile)(process.execPath, ['-e', script], { cwd: ROOT, env: store.env });
  server = await startServer(store.env);
}

test('the backup and the exports of 0.1.0 get owners, and its applicants are known as such', async () => {
  const { file, games } = FIXTURES.find(({ version }) => version === '0.1.0');
  expect((await bamf(['restore', file], store.env)).status).toBe(0);
  expect(await applicants()).toEqual(games.map(() => 'Ada'));
  const uma = await newUser('Uma', server.url);
  for (const game of games) {
    expect(await ownersOf(game, game.campaignId)).toEqual(['Gwen']);
    const copy = await uma.uploadCampaign({ file: await readFile(exportOf('0.1.0', game.system, 'campaign'), 'utf8') });
    expect(await ownersOf(uma, copy.campaignId)).toEqual(['Uma']);
  }
});

test('the owner is the maker or importer while they are a game master, and otherwise the first to have joined', async () => {
  async function game(then) {
    const table = await newTable({ url: server.url });
    const { gm, campaignId, join } = table;
    const pat = await join('Pat');
    const [sid, tom] = [await join('Sid', 'GAME_MASTER'), await join('Tom', 'GAME_MASTER')];
    await gm.transferCampaign({ campaignId, userId: tom.userId });
    const { id: memberId } = await gm.viewerMember({ campaignId });
    return { reader: pat, campaignId, ...(await then({ ...table, sid, tom, memberId })) };
  }
  const games = {
    stayed: () => null,
    left: ({ gm, campaignId }) => gm.leaveCampaign({ campaignId }),
    demoted: ({ sid, memberId }) => sid.changeMemberRole({ memberId, role: 'PLAYER' }),
    deleted: ({ gm }) => gm.deleteUser({ userId: gm.userId }),
    async returned({ gm, sid, campaignId }) {
      await gm.leaveCampaign({ campaignId });
      await gm.acceptInvite({ code: (await sid.createInvite({ campaignId, role: 'GAME_MASTER' })).code });
    },
    async copied({ gm, tom, campaignId }) {
      const copy = (await tom.importCampaign({ document: await tom.exportCampaign({ id: campaignId }) })).campaign.id;
      const { id: memberId } = (await tom.members({ campaignId: copy })).find(({ name }) => name === 'Gwen');
      await gm.acceptInvite({
        code: (await tom.createInvite({ campaignId: copy, role: 'GAME_MASTER', memberId })).code,
      });
      return { reader: tom, campaignId: copy };
    },
  };
  const played = [];
  for (const [fate, play] of Object.entries(games)) played.push({ fate, ...(await game(play)) });
  await migrateAfresh(played.find(({ fate }) => fate === 'copied').campaignId);
  const owners = {};
  for (const { fate, reader, campaignId } of played) owners[fate] = await ownersOf(reader, campaignId);
  expect(owners).toEqual({
    stayed: ['Gwen'],
    left: ['Sid'],
    demoted: ['Sid'],
    deleted: ['Sid'],
    returned: ['Gwen'],
    copied: ['Tom'],
  });
});

test('an applicant is one whom an application made, and whom nobody has let in since', async () => {
  const table = await newTable({ url: server.url });
  const { gm, campaignId } = table;
  const [waiting, withdrawn, removed, approved] = [
    await newApplicant(table, 'Waiting'),
    await newApplicant(table, 'Withdrawn'),
    await newApplicant(table, 'Removed'),
    await newApplicant(table, 'Approved'),
  ];
  const { recruitmentId } = waiting;
  const madeByOperator = await newUser('Uma', server.url);
  for (const client of [waiting, madeByOperator]) await client.sendApplication({ recruitmentId, answers: [] });
  await withdrawn.withdrawApplication({ recruitmentId: withdrawn.recruitmentId });
  const { member } = await gm.acceptApplication({ applicationId: removed.applicationId });
  await gm.removeMember({ memberId: member.id });
  await operator(server.url).approveUser({ userId: approved.userId });

  // As in 0.1.0, where any applicant could make these.
  const [author, careful] = [await newApplicant(table, 'Author'), await newApplicant(table, 'Careful')];
  for (const { userId } of [author, careful]) {
    await operator(server.url).approveUser({ userId });
    await operator(server.url).withdrawUserApproval({ userId });
  }
  const { integration } = await author.registerIntegration({ name: 'Bot' });
  await gm.installIntegration({ campaignId, integrationId: integration.id, scopes: ['READ'] });
  const { codes } = await careful.createRecoveryCodes({});

  await migrateAfresh();
  expect(await applicants()).toEqual(['Waiting', 'Withdrawn', 'Careful']);
  await expect(clientOf(waiting).createCampaign({ name: 'Mine', system: 'BAMF' })).toBeRefused('FORBIDDEN');
  const recovered = clientOf(await anonymous(server.url).redeemRecoveryCode({ code: codes[0] }));
  expect((await recovered.viewer()).kind).toBe('APPLICANT');
});
