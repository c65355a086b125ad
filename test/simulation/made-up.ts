// Scenes of typed mutations: specimens, and commands that are made up after their pattern.
import { MUTATIONS } from '../support/schema';
import { SPECIMENS } from '../support/specimens';
import { payloadFieldsOf } from './courier';
import { inputTypeOf, NO_ID } from './inputs';
import { COSTLY, LAST_ACTS, WEIGHTS } from './overrides';

const AT_ONCE = 3;
const SUCCESSES_KEPT = 50;
const IN_PLAY = MUTATIONS.filter((name) => ![...LAST_ACTS, ...COSTLY].includes(name));

export const systemOf = (mutation) => SPECIMENS[mutation].system ?? 'BAMF';
const inPlayIn = (system) => IN_PLAY.filter((name) => (SPECIMENS[name].system ?? system) === system);
const needsFight = (mutation) => String(inputTypeOf(mutation).getFields().encounterId?.type) === 'ID!';

/** A game's own mutations go most often, and those that tend to be refused less. An account's only follow their specimens. */
function weightsOf({ system, simulation }, inFight) {
  const weightOf = (name) => {
    const { sent = 0, accepted = 0 } = simulation.report.mutations[name] ?? {};
    const ground = SPECIMENS[name].system ? 4 : payloadFieldsOf(name).entry ? 1 : 0;
    const timely = needsFight(name) ? (inFight ? 3 : 0) : 1;
    return (WEIGHTS[name] ?? 1) * ground * timely * (0.08 + ((accepted + 1) / (sent + 1)) ** 2);
  };
  return Object.fromEntries(inPlayIn(system).map((name) => [name, name === 'endEncounter' ? 0 : weightOf(name)]));
}

function invent(campaign, mutation) {
  const { chance, world, simulation } = campaign;
  const everyone = Object.keys(world.callers);
  const allowed = SPECIMENS[mutation].allowed.filter((who) => everyone.includes(who));
  const who = chance.percent(85) ? allowed[0] : chance.pick(chance.percent(80) ? allowed : everyone);
  const input = { ...simulation.inputs.invent(mutation, campaign), idempotencyKey: campaign.newKey() };
  return { client: world.callers[who], mutation, input };
}

async function sendNew(campaign, command) {
  const { client, mutation, input } = command;
  const { payload, error } = await campaign.send(client, mutation, input);
  if (payload && campaign.successes.push(command) > SUCCESSES_KEPT) campaign.successes.shift();
  const gone = error?.code === 'NOT_FOUND' || /archived|has ended/.test(error?.message);
  if (gone && client === campaign.world.gm) campaign.memory.forget(input[error.violations[0].field]);
}

async function sendStale(campaign, { client, mutation, input }) {
  const noun = /unless the (\w+)/.exec(inputTypeOf(mutation).getFields().expectedVersion.description)?.[1];
  const expectedVersion = (campaign.memory.records.get(input[`${noun}Id`])?.version ?? 1) - 1;
  const merge = campaign.chance.percent(50) ? {} : undefined;
  const { payload, error } = await campaign.send(client, mutation, { ...input, expectedVersion, merge });
  if (error?.code === 'VERSION_CONFLICT') campaign.count('stale commands refused');
  if (payload && !merge) campaign.fault(`${mutation} was accepted though stale`, JSON.stringify(input));
}

function nextMove(campaign, weights) {
  const { chance, successes } = campaign;
  const earlier = chance.percent(3) && chance.recent(successes);
  if (earlier) {
    campaign.count('commands repeated later');
    return campaign.send(earlier.client, earlier.mutation, earlier.input);
  }
  const command = invent(campaign, chance.weighted(weights));
  // The campaign has nothing of the kind that it would name.
  if (Object.values(command.input).includes(NO_ID) && chance.percent(95)) return nextMove(campaign, weights);
  const stale = 'expectedVersion' in inputTypeOf(command.mutation).getFields() && chance.percent(5);
  return stale ? sendStale(campaign, command) : sendNew(campaign, command);
}

/** Several at a time, some of them stale or sent before. */
export async function madeUpCommands(campaign, { bursts = 10, inFight = false } = {}) {
  const weights = weightsOf(campaign, inFight);
  for (let burst = 0; burst < bursts; burst++)
    await Promise.all(Array.from({ length: AT_ONCE }, () => nextMove(campaign, weights)));
}

/** With the SDK's whole selection. It throws if the campaign has strayed too far for it, even with a new Mirela. */
export async function sendSpecimen(campaign, mutation) {
  const { allowed, input } = SPECIMENS[mutation];
  const { world } = campaign;
  const send = async () => world.callers[allowed[0]][mutation](await input(world));
  return send().catch(() => campaign.replaceMirela().then(send));
}

/** Left to chance, most mutations would never be undone in a short run. */
export async function takeBack(campaign, { entry }) {
  const undo = ({ id }) => campaign.send(campaign.world.gm, 'undoEntry', { entryId: id });
  const undone = entry && (await undo(entry)).payload;
  if (undone && campaign.chance.percent(50)) await undo(undone.entry);
}

/** A specimen brings about what made-up commands seldom would, such as an auction, and they go on from there. */
export async function anySpecimen(campaign) {
  const { chance, system } = campaign;
  const mutation = chance.pick(inPlayIn(system));
  // A specimen takes much for granted, and may fail in any way where that is not so.
  const payload = await sendSpecimen(campaign, mutation).catch(() => null);
  if (payload && chance.percent(30)) await takeBack(campaign, payload);
  for (let count = 0; count < AT_ONCE; count++) await sendNew(campaign, invent(campaign, mutation));
  if (/Webhook|Notifier/.test(mutation)) {
    await madeUpCommands(campaign, { bursts: 3 });
    await stopDeliveries(campaign);
  }
}

/** Left running, they would double the cost of every later command. */
async function stopDeliveries(campaign) {
  for (const client of Object.values(campaign.world.callers).filter(({ token }) => token)) {
    const { webhooks, notifiers } = await client.request('{ webhooks { id } notifiers { id } }');
    for (const { id } of webhooks) await campaign.send(client, 'deleteWebhook', { webhookId: id });
    for (const { id } of notifiers) await campaign.send(client, 'deleteNotifier', { notifierId: id });
  }
}
