import { crawl } from '../support/crawl';
import { limited, limitedToAnother } from '../support/limited-tokens';
import { downloadedPack } from '../support/packs';
import { schema } from '../support/schema';
import { newSecretWorld } from '../support/secret-world';
import { anonymous, newTable } from '../support/table';

// A crawl sends hundreds of large documents, each new to the server.
jest.setTimeout(600_000);

let world, values, secrets;

beforeAll(async () => {
  world = await newSecretWorld();
  const {
    gm,
    campaignId,
    mirela,
    lurker,
    stranger,
    note,
    handout,
    secretRoll,
    hiddenFight,
    encounter,
    hiddenCombatant,
    blow,
  } = world;
  const ids = (...things) => things.map(({ id }) => id);
  const sequences = (await world.journal()).map(({ sequence }) => sequence);
  const whisper = { campaignId, text: '"xyzzy"', whisperToIds: [], dice: [{ notation: 'd6', reason: 'xyzzy' }] };
  await gm.createPost(whisper);
  await gm.createPost({ campaignId, text: 'Something stirs.', entryIds: ids(secretRoll) });
  const announcement = { campaignId, name: 'Seats', text: '', seats: 1, closesInSeconds: 3600, questions: ['Why?'] };
  const { recruitment } = await gm.openRecruitment(announcement);
  const answers = [{ question: 'Why?', answer: 'xyzzy' }];
  await anonymous().sendApplication({ recruitmentId: recruitment.id, name: 'Xyzzy', answers });
  values = {
    'recruitment.id': ids(recruitment),
    'invitation.code': [(await gm.createInvite({ campaignId, role: 'PLAYER' })).code],
    'action.id': [
      `${campaignId.replace('campaign', 'action')}campaign~doaward`,
      ...[mirela, lurker].map(({ id }) => `${id.replace('character', 'action')}~dorename`),
    ],
    text: ['', 'give xy', 'award 1 xy'],
    campaignId: [campaignId],
    'campaign.id': [campaignId],
    'character.id': ids(mirela, lurker, stranger),
    'exportCampaign.id': [campaignId],
    'exportCharacter.id': ids(mirela, lurker, stranger),
    'encounter.id': ids(encounter, hiddenFight),
    'note.id': ids(note, handout),
    'rollTable.id': ids(world.rollTable),
    'preparedEncounter.id': ids(world.preparedEncounter),
    preparedEncounterId: ids(world.preparedEncounter),
    document: [await downloadedPack(await newTable())],
    'journalEntry.id': ids(secretRoll, blow),
    sequence: sequences.slice(-20),
    toSequence: [1],
    webhookId: ['none'],
    skill: [50],
    characterId: ids(mirela, lurker, stranger),
    combatantId: ids(...encounter.combatants),
    'attackOdds.targetId': ids(...encounter.combatants),
    specialAbility: ['Detect Evil'],
    ability: ['Strength'],
    opponentId: ids(lurker, stranger),
    encounterId: ids(encounter, hiddenFight),
    'chaosEarthCheckOdds.skill': ['Prowl'],
  };
  const [closed] = (await gm.playSessions({ campaignId })).nodes;
  const local = ({ id }) => id.slice(-12);
  secrets = [
    'xyzzy',
    closed.secretDice.seed,
    ...[lurker, note, world.rollTable, world.template, world.preparedEncounter, hiddenFight, hiddenCombatant].map(
      local,
    ),
  ];
});

/** The catalog names every special ability, so those two are looked for outside it. */
function leaksIn(text) {
  const outsideCatalog = text
    .split('\n')
    .filter((line) => !line.includes('"bamfRules"'))
    .join('\n');
  return [
    ...secrets.filter((secret) => text.toLowerCase().includes(secret)),
    ...world.abilities.filter((name) => new RegExp(name, 'i').test(outsideCatalog)),
  ];
}

test('the crawl finds every secret for the game master, and reaches every type that holds one', async () => {
  const { text, seenFields } = await crawl(world.gm.token, values);
  expect(leaksIn(text)).toEqual([...secrets, ...world.abilities]);
  for (const type of [
    'Campaign',
    'Character',
    'CharacterChange',
    'BamfSheet',
    'Encounter',
    'Combatant',
    'BamfEncounter',
    'BamfFighter',
    'BamfCircumstances',
    'BamfMoment',
    'BamfDecision',
    'BamfActionOption',
    'JournalEntry',
    'BamfBlowEvent',
    'Note',
    'Post',
    'RollTable',
    'Template',
    'PreparedEncounter',
    'SearchHit',
    'Digest',
    'Application',
    'DiceSeed',
  ]) {
    expect([...seenFields]).toEqual(
      expect.arrayContaining(Object.keys(schema.getType(type).getFields()).map((field) => `${type}.${field}`)),
    );
  }
});

test.each(['owner', 'spectator', 'awardingBot'])('no field of the schema shows a secret to the %s', async (who) => {
  const { text } = await crawl(world[who].token, values);
  expect(text).toContain('The Stranger');
  expect(leaksIn(text)).toEqual([]);
});

test('no field shows a secret to a game master’s token that may only play', async () => {
  const { text } = await crawl((await limited(world.gm, { scopes: ['PLAY'] })).token, values);
  expect(text).toContain('The Stranger');
  // The game master's own whisper is her seat's to read.
  expect(leaksIn(text.replaceAll('xyzzy', ''))).toEqual([]);
});

test('no field shows anything of the campaign to her token for another', async () => {
  const app = await limitedToAnother(world.gm);
  // An announcement and an invite's code need no token.
  const { text } = await crawl(app.token, { ...values, 'recruitment.id': ['none'], 'invitation.code': ['none'] });
  await world.gm.deleteCampaign({ campaignId: app.campaignId, name: 'Elsewhere' });
  expect(text).toContain('Elsewhere');
  expect(text).not.toContain(world.campaignId.replace('campaign_', ''));
  expect(text).not.toMatch(/Glass Coast|Mirela|xyzzy/i);
});

test('refusals of what a player may try give nothing away', async () => {
  const { owner, characterId, stranger, encounter, hiddenCombatant } = world;
  const refusal = (call) =>
    call.then(
      () => 'accepted',
      ({ code, message }) => `${code} ${message}`,
    );
  const activate = (specialAbility) => refusal(owner.activateSpecialAbility({ characterId, specialAbility }));
  expect((await activate('Clairvoyance')).replace('Clairvoyance', 'it')).toBe(
    (await activate('Clairaudience')).replace('Clairaudience', 'it'),
  );
  expect(await refusal(owner.renameCharacter({ characterId: stranger.id, name: 'Mine' }))).toBe(
    'FORBIDDEN You do not play The Stranger.',
  );
  const action = { attack: { targetId: hiddenCombatant.id } };
  expect(
    await refusal(
      owner.declareBamfAction({ encounterId: encounter.id, combatantId: encounter.combatants[1].id, action }),
    ),
  ).toBe('NOT_FOUND There is no such combatant.');
});

test('searches and page flags do not count what is hidden', async () => {
  const { owner, campaignId } = world;
  for (const list of ['characters', 'encounters', 'notes']) {
    expect(await owner[list]({ campaignId, search: 'xyzzy', first: 0 })).toMatchObject({
      nodes: [],
      pageInfo: { hasNextPage: false, endCursor: null },
    });
    expect((await world.gm[list]({ campaignId, search: 'xyzzy', first: 0 })).pageInfo.hasNextPage).toBe(true);
  }
  expect(await owner.characters({ campaignId, first: 2 })).toMatchObject({
    nodes: [{ name: 'Mirela' }, { name: 'The Stranger' }],
    pageInfo: { hasNextPage: false },
  });
});

test.each(['owner', 'spectator', 'awardingBot'])(
  'a game master who views the campaign as the %s sees the same, under other ids',
  async (who) => {
    const { gm, campaignId, characterId } = world;
    const asMemberId = world[who].memberId;
    const read = (client, more) =>
      Promise.all([
        ...['journal', 'characters', 'encounters', 'notes'].map((list) =>
          client[list]({ campaignId, first: 100, ...more }),
        ),
        client.characterHistory({ characterId, ...more }),
        client.campaign({ id: campaignId, ...more }),
      ]);
    const viewed = JSON.stringify(await read(gm, { asMemberId }));
    expect(viewed).not.toContain(`"${characterId}"`);
    expect(JSON.parse(viewed.replace(/~as\w+/g, ''))).toEqual(await read(world[who], {}));
    await expect(world[who].campaign({ id: campaignId, asMemberId: world.otherPlayer.memberId })).toBeRefused(
      'FORBIDDEN',
      'asMemberId',
    );
  },
);
