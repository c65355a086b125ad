import { newMelee, newSoldier, newSquad, shoot } from '../../support/chaos-earth';
import { roll, textOf } from '../../support/table';

const TRIGGERS = [
  'PRESENT',
  'ON_TIME',
  'FIRST_TO_ARRIVE',
  'BROUGHT_FOOD',
  'HOLDING_A_CHILD',
  'BACK_FROM_A_BREAK',
  'STORY_OR_ART',
];

async function newEvening() {
  const squad = await newSquad();
  const award = (characters, ...triggers) =>
    squad.gm.awardGems({ characterIds: characters.map(({ id }) => id), triggers });
  return { ...squad, award, gems: async (character) => (await squad.sheet(character)).gems };
}

test('each of the seven triggers is worth a gem, once in a play session, and gems carry over', async () => {
  const { gm, campaignId, ana, award, sheet } = await newEvening();
  await award([ana], ...TRIGGERS);
  expect(await sheet(ana)).toMatchObject({ gems: 6, giftOnlyGems: 1, gemSession: { number: 1, earned: TRIGGERS } });
  for (const trigger of TRIGGERS)
    await expect(award([ana], trigger)).toBeRefused('RULE_VIOLATION', 'characterIds.0', /has had the gem/);
  await gm.closePlaySession({ campaignId });
  await award([ana], 'PRESENT');
  const { nodes } = await gm.gemLedger({ characterId: ana.id });
  expect(nodes.map(({ balance }) => balance)).toEqual([1, 2, 3, 4, 5, 6, 7]);
  expect(nodes[1].reason).toBe('punctuality (3 pm)');
});

test('one player is first, and a second character earns nothing more and takes no gift', async () => {
  const evening = await newEvening();
  const { pat, ana, bo, award } = evening;
  const twin = await newSoldier(evening, 'Twin', { playerId: pat.userId });
  await expect(award([ana, bo], 'FIRST_TO_ARRIVE')).toBeRefused('RULE_VIOLATION', 'triggers', /Only one/);
  await award([ana], 'FIRST_TO_ARRIVE', 'PRESENT');
  await expect(award([bo], 'FIRST_TO_ARRIVE')).toBeRefused('RULE_VIOLATION', 'triggers', /Only one/);
  await expect(award([twin], 'PRESENT')).toBeRefused('RULE_VIOLATION', 'characterIds.0');
  await expect(pat.giveGems({ characterId: ana.id, recipientId: twin.id })).toBeRefused(
    'RULE_VIOLATION',
    'recipientId',
  );
});

test('archiving a character earns its player no gem twice, and spares no gift', async () => {
  const evening = await newEvening();
  const { gm, pat, campaignId, ana, bo, award } = evening;
  await award([ana], 'FIRST_TO_ARRIVE', 'PRESENT');
  await pat.archiveCharacter({ characterId: ana.id });
  const heir = await newSoldier(evening, 'Heir', { playerId: pat.userId });
  await expect(award([heir], 'PRESENT')).toBeRefused('RULE_VIOLATION', 'characterIds.0', /has had the gem/);
  await expect(award([bo], 'FIRST_TO_ARRIVE')).toBeRefused('RULE_VIOLATION', 'triggers', /Only one/);
  const { entry } = await gm.closePlaySession({ campaignId });
  expect(entry.events.map(({ type }) => type)).toEqual(['PLAY_SESSION_CLOSED', 'GIFT_OWED']);
});

test('what a player has earned and owes stays theirs when their character changes hands', async () => {
  const evening = await newEvening();
  const { gm, pat, quinn, campaignId, ana, bo, award, sheet } = evening;
  await award([ana], 'PRESENT', 'FIRST_TO_ARRIVE');
  await gm.reassignCharacter({ characterId: ana.id, playerId: quinn.userId });
  const heir = await newSoldier(evening, 'Heir', { playerId: pat.userId });
  await award([ana], 'PRESENT');
  expect((await sheet(ana)).gemSession).toMatchObject({ earned: ['PRESENT'] });
  for (const each of [heir, bo])
    await expect(award([each], 'PRESENT')).toBeRefused('RULE_VIOLATION', 'characterIds.0', /has had the gem/);
  await expect(award([bo], 'FIRST_TO_ARRIVE')).toBeRefused('RULE_VIOLATION', 'triggers', /Only one/);
  await quinn.giveGems({ characterId: ana.id, recipientId: heir.id });
  expect(textOf(await gm.closePlaySession({ campaignId })).match(/player of \w+/g)).toEqual(['player of Heir']);
});

test('an integration awards gems with AWARD_GEMS, and with no other scope', async () => {
  const { bot, ana, gems } = await newEvening();
  const input = { characterIds: [ana.id], triggers: ['STORY_OR_ART'] };
  await expect((await bot('AWARD_PLUS_POINTS')).awardGems(input)).toBeRefused('FORBIDDEN', null, /AWARD_GEMS/);
  const { entry } = await (await bot('AWARD_GEMS')).awardGems(input);
  expect(entry.events).toMatchObject([{ __typename: 'GemsEvent', amount: 1, balance: 1 }]);
  expect(await gems(ana)).toBe(1);
});

test('an integration whose awards need approval hands out no gems', async () => {
  const { gm, bot, ana, award, gems } = await newEvening();
  const scribe = await bot('AWARD_GEMS', 'RUN_TABLE');
  const input = { characterIds: [ana.id], triggers: ['STORY_OR_ART'] };
  const adjust = (amount) => scribe.adjustGems({ characterId: ana.id, amount, reason: 'A recount' });
  await award([ana], 'PRESENT');
  await gm.updateIntegration({ memberId: scribe.memberId, needsApproval: true });
  await expect(scribe.awardGems(input)).toBeRefused('FORBIDDEN', null, /need approval/);
  await expect(adjust(1)).toBeRefused('FORBIDDEN', null, /need approval/);
  await adjust(-1);
  expect(await gems(ana)).toBe(0);
  await gm.updateIntegration({ memberId: scribe.memberId, needsApproval: false });
  await scribe.awardGems(input);
  expect(await gems(ana)).toBe(1);
});

test('closing a session names those who gave no gem away', async () => {
  const { gm, pat, campaignId, ana, bo, award } = await newEvening();
  await award([ana, bo], 'PRESENT');
  await pat.giveGems({ characterId: ana.id, recipientId: bo.id, reason: 'That speech' });
  const told = textOf(await gm.closePlaySession({ campaignId }));
  expect(told).toContain('The player of Bo gave no gem away in play session 1.');
  expect(told).not.toContain('Ana');
  expect(textOf(await gm.closePlaySession({ campaignId }))).not.toContain('gem');
});

test('the gem for returning can only be given, and no balance goes below zero', async () => {
  const { gm, pat, quinn, campaignId, ana, bo, award, gems } = await newEvening();
  await gm.configureChaosEarthCampaign({ campaignId, gemSpends: [{ name: 'a spark', element: 'Fire' }] });
  await award([ana], 'BACK_FROM_A_BREAK');
  const [spend, gift] = [{ spend: 'A Spark' }, { characterId: ana.id, recipientId: bo.id }];
  await expect(pat.spendGems({ characterId: ana.id, ...spend })).toBeRefused(
    'RULE_VIOLATION',
    'spend',
    /only be given/,
  );
  await expect(pat.giveGems({ ...gift, amount: 2 })).toBeRefused('RULE_VIOLATION', 'amount', /has 1 gem/);
  await pat.giveGems(gift);
  expect(textOf(await quinn.spendGems({ characterId: bo.id, ...spend }))).toBe(
    'Bo spends 1 gem on a spark, and unlocks Fire.',
  );
  await expect(gm.adjustGems({ characterId: bo.id, amount: -1, reason: 'Oops' })).toBeRefused(
    'RULE_VIOLATION',
    'amount',
  );
  expect([await gems(ana), await gems(bo)]).toEqual([0, 0]);
});

test('a gem buys one reroll of a failure, and is kept after a success', async () => {
  const { pat, ana, award, gems } = await newEvening();
  const check = (...faces) =>
    pat.checkChaosEarthSkill({
      characterId: ana.id,
      skill: 'Driving',
      rerollWithGem: true,
      rolls: faces.map((face) => roll('CHECK', face)),
    });
  await expect(check(1)).toBeRefused('RULE_VIOLATION', 'rerollWithGem', /costs 1 gem; Ana has 0/);
  await award([ana], 'PRESENT', 'ON_TIME');
  expect([(await check(55)).success, await gems(ana)]).toEqual([true, 2]);
  expect([(await check(56, 55)).success, await gems(ana)]).toEqual([true, 1]);
  expect([(await check(56, 56)).success, await gems(ana)]).toEqual([false, 0]);
});

test('strikes and defenses are rerolled too', async () => {
  const evening = await newEvening();
  const { gm, pat, quinn, ana, bo, award, sheet } = evening;
  await award([ana, bo], 'PRESENT');
  const { encounterId, fighters } = await newMelee(evening, [ana, bo]);
  await pat.declareChaosEarthActions({ ...fighters[0], actions: [shoot(ana, fighters[1])] });
  await gm.closeChaosEarthDeclarations({ encounterId });
  await pat.takeChaosEarthAction({
    ...fighters[0],
    rerollWithGem: true,
    rolls: [roll('ATTACK', 2), roll('ATTACK', 10)],
  });
  const rolls = [roll('DEFENSE', 11), roll('DEFENSE', 12)];
  await quinn.answerChaosEarthAttack({ ...fighters[1], defense: 'DODGE', rerollWithGem: true, rolls });
  expect([await sheet(ana), await sheet(bo)]).toMatchObject([{ gems: 0 }, { gems: 0, sdc: { current: 20 } }]);
});

test('an award that is undone can be earned again', async () => {
  const { gm, ana, bo, award, gems } = await newEvening();
  const { entry } = await award([ana], 'FIRST_TO_ARRIVE');
  await award([bo], 'PRESENT');
  await gm.undoEntry({ entryId: entry.id });
  await award([bo], 'FIRST_TO_ARRIVE');
  expect([await gems(ana), await gems(bo)]).toEqual([0, 2]);
});
