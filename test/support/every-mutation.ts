// What must hold of every mutation. Building a world is most of the cost, so the tests of one mutation share theirs, in order.
import { newApplicant } from './applicant';
import { auditEvents } from './event-audit';
import { downloaded } from './exported-file';
import { expectNoStaleReply } from './kept-replies';
import { limited, limitedToAnother } from './limited-tokens';
import { schema } from './schema';
import { newSecretWorld } from './secret-world';
import { SPECIMENS } from './specimens';
import { newWorld, worldFor } from './specimens/world';
import { spoiledButNotRefused, tokenOf } from './spoiled-inputs';
import { mutate, newTable } from './table';
import { stateOf } from './undoable-state';

const PERMANENT =
  /revokeApp|Passkey|Invite|Member|Integration|Token|User|Viewer|PlaySession|Code|Webhook|Notifier|Application|ExternalId|ActiveCharacter|^(create|leave|delete|import|transfer)Campaign$/;

/** What no limited token may send: all that is permanent, but for what is part of play, and whatever recruits. */
const isClosedToApps = (mutation) =>
  (PERMANENT.test(mutation) && !/PlaySession|ActiveCharacter/.test(mutation)) || mutation.endsWith('Recruitment');

const JOURNAL = 'query ($id: ID!) { campaign(id: $id) { sequence journal(last: 100) { nodes { id command } } } }';

/** These two are turned away for who they are, before anything is looked up. */
const REFUSALS = { anonymous: ['UNAUTHENTICATED'], applicant: ['FORBIDDEN'] };

/** For each field of an input that takes an id, something that the players of a secret world may not know of. */
const HIDDEN = {
  characterId: ({ lurker }) => lurker.id,
  characterIds: ({ lurker }) => [lurker.id],
  noteId: ({ note }) => note.id,
  tableId: ({ rollTable }) => rollTable.id,
  templateId: ({ template }) => template.id,
  preparedEncounterId: ({ preparedEncounter }) => preparedEncounter.id,
  encounterId: ({ hiddenFight }) => hiddenFight.id,
  entryId: ({ secretRoll }) => secretRoll.id,
};

/** A game master and a bot of another campaign. */
async function newOutsiders() {
  const elsewhere = await newTable();
  return { outsider: elsewhere.gm, outsideBot: await elsewhere.bot('AWARD_PLUS_POINTS') };
}

const withCallers = (world, more) => ({ ...world, callers: { ...world.callers, ...more } });

/** A world in which only `who` will send the specimen. */
async function worldOf(specimen, who) {
  const world = await worldFor(specimen, who);
  if (who in world.callers) return world;
  return withCallers(world, who === 'applicant' ? { applicant: await newApplicant(world) } : await newOutsiders());
}

function testMutation(mutation, specimen, shared) {
  const { system, allowed, refusedByRule = [], replayable = true, replayRefused = {}, input } = specimen;
  const [first, ...others] = allowed;
  /** The least of the people who may send it. */
  const person = ['owner', 'gm', 'spectator'].find((who) => allowed.includes(who)) ?? 'gm';
  const undoable = !PERMANENT.test(mutation);
  const fields = schema.getMutationType().getFields()[mutation].args[0].type.ofType.getFields();
  const idFields = Object.keys(HIDDEN).filter((field) => field in fields);
  let world, sent, before, latest;

  beforeAll(async () => {
    const seated = await newWorld(undefined, system);
    world = withCallers(seated, { ...shared.outsiders, applicant: await newApplicant(seated) });
    sent = await input(world);
    if (undoable) before = await stateOf(world);
  });

  async function sendTwice(who) {
    const keyed = { ...sent, idempotencyKey: `${who} ${world.campaignId}` };
    const { replayed, entry } = await world.callers[who][mutation](keyed);
    expect(replayed).toBe(false);
    latest = entry;
    const again = await world.callers[who][mutation](keyed).catch(({ code }) => ({ code }));
    const code = replayable ? replayRefused[who] : 'NOT_FOUND';
    expect(again).toMatchObject(code ? { code } : { replayed: true, ...(entry && { entry }) });
  }

  /** Limited tokens of one who may send it, each of which falls short in one way. A code or a passkey works for any. */
  async function lesserTokens() {
    if (/^(redeem(SignIn|Recovery)Code|signInWithPasskey)$/.test(mutation)) return {};
    const user = world.callers[person];
    // Whoever may read of a turn may be told of it.
    if (/^create(Webhook|Push)Notifier$/.test(mutation)) return { appOfAnotherCampaign: await limitedToAnother(user) };
    return {
      readingApp: await limited(user, { scopes: ['READ'] }),
      appOfAnotherCampaign: await limitedToAnother(user),
      ...(!allowed.some((who) => /owner|Player|spectator/.test(who)) && {
        playingApp: await limited(user, { scopes: ['READ', 'PLAY'] }),
      }),
      ...(isClosedToApps(mutation) && { runningApp: await limited(user, { scopes: ['RUN_TABLE'] }) }),
    };
  }

  async function undoLatest() {
    latest = (await mutate(world.gm, 'undoEntry', { entryId: latest.id }, 'entry { id }')).entry;
  }

  test('is refused to every wrong role, to lesser tokens and to another campaign’s, and writes nothing', async () => {
    const journal = () => world.gm.request(JOURNAL, { id: world.campaignId });
    const untouched = await journal();
    const callers = { ...world.callers, ...(await lesserTokens()) };
    for (const [who, client] of Object.entries(callers).filter(([name]) => !allowed.includes(name))) {
      const code = await client[mutation](sent).then(
        () => 'accepted',
        (error) => error.code,
      );
      const fitting = refusedByRule.includes(who) ? ['RULE_VIOLATION'] : (REFUSALS[who] ?? ['FORBIDDEN', 'NOT_FOUND']);
      expect(fitting.map((each) => `${who}: ${each}`)).toContain(`${who}: ${code}`);
    }
    expect(await journal()).toEqual(untouched);
  });

  test('refuses bad text and long lists in every field', async () => {
    expect(await spoiledButNotRefused(mutation, sent, tokenOf(world.callers, first))).toEqual([]);
  });

  if (idFields.length > 0)
    test('refuses what is hidden in the same words as what does not exist', async () => {
      const { secrets } = shared;
      const hidden = Object.fromEntries(idFields.map((field) => [field, HIDDEN[field](secrets)]));
      const absent = JSON.parse(JSON.stringify(hidden).replace(/(_\w{16})\w+/g, '$1999999'));
      const there = { ...sent, ...('campaignId' in sent && { campaignId: secrets.campaignId }) };
      for (const caller of [secrets.owner, secrets.awardingBot]) {
        const refusal = (ids) =>
          mutate(caller, mutation, { ...there, ...ids }).then(
            () => 'accepted',
            ({ code, violations }) => ({ code, violations }),
          );
        const answer = await refusal(hidden);
        expect(answer).toEqual(await refusal(absent));
        expect(['NOT_FOUND', 'FORBIDDEN']).toContain(answer.code);
      }
    });

  test(`works for ${first}, once for one idempotency key, and leaves no kept reply stale`, () =>
    expectNoStaleReply(world, () => sendTwice(first)));

  test('stores what survives an export and an import', async () => {
    const kept = await world.gm.campaign({ id: world.campaignId }).catch(() => null);
    // A few mutations end the campaign, or the game master's seat in it.
    const { gm, campaignId } = kept ? world : await newTable();
    const file = await downloaded(gm, campaignId);
    shared.exports.push(file);
    expect(await downloaded(gm, (await gm.uploadCampaign({ file })).campaignId)).toBe(file);
  });

  if (undoable)
    test('is undone exactly, and redone exactly', async () => {
      const after = await stateOf(world);
      await undoLatest();
      expect(await stateOf(world)).toEqual(before);
      await undoLatest();
      expect(await stateOf(world)).toEqual(after);
    });

  if (undoable && !isClosedToApps(mutation) && allowed.includes(person))
    test(`works for a limited token of ${person}’s`, async () => {
      await undoLatest();
      const limits = { scopes: [person === 'gm' ? 'RUN_TABLE' : 'PLAY'] };
      latest = (await mutate(await limited(world.callers[person], limits), mutation, sent, 'entry { id }')).entry;
      expect(latest.id).toMatch(/^entry_/);
    });

  for (const who of others)
    test(`works for ${who}, and once for one idempotency key`, async () => {
      if (undoable) await undoLatest();
      else sent = await input((world = await worldOf(specimen, who)));
      await sendTwice(who);
    });
}

/** Those of one game, given its rules, or else those that belong to none. */
export function testEveryMutation(rules = undefined) {
  const shared = { exports: [], outsiders: null, secrets: null };
  beforeAll(async () => Object.assign(shared, { outsiders: await newOutsiders(), secrets: await newSecretWorld() }));

  const specimens = Object.entries(SPECIMENS).filter(([, { system }]) => system === rules?.key);
  describe.each(specimens)('%s', (mutation, specimen) => testMutation(mutation, specimen, shared));

  if (rules)
    test('changing any part of any event that is not for the whole table changes nothing that a spectator reads', () => {
      expect(auditEvents(rules, shared.exports)).toEqual({ leaks: [], unseen: [] });
    });
}
