import { setTimeout } from 'node:timers/promises';
import { MUTATIONS } from '../support/schema';
import { audit } from './audit';
import { Campaign, ifRefused } from './campaign';
import { newChance } from './chance';
import { Inputs } from './inputs';
import { anySpecimen, madeUpCommands, sendSpecimen, systemOf, takeBack } from './made-up';
import { fight, offeredActions } from './offered';
import { COSTLY, LAST_ACTS } from './overrides';
import { accessEndsAtOnce, otherReads, rewindRestores, sheetsAgree, syncCatchesUp, writesAddUp } from './probes';

const SYSTEMS = [...new Set(MUTATIONS.map(systemOf))];
const COMMANDS_A_CAMPAIGN = 2500;

/** Each with how often it is played, against the others. */
const SCENES = new Map([
  [sheetsAgree, 6],
  [syncCatchesUp, 3],
  [writesAddUp, 3],
  [accessEndsAtOnce, 2],
  [rewindRestores, 3],
  [anySpecimen, 20],
  [madeUpCommands, 40],
  [offeredActions, 30],
  [fight, 8],
  [otherReads, 5],
]);
const DRAWN_SCENES = [...SCENES].flatMap(([scene, weight]) => Array(weight).fill(scene));

/** Plays campaigns on a deployment in batches. Each batch is checked and then deleted, so a run of any length stays small. */
export class Simulation {
  readonly inputs = new Inputs();
  /** By id, every campaign that is yet to be deleted. */
  readonly campaignNames = new Map();
  /** Once this is set, a batch plays no more, and goes on to its checks. */
  stopping = false;
  private readonly chance;
  private readonly opened = [];
  private campaigns = 0;
  private until = 0;

  constructor(
    readonly deployment,
    readonly report,
    private readonly seed,
  ) {
    this.chance = newChance(seed);
  }

  get isPlaying() {
    return !this.stopping && this.report.sent < this.until;
  }

  /** Sends and undoes each mutation's specimen. That gives the made-up commands their patterns. */
  async tour() {
    const order = this.chance.shuffled(MUTATIONS.filter((name) => !LAST_ACTS.includes(name)));
    // The costly go first, while the campaign is small.
    order.sort((a, b) => Number(COSTLY.includes(b)) - Number(COSTLY.includes(a)));
    await Promise.all(
      SYSTEMS.map((system) =>
        this.tourOf(
          system,
          order.filter((name) => systemOf(name) === system),
        ),
      ),
    );
    for (const mutation of LAST_ACTS) {
      const campaign = await this.open(systemOf(mutation));
      await sendSpecimen(campaign, mutation);
    }
  }

  /** Plays several campaigns of every game at once, until so many commands have been sent in all. Each of `strikes` falls at a seeded moment. */
  async batch(until, strikes = []) {
    this.until = until;
    const striking = this.strike(strikes, this.report.sent, until);
    const tables = Math.ceil((until - this.report.sent) / (SYSTEMS.length * COMMANDS_A_CAMPAIGN));
    const playing = SYSTEMS.flatMap((system) =>
      Array.from({ length: tables }, (_, table) => this.play(system, table === 0)),
    );
    await Promise.all([striking, ...playing]);
    await this.deployment.verify();
    await this.deleteCampaigns();
    this.deployment.readLogs();
  }

  private async open(system) {
    const campaign = await Campaign.open(this, system, `${this.seed}.${this.campaigns++}`);
    this.campaignNames.set(campaign.world.campaignId, 'The Glass Coast');
    this.opened.push(campaign);
    return campaign;
  }

  /** Where play has strayed too far for a specimen it goes on in a new campaign, and there it must succeed. */
  private async tourOf(system, mutations) {
    let campaign = await this.open(system);
    for (const mutation of mutations) {
      const payload = await sendSpecimen(campaign, mutation).catch(async () => {
        await audit(campaign);
        campaign = await this.open(system);
        return sendSpecimen(campaign, mutation);
      });
      await takeBack(campaign, payload);
    }
    await audit(campaign);
  }

  /** Exports are a third of a campaign's cost, so only one table of each game has them. */
  private async play(system, exported) {
    do {
      const campaign = await this.open(system).catch((error) => {
        this.report.fault(`A campaign could not be opened: ${error.message}`, error.stack);
        return this.open(system);
      });
      // So that even the shortest run has every scene in every game.
      const opening = [...SCENES.keys()];
      while (opening.length > 0 || this.isPlaying)
        if (!(await this.playScene(campaign, opening.shift() ?? campaign.chance.pick(DRAWN_SCENES)))) break;
      await audit(campaign, exported);
    } while (this.isPlaying);
  }

  /** False if the campaign can be played no further. */
  private async playScene(campaign, scene) {
    try {
      await scene(campaign).catch((error) => ifRefused(error) ?? campaign.replaceMirela());
      return true;
    } catch (error) {
      if (!error.violations) campaign.fault(`${scene.name}: ${error.message}`, error.stack);
      this.report.count('campaigns given up');
      return false;
    }
  }

  private async strike(strikes, from, until) {
    const moments = strikes.map(() => from + this.chance.below(until - from)).sort((a, b) => a - b);
    for (const [place, { name, strike }] of this.chance.shuffled(strikes).entries()) {
      while (!this.stopping && this.report.sent < moments[place]) await setTimeout(20);
      if (this.stopping) return;
      await strike(this.chance);
      this.report.count(name);
    }
  }

  private async deleteCampaigns() {
    const opened = this.opened.splice(0);
    // An undo may have changed a name.
    for (const { world } of opened) {
      const found = await world.gm.campaign({ id: world.campaignId }).catch(ifRefused);
      if (found) this.campaignNames.set(found.id, found.name);
    }
    for (const [campaignId, name] of this.campaignNames) {
      const { error } = await opened[0].send(opened[0].world.operator, 'deleteCampaign', { campaignId, name });
      if (error && error.code !== 'NOT_FOUND') this.report.fault(`deleteCampaign: ${error.message}`, campaignId);
    }
    this.campaignNames.clear();
    for (const campaign of opened) campaign.close();
  }
}
