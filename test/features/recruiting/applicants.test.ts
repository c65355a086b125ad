// Mutations are in every-mutation.test.ts, where an applicant is one of the callers.
import { getNamedType, isEnumType, isLeafType, isRequiredArgument } from 'graphql';
import { newApplicant } from '../../support/applicant';
import { schema } from '../../support/schema';
import { connect } from '../../support/socket';
import { newWorld } from '../../support/specimens/world';
import { newTable, newUser, operator, post, sharedUrl } from '../../support/table';

const NOT_YET = /^An applicant may not/;
const found = (client) => client.createCampaign({ name: 'Mine', system: 'BAMF' });

async function applying() {
  const table = await newTable();
  const ada = await newApplicant(table);
  const own = async () => (await ada.recruitment({ id: ada.recruitmentId })).viewerApplication;
  return { ...table, ada, own };
}

describe('an applicant is refused', () => {
  let world, ada;
  beforeAll(async () => (ada = await newApplicant((world = await newWorld()))));

  /** The field with its required arguments, and with the ids of the campaign that was applied to. */
  function selection({ name, args, type }) {
    const valueOf = (argument) => {
      const named = getNamedType(argument.type);
      if (isEnumType(named)) return named.getValues()[0].name;
      return JSON.stringify(/character/i.test(name + argument.name) ? world.characterId : world.campaignId);
    };
    const given = args.filter(isRequiredArgument).map((argument) => `${argument.name}: ${valueOf(argument)}`);
    return `${name}${given.length > 0 ? `(${given.join()})` : ''} ${isLeafType(getNamedType(type)) ? '' : '{ __typename }'}`;
  }
  const fieldsOf = (type, except = []) =>
    Object.values(schema.getType(type).getFields()).filter(({ name }) => !except.includes(name));
  const ask = (query) => post({ query }, { token: ada.token });
  const REFUSED = { errors: [{ message: expect.stringMatching(NOT_YET), extensions: { code: 'FORBIDDEN' } }] };

  test.each(
    fieldsOf('Query', ['viewer', 'recruitment', 'invitation', 'errorCodes', 'bamfRules', 'passkeyRequestOptions']),
  )('$name', async (field) => {
    expect(await ask(`{ ${selection(field)} }`)).toMatchObject(REFUSED);
  });

  test.each(fieldsOf('Viewer', ['id', 'kind', 'name', 'user']))('viewer.$name', async (field) => {
    expect(await ask(`{ viewer { ${selection(field)} } }`)).toMatchObject(REFUSED);
  });

  test('a campaign’s own rules', async () => {
    expect(await ask(`{ bamfRules(campaignId: "${world.campaignId}") { __typename } }`)).toMatchObject(REFUSED);
  });

  test.each(fieldsOf('Subscription'))('the subscription $name', async (field) => {
    const socket = connect(ada);
    await expect(socket.listen(`subscription { ${selection(field)} }`).next()).rejects.toThrow(NOT_YET);
    await socket.close();
  });

  test.each([
    ['GET', '/export/ID'],
    ['POST', '/import/campaign'],
    ['POST', '/import/character?campaignId=ID'],
    ['GET', '/metrics'],
  ])('%s %s', async (method, path) => {
    const headers = { authorization: `Bearer ${ada.token}` };
    const response = await fetch(new URL(path.replace('ID', world.campaignId), sharedUrl()), { method, headers });
    expect([response.status, await response.json()]).toMatchObject([403, REFUSED]);
  });
});

test('an applicant knows who they are, and once accepted is a user with the same token', async () => {
  const { gm, ada, own, campaignId } = await applying();
  expect(await ada.viewer()).toEqual(expect.objectContaining({ kind: 'APPLICANT', name: 'Ada' }));
  expect((await ada.viewer()).user.id).toBe(ada.userId);
  await expect(found(ada)).toBeRefused('FORBIDDEN', null, NOT_YET);
  await gm.acceptApplication({ applicationId: ada.applicationId });
  expect(await own()).toMatchObject({ status: 'ACCEPTED', campaignId });
  expect((await ada.viewer()).kind).toBe('USER');
  expect((await found(ada)).campaign.name).toBe('Mine');
});

test.each([
  ['DECLINED', ({ gm, ada }) => gm.closeRecruitment({ recruitmentId: ada.recruitmentId })],
  ['WITHDRAWN', ({ ada }) => ada.withdrawApplication({ recruitmentId: ada.recruitmentId })],
])('one whose application is %s reads that, and stays an applicant', async (status, end) => {
  const table = await applying();
  await end(table);
  expect((await table.own()).status).toBe(status);
  await expect(found(table.ada)).toBeRefused('FORBIDDEN', null, NOT_YET);
});

test('one whose campaign is deleted stays an applicant', async () => {
  const { gm, ada, campaignId } = await applying();
  await gm.deleteCampaign({ campaignId, name: 'The Glass Coast' });
  await expect(found(ada)).toBeRefused('FORBIDDEN', null, NOT_YET);
});

test('applying elsewhere makes no user, but being accepted there does', async () => {
  const [{ ada, own }, other] = [await applying(), await applying()];
  const { application, token } = await ada.sendApplication({ recruitmentId: other.ada.recruitmentId, answers: [] });
  expect([token, (await ada.viewer()).kind]).toEqual([null, 'APPLICANT']);
  await other.gm.acceptApplication({ applicationId: application.id });
  expect([(await ada.viewer()).kind, (await own()).status]).toEqual(['USER', 'PENDING']);
});

test('an invite makes a user of an applicant, but a bad one does not', async () => {
  const [{ ada }, { gm, campaignId }] = [await applying(), await newTable()];
  const { code } = await gm.createInvite({ campaignId, role: 'SPECTATOR' });
  await expect(ada.acceptInvite({ code: `${code}x` })).toBeRefused('NOT_FOUND', 'code');
  expect((await ada.viewer()).kind).toBe('APPLICANT');
  expect(await ada.acceptInvite({ code })).toMatchObject({ token: null, campaign: { id: campaignId } });
  expect((await ada.viewer()).kind).toBe('USER');
});

test('a user who applies stays a user', async () => {
  const [{ ada }, uma] = [await applying(), await newUser('Uma')];
  await uma.sendApplication({ recruitmentId: ada.recruitmentId, answers: [] });
  expect((await found(uma)).campaign.name).toBe('Mine');
});

test('an applicant deletes their own account, with the application', async () => {
  const { gm, ada, campaignId } = await applying();
  await ada.deleteUser({ userId: ada.userId });
  await expect(ada.viewer()).toBeRefused('UNAUTHENTICATED');
  expect((await gm.applications({ campaignId })).nodes).toEqual([]);
});

test('the operator suspends an applicant, gives them a token, or lets them in', async () => {
  const { ada, own } = await applying();
  const { userId } = ada;
  expect((await operator().suspendUser({ userId })).user.applicant).toBe(true);
  await expect(own()).toBeRefused('FORBIDDEN', null, /suspended/);
  await operator().reinstateUser({ userId });
  const again = ada.withToken((await operator().reissueUserToken({ userId })).token);
  await expect(found(again)).toBeRefused('FORBIDDEN', null, NOT_YET);
  expect((await operator().approveUser({ userId })).user.applicant).toBe(false);
  expect((await found(again)).campaign.name).toBe('Mine');
});
