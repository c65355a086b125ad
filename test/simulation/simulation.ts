import assert from 'node:assert/strict';
import { verifyRolls } from 'bamf-sdk';
import { playToTheEnd } from '../../sdk/examples/any-game';
import { CASTS } from '../support/any-game/casts';
import { downloaded } from '../support/exported-file';
import { MUTATIONS } from '../support/schema';
import { SPECIMENS } from '../support/specimens';
import { newWorld } from '../support/specimens/world';
import { newChance } from './chance';
import { Inputs, inputTypeOf, NO_ID } from './inputs';
import { Memory } from './memory';
import { LAST_ACTS, WEIGHTS } from './overrides';

const AT_ONCE = 3;
/** After this many refusals in a row, a campaign is taken to be stuck. */
const PATIENCE = 15;

const IN_PLAY = MUTATIONS.filter((name) => !LAST_ACTS.includes(name));
const systemOf = (mutation) => SPECIMENS[mutation].system ?? 'BAMF';

/** The shared mutations and those of one rule system, each as often as it is to be sent. */
function weightedFor(system) {
  const own = IN_PLAY.filter((name) => (SPECIMENS[name].system ?? system) === system);
  return own.flatMap((name) => Array(Math.ceil(((WEIGHTS[name] ?? 0) * own.length) / 50) || 1).fill(name));
}

/** Sends every mutation's specimen once, in a random order, with made-up, repeated and stale commands in between. */
export class Simulation {
  readonly faults = [];
  readonly tally = {
    invented: 0,
    accepted: 0,
    replayed: 0,
    conflicts: 0,
    undone: 0,
    rewound: 0,
    offersTaken: 0,
    rollsVerified: 0,
    campaignsImported: 0,
    charactersImported: 0,
  };
  private readonly chance;
  private readonly inputs;
  private keys = 0;
  private world;
  private weighted;
  private memory;
  private opening;
  private successes;
  private refusalsInARow;

  constructor(
    private readonly url,
    seed,
  ) {
    this.chance = newChance(seed);
    this.inputs = new Inputs(this.chance);
  }

  /** Told of every exchange with the server, those with which specimens prepare the ground too. */
  overhear({ query, variables }, { data, errors = [] }) {
    if (errors.some(({ extensions }) => extensions.code === 'INTERNAL_SERVER_ERROR'))
      this.faults.push(`INTERNAL_SERVER_ERROR from ${query.split(/[({]/)[0]} ${JSON.stringify(variables)}`);
    if (errors.length > 0 || !query.startsWith('mutation')) return;
    this.memory.learn(data);
    this.inputs.learn(Object.keys(data)[0], variables.input);
  }

  async run(commands) {
    // Deletion comes first, since it would take what had been played with it, unverified.
    const bySystem = this.chance.shuffled(MUTATIONS).toSorted((a, b) => systemOf(a).localeCompare(systemOf(b)));
    const order = new Set(['deleteCampaign', ...bySystem]);
    await this.open(systemOf('deleteCampaign'));
    for (const mutation of order) {
      if (systemOf(mutation) !== this.world.system) await this.moveOn(systemOf(mutation));
      if (LAST_ACTS.includes(mutation)) {
        await this.audit();
        await this.sendSpecimen(mutation);
        await this.open();
      } else await this.takeBack(await this.sendSpecimen(mutation));
      for (let sent = 0; sent < commands / order.size; sent += AT_ONCE) await this.burst(mutation);
    }
    for (const system of new Set(MUTATIONS.map(systemOf))) {
      await this.moveOn(system);
      await this.fight();
      await this.burst('undoEntry');
    }
    await this.audit();
  }

  /** By the client that knows no game. */
  private async fight() {
    const { chance, world } = this;
    const { gm, owner, campaignId, system } = world;
    const { encounter } = await gm.performText({ campaignId, text: await CASTS[system](world, owner, chance) });
    this.tally.offersTaken += (await playToTheEnd([owner, gm], encounter.id, chance.below)).length;
  }

  private async open(system = this.world.system) {
    this.weighted = weightedFor(system);
    [this.memory, this.successes, this.refusalsInARow] = [new Memory(), [], 0];
    this.world = await newWorld(this.url, system);
    this.memory.campaignId = this.world.campaignId;
    this.opening = this.memory.sequence;
  }

  private startOver() {
    return this.world.gm.rewindCampaign({ campaignId: this.world.campaignId, toSequence: this.opening });
  }

  private async moveOn(system = this.world.system) {
    await this.audit();
    await this.open(system);
  }

  private async audit() {
    const { gm, spectator, campaignId } = this.world;
    await gm.closePlaySession({ campaignId });
    this.tally.rollsVerified += (await verifyRolls(gm, { campaignId })).verified;
    await verifyRolls(spectator, { campaignId });
    await this.exportAndImport();
  }

  /** Whatever play has left must import, and export again as the same file. So must each character, into that copy. */
  private async exportAndImport() {
    const { gm, campaignId } = this.world;
    const file = await downloaded(gm, campaignId);
    const copy = (await gm.uploadCampaign({ file })).campaignId;
    assert.equal(await downloaded(gm, copy), file);
    this.tally.campaignsImported++;
    if ((await gm.campaign({ id: copy })).archived) return;
    for await (const { id } of gm.characters({ campaignId })) {
      await gm.uploadCharacter({ campaignId: copy, file: await downloaded(gm, id) });
      this.tally.charactersImported++;
    }
  }

  /** In the campaign as it is; failing that, as it began; and failing that, in a new one, where it must succeed. */
  private async sendSpecimen(mutation) {
    const { allowed, input } = SPECIMENS[mutation];
    const send = async () => this.world.callers[allowed[0]][mutation](await input(this.world));
    return send()
      .catch(() => this.startOver().then(send))
      .catch(() => this.moveOn().then(send));
  }

  /** Left to chance, most mutations would never be undone in a short run. */
  private async takeBack({ entry }) {
    const undo = ({ id }) => this.send({ who: 'gm', mutation: 'undoEntry', input: { entryId: id } });
    const undone = entry && (await undo(entry)).payload;
    if (undone && this.chance.percent(30)) await undo(undone.entry);
  }

  private async burst(latest) {
    const moves = [];
    while (moves.length < AT_ONCE) moves.push(await this.nextMove(latest));
    await Promise.all(moves.map((move) => move()));
    if (this.refusalsInARow >= PATIENCE) await this.moveOn();
  }

  private async nextMove(latest) {
    const { chance } = this;
    const earlier = chance.percent(10) && chance.recent(this.successes);
    if (earlier) return () => this.repeat(earlier);
    const mutation = IN_PLAY.includes(latest) && chance.percent(20) ? latest : chance.pick(this.weighted);
    const command = await this.invent(mutation);
    const stale = 'expectedVersion' in inputTypeOf(mutation).getFields() && chance.percent(15);
    return () => (stale ? this.sendStale(command) : this.sendNew(command));
  }

  private async invent(mutation) {
    const { chance, world } = this;
    const specimen = SPECIMENS[mutation];
    let input = this.inputs.invent(mutation, this.memory);
    // Where the campaign lacks something, such as a fight, the specimen knows how to bring it about.
    if (Object.values(input).includes(NO_ID) || chance.percent(10)) {
      try {
        input = await specimen.input(world);
      } catch {
        // The campaign has strayed too far for it. The made-up input will do, and now and then play starts over.
        if (chance.percent(25)) await this.startOver().catch(() => undefined);
      }
    }
    const everyone = Object.keys(world.callers);
    const allowed = specimen.allowed.filter((who) => everyone.includes(who));
    const who = chance.percent(50) ? allowed[0] : chance.pick(chance.percent(85) ? allowed : everyone);
    return { who, mutation, input: { ...input, idempotencyKey: `key ${this.keys++}` } };
  }

  private send({ who, mutation, input }) {
    return this.world.callers[who][mutation](input).then(
      (payload) => ({ payload }),
      (error) => {
        if (!error.violations?.length) throw error;
        if (error.code === 'NOT_FOUND' && who === 'gm') this.memory.forget(input[error.violations[0].field]);
        return { code: error.code };
      },
    );
  }

  private async sendNew(command) {
    const { payload } = await this.send(command);
    this.tally.invented++;
    this.refusalsInARow = payload ? 0 : this.refusalsInARow + 1;
    if (!payload) return;
    this.tally.accepted++;
    if (command.mutation === 'undoEntry') this.tally.undone++;
    if (command.mutation === 'rewindCampaign') this.tally.rewound++;
    // A command that found nothing to do has not used its key.
    if (!payload.replayed) this.successes.push({ command, entryId: payload.entry?.id });
  }

  /** It may be refused by now, as when its character has been hidden, but it may never happen again. */
  private async repeat({ command, entryId }) {
    const { payload } = await this.send(command);
    if (!payload) return;
    this.tally.replayed++;
    if (!payload.replayed || payload.entry?.id !== entryId)
      this.faults.push(`Happened twice: ${JSON.stringify(command)}`);
  }

  private async sendStale({ who, mutation, input }) {
    const noun = /unless the (\w+)/.exec(inputTypeOf(mutation).getFields().expectedVersion.description)?.[1];
    const expectedVersion = (this.memory.records.get(input[`${noun}Id`])?.version ?? 1) - 1;
    const command = { who, mutation, input: { ...input, expectedVersion } };
    const { payload, code } = await this.send(command);
    if (code === 'VERSION_CONFLICT') this.tally.conflicts++;
    if (payload) this.faults.push(`Accepted though stale: ${JSON.stringify(command)}`);
  }
}
