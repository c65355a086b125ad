import { BamfError } from 'bamf-sdk';
import { MIRELAS, newWorld } from '../support/specimens/world';
import { mutate, transports } from '../support/table';
import { Acknowledgements } from './acknowledgements';
import { newChance } from './chance';
import { Courier, payloadFieldsOf } from './courier';
import { Memory } from './memory';
import { COSTLY } from './overrides';

const BRIEFLY = {
  campaign: 'campaign { id name }',
  character: 'character { id version }',
  encounter: 'encounter { id version ended awaiting { character { id player { id } } } }',
  note: 'note { id version }',
  post: 'post { id version }',
};

/** The SDK's own selections cost several times as much as the command. */
const briefSelection = (mutation) =>
  Object.keys(payloadFieldsOf(mutation))
    .flatMap((field) => BRIEFLY[field] ?? [])
    .join(' ');

/** For a `catch`: a refusal is part of play, and anything else is not. */
export function ifRefused(error) {
  if (!(error instanceof BamfError)) throw error;
  return null;
}

/** One campaign of a run, with its clients and all that they have been told. */
export class Campaign {
  readonly memory = new Memory();
  /** Sheets as they were read, each with the campaign's sequence then. */
  readonly snapshots = [];
  /** The latest commands that were accepted. */
  readonly successes = [];
  /** What a player's app has synced. */
  playersCopy;
  sent = 0;
  world;
  chance;
  acknowledgements;
  private courier;
  private keys = 0;

  private constructor(
    readonly simulation,
    readonly system,
    readonly seed,
  ) {}

  static async open(simulation, system, seed) {
    const campaign = new Campaign(simulation, system, seed);
    const { deployment, report } = simulation;
    const fault = (what, details) => campaign.fault(what, details);
    const reporting = { fault, count: (what) => report.count(what) };
    campaign.chance = newChance(seed);
    campaign.acknowledgements = new Acknowledgements(fault);
    campaign.courier = new Courier(deployment, newChance(`${seed} courier`), reporting, (sent) => campaign.note(sent));
    const url = `${deployment.url}#${seed}`;
    transports.set(url, campaign.courier.transport());
    campaign.world = await newWorld(url, system);
    return campaign;
  }

  close() {
    transports.delete(this.world.url);
  }

  fault(what, details) {
    this.simulation.report.fault(what, `In the ${this.system} campaign of seed ${this.seed}. ${details}`);
  }

  count(what, more = 1) {
    this.simulation.report.count(what, more);
  }

  /** The same caller once for each replica, held to that one. */
  atEachReplica(client) {
    const { replicas } = this.simulation.deployment;
    return replicas.map((_, replica) => client.withOptions({ transport: this.courier.transport(replica) }));
  }

  newKey() {
    return `${this.seed} ${this.keys++}`;
  }

  /** Gives the `payload`, or the `error` that refused it. */
  send(client, mutation, input) {
    return mutate(client, mutation, { idempotencyKey: this.newKey(), ...input }, briefSelection(mutation)).then(
      (payload) => ({ payload }),
      (error) => ifRefused(error) ?? { error },
    );
  }

  /** Play has left the specimens' Mirela dead, hidden or otherwise engaged, so they get another. */
  async replaceMirela() {
    const { world } = this;
    if ((await world.gm.campaign({ id: world.campaignId })).archived)
      await this.send(world.gm, 'restoreCampaign', { campaignId: world.campaignId });
    await this.send(world.gm, 'archiveCharacter', { characterId: world.characterId });
    this.memory.forget(world.characterId);
    const mirela = await MIRELAS[this.system](world, world.owner);
    Object.assign(world, { mirela, characterId: mirela.id });
  }

  private note(command) {
    const { mutation, input, replies } = command;
    const { report, inputs, campaignNames } = this.simulation;
    const { payload } = replies.find((reply) => reply.payload) ?? {};
    this.sent++;
    report.command(this.system, mutation, Boolean(payload));
    if (payload?.campaign?.name) campaignNames.set(payload.campaign.id, payload.campaign.name);
    if (mutation === 'createCampaign') this.memory.campaignId ??= payload?.campaign.id;
    // Some specimens prepare their ground in another campaign.
    if (payload?.entry && !payload.entry.id.startsWith(this.memory.campaignId.replace('campaign', 'entry'))) return;
    this.acknowledgements.note(command);
    if (!payload) return;
    this.memory.learn(payload);
    if (!COSTLY.includes(mutation) && !input.expectedVersion) inputs.learn(mutation, input);
  }
}
