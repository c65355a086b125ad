import { ACCESS } from './access';
import { BAMF } from './bamf';
import { BAMF_COMBAT } from './bamf-combat';
import { PORTABLE } from './portable';
import { BAMF_ABILITIES } from './bamf-abilities';
import { BAMF_ADVANCEMENT } from './bamf-advancement';
import { BAMF_CREATION } from './bamf-creation';
import { BAMF_ITEMS } from './bamf-items';
import { CHAOS_EARTH } from './chaos-earth';
import { BATTLE_DICE } from './battle-dice';
import { DEVICE_CODES } from './device-codes';
import { DRAFTS } from './drafts';
import { BAMF_INTEGRATIONS, INTEGRATIONS } from './integrations';
import { NOTIFIERS } from './notifiers';
import { POSTS } from './posts';
import { PREPARING } from './preparing';
import { RECORDS } from './records';
import { RECRUITING } from './recruiting';
import { ROLL_TABLES } from './roll-tables';
import { TACTICS } from './tactics';
import { TRUST } from './trust';
import { inSystem } from './world';
import { WEBHOOKS } from './webhooks';

/**
 * For every mutation of the schema: who of a world's callers may send it, and an input that succeeds there. The tests
 * that must cover every mutation run on these, and fail when one is missing. An input that uses a seat other than `gm` or
 * `owner` names it in `needs`.
 */
export const SPECIMENS = {
  ...ACCESS,
  ...DEVICE_CODES,
  ...INTEGRATIONS,
  ...RECORDS,
  ...DRAFTS,
  ...TACTICS,
  ...TRUST,
  ...POSTS,
  ...ROLL_TABLES,
  ...RECRUITING,
  ...PORTABLE,
  ...PREPARING,
  ...WEBHOOKS,
  ...NOTIFIERS,
  ...inSystem('BATTLE_DICE', BATTLE_DICE),
  ...inSystem('BAMF', {
    ...BAMF,
    ...BAMF_COMBAT,
    ...BAMF_ABILITIES,
    ...BAMF_ADVANCEMENT,
    ...BAMF_CREATION,
    ...BAMF_ITEMS,
    ...BAMF_INTEGRATIONS,
  }),
  ...inSystem('CHAOS_EARTH', CHAOS_EARTH),
};
