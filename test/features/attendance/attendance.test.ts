import { newSoldier, newSquad } from '../../support/chaos-earth';
import { limited } from '../../support/limited-tokens';
import { newTable, textOf } from '../../support/table';

/** Pat, who is pat@example.org, plays Mirela; Quinn plays Bran. */
async function newParty() {
  const table = await newTable();
  const { gm } = table;
  const [pat, quinn] = [await table.join('Pat'), await table.join('Quinn')];
  const mirela = await table.character('Mirela', { player: pat });
  const bran = await table.character('Bran', { player: quinn });
  await gm.setMemberEmailAddresses({ memberId: pat.memberId, addresses: ['Pat@Example.org'] });
  const points = (...cast) => Promise.all(cast.map(async (each) => (await table.sheet(each)).plusPoints));
  return { ...table, pat, quinn, mirela, bran, points };
}

describe('e-mail addresses', () => {
  test('are read by game masters in person, and by nobody else', async () => {
    const { gm, pat, bot, campaignId, journal } = await newParty();
    const read = async (client) => (await client.memberEmailAddresses({ campaignId }))[1].emailAddresses;
    expect(await read(gm)).toEqual(['pat@example.org']);
    const others = [pat, gm.asTable(), await bot('RUN_TABLE'), await limited(gm, { scopes: ['READ', 'RUN_TABLE'] })];
    expect(await Promise.all(others.map(read))).toEqual([null, null, null, null]);
    expect(JSON.stringify([await journal(), await gm.exportCampaign({ id: campaignId })])).not.toMatch(/example\.org/i);
  });

  test('name one member each, and go when the member does', async () => {
    const { gm, pat, quinn } = await newParty();
    const give = (...addresses) => gm.setMemberEmailAddresses({ memberId: quinn.memberId, addresses });
    await expect(give('quinn')).toBeRefused('BAD_USER_INPUT', 'addresses.0');
    await expect(give('pat@example.org')).toBeRefused('RULE_VIOLATION', 'addresses', /another member/);
    await gm.removeMember({ memberId: pat.memberId });
    expect(textOf(await give('pat@example.org', 'PAT@example.org'))).toBe('Gwen sets the e-mail addresses of Quinn.');
    await give();
  });
});

describe('an award to people', () => {
  test('pays each once, and refuses or reports guests', async () => {
    const { bot, campaignId, mirela, bran, points, join, character } = await newParty();
    const impostor = await character('Fox', { player: await join('eve@example.org') });
    const job = await bot('AWARD_PLUS_POINTS');
    const people = ['Pat L. <PAT@example.org>', 'pat', 'quinn', 'eve@example.org', 'Gwen'];
    const award = { campaignId, people, amount: 2, reason: 'Came', source: 'week 1' };
    await expect(job.awardPlusPointsToPeople(award)).toBeRefused('BAD_USER_INPUT', 'people.3', /has mapped/);
    const send = (client) => client.awardPlusPointsToPeople({ ...award, skipGuests: true });
    expect(await send(job)).toMatchObject({ awarded: 2, skipped: 0, guests: ['eve@example.org', 'Gwen'] });
    expect(await send(job.asTable())).toMatchObject({
      awarded: 0,
      skipped: 2,
      replayed: true,
      guests: ['someone', 'Gwen'],
    });
    expect(await points(mirela, bran, impostor)).toEqual([2, 2, 0]);
  });

  test('never takes someone who is unclear for a guest', async () => {
    const { gm, pat, campaignId, character, join, points } = await newParty();
    const send = (person) =>
      gm.awardPlusPointsToPeople({ campaignId, people: [person], amount: 1, reason: 'Came', skipGuests: true });
    await join('Quinn');
    await expect(send('Quinn')).toBeRefused('BAD_USER_INPUT', 'people.0', /several members/);
    const tam = await character('Tam', { player: pat });
    await expect(send('Pat')).toBeRefused('BAD_USER_INPUT', 'people.0', /several characters/);
    await pat.setActiveCharacter({ characterId: tam.id });
    await send('Pat');
    expect(await points(tam)).toEqual([1]);
  });

  test('that needs approval waits once', async () => {
    const { gm, bot, campaignId } = await newParty();
    const job = await bot('AWARD_PLUS_POINTS');
    await gm.updateIntegration({ memberId: job.memberId, needsApproval: true });
    const send = () =>
      job.awardPlusPointsToPeople({ campaignId, people: ['Pat'], amount: 1, reason: 'Came', source: 'w1' });
    const { pendingAwardId } = await send();
    expect(await send()).toMatchObject({ skipped: 1, pendingAwardId: null });
    await gm.approvePendingAward({ awardId: pendingAwardId });
    expect(await send()).toMatchObject({ skipped: 1, pendingAwardId: null });
  });
});

describe('a sheet that names people', () => {
  const WEEK_1 = 'Date,Player,E-mail,Points\n2026-12-01,P.,pat@example.org,2\n2026-12-01,Quinn,,1\n2026-12-01,Eve,,1\n';

  test('passes over guests if asked, and pays one who has since been mapped', async () => {
    const { gm, quinn, campaignId, mirela, bran, points } = await newParty();
    const file = { campaignId, csv: `${WEEK_1}2026-12-08,Quinn,q@example.org,4\n` };
    await expect(gm.awardPlusPointsFromCsv(file)).toBeRefused(
      'BAD_USER_INPUT',
      'csv',
      /Row 4: no member is called "Eve"/,
    );
    const lenient = { ...file, skipGuests: true };
    const guests = ['Eve', 'q@example.org'];
    expect(await gm.plusPointCsvPreview(lenient)).toMatchObject({
      guests,
      problems: [],
      awards: [{ name: 'Mirela' }, { name: 'Bran' }],
    });
    expect(await gm.awardPlusPointsFromCsv(lenient)).toMatchObject({ awarded: 2, guests });
    await gm.setMemberEmailAddresses({ memberId: quinn.memberId, addresses: ['q@example.org'] });
    expect(await gm.awardPlusPointsFromCsv(lenient)).toMatchObject({ awarded: 1, skipped: 2, guests: ['Eve'] });
    expect(await points(mirela, bran)).toEqual([2, 5]);
  });

  test('does not pay old rows again when characters retire or change hands', async () => {
    const { gm, pat, quinn, campaignId, mirela, bran, character, points } = await newParty();
    const send = (csv) => gm.awardPlusPointsFromCsv({ campaignId, csv, skipGuests: true });
    await send(WEEK_1);
    await gm.archiveCharacter({ characterId: bran.id });
    await gm.reassignCharacter({ characterId: mirela.id, playerId: quinn.userId });
    const tam = await character('Tam', { player: pat });
    expect(await send(`${WEEK_1}2026-12-08,Pat,,3\n2026-12-08,Quinn,,4\n`)).toMatchObject({ awarded: 2, skipped: 2 });
    expect(await points(tam, mirela, bran)).toEqual([3, 2 + 4, 1]);
  });

  test('is one without a column of characters', async () => {
    const { gm, campaignId, mirela, bran, points } = await newParty();
    const file = { campaignId, csv: 'Player,Character,Amount\nPat,Bran,2' };
    await expect(gm.awardPlusPointsFromCsv({ ...file, skipGuests: true })).toBeRefused('BAD_USER_INPUT', 'skipGuests');
    await gm.awardPlusPointsFromCsv(file);
    expect(await points(mirela, bran)).toEqual([0, 2]);
  });
});

describe('the weekly gems', () => {
  async function newJob() {
    const squad = await newSquad();
    const job = await squad.bot('AWARD_GEMS');
    const send = (date, attendees) =>
      job.awardAttendanceGems({ campaignId: squad.campaignId, date, attendees, skipGuests: true });
    const gems = (...cast) => Promise.all(cast.map(async (each) => (await squad.sheet(each)).gems));
    return { ...squad, job, send, gems };
  }
  const CAME = [
    { person: 'Pat', triggers: ['ON_TIME', 'PRESENT'] },
    { person: 'Quinn' },
    { person: 'pat' },
    { person: 'Eve' },
  ];

  test('are paid once for each date, though no session is closed and the job runs twice at once', async () => {
    const { send, gems, ana, bo, gm, campaignId } = await newJob();
    const twice = await Promise.all([send('2026-12-01', CAME), send('2026-12-01', CAME)]);
    expect(twice.map(({ awarded }) => awarded).sort((a, b) => a - b)).toEqual([0, 3]);
    expect(await send('2026-12-08', CAME)).toMatchObject({ awarded: 3, skipped: 0, guests: ['Eve'] });
    expect(await gems(ana, bo)).toEqual([4, 2]);
    await expect(gm.awardGems({ characterIds: [bo.id], triggers: ['PRESENT'] })).toBeRefused('RULE_VIOLATION');
    expect(
      await gm.awardAttendanceGems({ campaignId, date: '2026-12-08', attendees: [{ person: 'Pat' }] }),
    ).toMatchObject({ awarded: 0 });
  });

  test('follow the player, and are due again after an undo', async () => {
    const squad = await newJob();
    const { send, gems, gm, ana, bo, pat } = squad;
    await send('2026-12-01', [{ person: 'Pat' }]);
    const { entry } = await send('2026-12-01', [{ person: 'Quinn' }]);
    await gm.undoEntry({ entryId: entry.id });
    await gm.archiveCharacter({ characterId: ana.id });
    const cy = await newSoldier(squad, 'Cy', { playerId: pat.userId });
    expect(await send('2026-12-01', CAME)).toMatchObject({ awarded: 2, skipped: 1 });
    expect(await gems(ana, cy, bo)).toEqual([1, 1, 1]);
  });

  test('are not paid again if they were handed out on that day, which counts for one date only', async () => {
    const { send, gems, gm, ana, bo, campaignId } = await newJob();
    const { entry } = await gm.awardGems({ characterIds: [ana.id], triggers: ['PRESENT', 'BROUGHT_FOOD'] });
    const day = (hours) => new Date(new Date(entry.at).getTime() + hours * 3_600_000).toISOString().slice(0, 10);
    await gm.openPlaySession({ campaignId });
    await gm.closePlaySession({ campaignId });
    await gm.giveGems({ characterId: ana.id, recipientId: bo.id });
    expect(await send(day(-7 * 24), [{ person: 'Pat' }])).toMatchObject({ awarded: 1, skipped: 0 });
    expect(await send(day(-12), CAME)).toMatchObject({ awarded: 2, skipped: 1 });
    expect(await send(day(-12), CAME)).toMatchObject({ awarded: 0, skipped: 3 });
    expect(await gems(ana, bo)).toEqual([3, 2]);
    // It was this date too, further east.
    expect(await send(day(12), [{ person: 'Pat' }])).toMatchObject({ awarded: 1, skipped: 0 });
  });

  test('stay matched when nothing else is paid, and are due once both are undone', async () => {
    const { send, gems, gm, ana } = await newJob();
    const { entry: byHand } = await gm.awardGems({ characterIds: [ana.id], triggers: ['PRESENT'] });
    const job = () => send(new Date(byHand.at).toISOString().slice(0, 10), [{ person: 'Pat' }]);
    const matched = await job();
    expect([matched, await job()]).toMatchObject([{ awarded: 0 }, { awarded: 0 }]);
    await expect(gm.undoEntry({ entryId: byHand.id })).toBeRefused('RULE_VIOLATION');
    for (const { id } of [matched.entry, byHand]) await gm.undoEntry({ entryId: id });
    expect(await job()).toMatchObject({ awarded: 1 });
    expect(await gems(ana)).toEqual([1]);
  });

  test('keep to one first arrival, a real date and the budget', async () => {
    const { send, gm, job } = await newJob();
    const first = (person) => [{ person, triggers: ['FIRST_TO_ARRIVE'] }];
    await gm.updateIntegration({ memberId: job.memberId, dailyBudget: 3 });
    await send('2026-12-01', first('Pat'));
    expect(await send('2026-12-01', first('Pat'))).toMatchObject({ skipped: 2 });
    await expect(send('2026-12-01', first('Quinn'))).toBeRefused('RULE_VIOLATION', 'attendees', /Only one/);
    await expect(send('2026-12-08', first('Quinn'))).toBeRefused('LIMIT_EXCEEDED', 'attendees', /1 left of its 3/);
    for (const date of ['2026-02-30', '2026-12-1', '12/01/2026'])
      await expect(send(date, CAME)).toBeRefused('BAD_USER_INPUT', 'date');
  });
});
