import { readFileSync } from 'node:fs';
import { exportOf } from '../support/backups';
import { newTable } from '../support/table';

async function eventsOf(gm, campaignId) {
  const { nodes, pageInfo } = await gm.journal({ campaignId, first: 100 });
  expect(pageInfo.hasNextPage).toBe(false);
  return nodes.flatMap(({ events }) => events);
}

const NO_MORE_TO_THEM = ['CHARACTER_CREATED', 'CHARACTER_OFFERED', 'SHEET_OVERRIDDEN'];

test.each([
  ['BAMF', { type: 'ATTACK_DECLARED', __typename: 'DeedEvent', deed: { key: 'attack' } }, 'ready'],
  ['BATTLE_DICE', { type: 'TURN_CHANGED', __typename: 'TurnEvent', how: 'begins' }, 'action-points'],
  ['CHAOS_EARTH', { type: 'MELEE_BEGUN', __typename: 'RoundEvent', round: 1 }, 'initiative'],
])('what 0.1.0 stored of %s is served with facts, ids and keys', async (system, example, outcome) => {
  const { gm } = await newTable();
  const file = readFileSync(exportOf('0.1.0', system, 'campaign'), 'utf8');
  const { campaignId } = await gm.uploadCampaign({ file });
  const events = await eventsOf(gm, campaignId);
  const first = (wanted) => events.find(({ type }) => type === wanted);

  expect(
    events.filter(({ __typename, type }) => __typename === 'PlainEvent' && !NO_MORE_TO_THEM.includes(type)),
  ).toEqual([]);
  expect(first(example.type)).toMatchObject(example);
  expect(events.flatMap(({ rolls }) => rolls.map((roll) => roll.outcome.key))).toContain(outcome);
  expect(first('CAMPAIGN_CREATED').recordId).toBe(campaignId);
  const [{ encounterId, name }, note] = [first('ENCOUNTER_STARTED'), first('NOTE_CHANGED')];
  expect(await gm.encounter({ id: encounterId })).toMatchObject({ name });
  expect(await gm.note({ id: note.recordId })).toMatchObject({ name: note.name });
});

test('a client that knows no game reads a check, with the keys of its result and its modifiers', async () => {
  const { gm } = await newTable();
  const file = readFileSync(exportOf('0.1.0', 'CHAOS_EARTH', 'campaign'), 'utf8');
  const imported = await gm.uploadCampaign({ file });
  const { campaign } = await gm.request(
    `query ($id: ID!) { campaign(id: $id) { journal(first: 100) { nodes { events {
      type rolls { outcome { key } targetModifiers { key } } ... on AnyCheck { key success } ... on AnyAttack { hit }
    } } } } }`,
    { id: imported.campaignId },
  );
  const events = campaign.journal.nodes.flatMap((entry) => entry.events);
  const stored = JSON.parse(file).entries.flatMap((entry) => entry.events);
  const both = (wanted) => [events, stored].map((list) => list.find(({ type }) => type === wanted));

  const [check, { skill, success }] = both('SKILL_CHECKED');
  expect(check).toMatchObject({ key: skill.toLowerCase(), success });
  expect(check.rolls[0].outcome.key).toBe(success ? 'success' : 'failure');
  expect(check.rolls[0].targetModifiers).toContainEqual({ key: 'skill' });
  const [strike, { hit }] = both('STRIKE_ROLLED');
  expect(strike).toMatchObject({ type: 'STRIKE_ROLLED', hit });
});
