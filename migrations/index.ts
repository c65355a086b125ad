import { Foundation1798156800000 } from './1798156800000-foundation';
import { OwnersAndApplicants1798761600000 } from './1798761600000-owners-and-applicants';
import { SearchNames1798770000000 } from './1798770000000-search-names';
import { SeedEpochs1798848000000 } from './1798848000000-seed-epochs';
import { EpochVersions1798934400000 } from './1798934400000-epoch-versions';
import { TokenMakers1799020800000 } from './1799020800000-token-makers';
import { GameTime1799107200000 } from './1799107200000-game-time';
import { SearchIndex1799193600000 } from './1799193600000-search-index';
import { LimitedTokens1799756900000 } from './1799756900000-limited-tokens';
import { Apps1799757000000 } from './1799757000000-apps';
import { NewcomersAndAddresses1799757400000 } from './1799757400000-newcomers-and-addresses';
import { InviteTokens1799757600000 } from './1799757600000-invite-tokens';
import { Notifiers1799758000000 } from './1799758000000-notifiers';
import { Passkeys1799758500000 } from './1799758500000-passkeys';
import { LiveIndexes1799759900000 } from './1799759900000-live-indexes';
import { Patches1799760000000 } from './1799760000000-patches';
import { FightEnds1799760100000 } from './1799760100000-fight-ends';
import { UnlistedCampaigns1799761000000 } from './1799761000000-unlisted-campaigns';

/** Oldest first. A released migration is never edited. */
export const MIGRATIONS = [
  Foundation1798156800000,
  OwnersAndApplicants1798761600000,
  SearchNames1798770000000,
  SeedEpochs1798848000000,
  EpochVersions1798934400000,
  TokenMakers1799020800000,
  GameTime1799107200000,
  SearchIndex1799193600000,
  LimitedTokens1799756900000,
  Apps1799757000000,
  NewcomersAndAddresses1799757400000,
  InviteTokens1799757600000,
  Notifiers1799758000000,
  Passkeys1799758500000,
  LiveIndexes1799759900000,
  Patches1799760000000,
  FightEnds1799760100000,
  UnlistedCampaigns1799761000000,
];
