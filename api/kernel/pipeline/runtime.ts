import { PublicAddress } from '../host/public-address';
import { RecentCampaigns } from '../store/commands/recent-campaigns';
import type { Database } from '../store/connection/database';
import { CampaignQueue } from './campaign-queue';

/** The settings that reach commands and tasks. A feature adds its own with `declare module`. */
export interface FeatureSettings {
  operatorToken: string | null;
  /** Where people reach the server, without a slash at the end; null if that is where it listens. */
  publicUrl: string | null;
}

/** What every command needs of the process that runs it. */
export class Runtime {
  readonly queue = new CampaignQueue();
  readonly recent: RecentCampaigns;
  readonly address: PublicAddress;

  private readonly listeners: ((keys: readonly string[]) => void)[] = [];

  constructor(
    readonly database: Database,
    readonly settings: FeatureSettings,
  ) {
    this.recent = new RecentCampaigns(database);
    this.address = new PublicAddress(settings.publicUrl);
  }

  /** `keys` are the ids of the campaigns and principals that a command may have changed. */
  onCommit(listener: (keys: readonly string[]) => void): void {
    this.listeners.push(listener);
  }

  committed(...keys: string[]): void {
    for (const listener of this.listeners) listener(keys);
  }
}
