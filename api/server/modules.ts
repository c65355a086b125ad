import campaign from '../../schema/campaign-export.schema.json';
import character from '../../schema/character-export.schema.json';
import pack from '../../schema/pack-export.schema.json';
import { accounts } from '../features/accounts';
import { actions } from '../features/actions';
import { attendance } from '../features/attendance';
import { backups } from '../features/backups';
import { bestiary } from '../features/bestiary';
import { campaigns } from '../features/campaigns';
import { characters } from '../features/characters';
import { chatText } from '../features/chat-text';
import { deletion } from '../features/deletion';
import { dice } from '../features/dice';
import { encounters } from '../features/encounters';
import { gear } from '../features/gear';
import { integrations } from '../features/integrations';
import { journal } from '../features/journal';
import { ledger } from '../features/ledger';
import { live } from '../features/live';
import { mcp } from '../features/mcp';
import { members } from '../features/members';
import { nodes } from '../features/nodes';
import { notes } from '../features/notes';
import { notifications } from '../features/notifications';
import { oauth } from '../features/oauth';
import { packs } from '../features/packs';
import { posts } from '../features/posts';
import { preparedEncounters } from '../features/prepared-encounters';
import { recruiting } from '../features/recruiting';
import { rollTables } from '../features/roll-tables';
import { search } from '../features/search';
import { secrets } from '../features/secrets';
import { tactics } from '../features/tactics';
import { transfer } from '../features/transfer';
import { undo } from '../features/undo';
import { verify } from '../features/verify';
import { webhooks } from '../features/webhooks';
import { bamfGame } from '../games/bamf';
import { battleDiceGame } from '../games/battle-dice';
import { chaosEarthGame } from '../games/chaos-earth';
import type { Modules } from '../kernel/modules';

/** The one list of what this server is made of. `bamf --help` follows its order. */
export const MODULES: Modules = {
  games: [bamfGame, battleDiceGame, chaosEarthGame],
  features: [
    verify,
    backups,
    accounts,
    oauth,
    members,
    integrations,
    attendance,
    transfer,
    campaigns,
    deletion,
    journal,
    ledger,
    notes,
    characters,
    gear,
    encounters,
    tactics,
    bestiary,
    preparedEncounters,
    packs,
    dice,
    rollTables,
    undo,
    secrets,
    live,
    actions,
    posts,
    search,
    chatText,
    recruiting,
    nodes,
    mcp,
    webhooks,
    notifications,
  ],
  exportSchemas: { campaign, character, pack },
};
