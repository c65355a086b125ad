import { GAME_MASTERS, PLAYERS } from '../../access/permission';
import type { ScoreChoice } from '../../rules/bamf/character/choices';
import { approveCharacter, createCharacter, type Making } from '../../rules/bamf/character/creation';
import { type Override, overrideSheet } from '../../rules/bamf/character/override';
import type { Changes } from '../../rules/bamf/creation/changes';
import { type DraftChanges, updateDraft } from '../../rules/bamf/creation/draft';
import type { Profile } from '../../rules/bamf/creation/origins';
import { rateCharacter } from '../../rules/bamf/creation/peer-rating';
import { updateProfile } from '../../rules/bamf/creation/profile';
import { claimCharacter, offerCharacter, withdrawOffer } from '../../rules/bamf/creation/ready-made';
import { rollDraftScores } from '../../rules/bamf/creation/rolling';
import { bamf } from '../../rules/bamf/system';
import type { Bamf, BamfCharacter } from '../../rules/bamf/types';
import { knowsOf } from '../../rules/core/sight';
import { listRecords } from '../../store/lists';
import { asItsPlayer, identityOf, type NewCharacter, type OfCharacter } from '../characters';
import { atCampaign, atCharacter } from '../pipeline/aim';
import { command } from '../pipeline/command';
import type { Table } from '../pipeline/table';

interface ItemRemovals {
  removeItemIds?: string[] | null;
}

const itemsToRemove = (table: Table, { removeItemIds }: ItemRemovals) =>
  removeItemIds?.map((id, index) => table.localId('item', id, `removeItemIds.${index}`));

const byGameMaster = { system: bamf, allow: GAME_MASTERS, aim: atCharacter };
const byAnyPlayer = { system: bamf, allow: PLAYERS, aim: atCharacter };

export const createBamfCharacter = command<NewCharacter & Making>()({
  name: 'createBamfCharacter',
  system: bamf,
  allow: PLAYERS,
  aim: atCampaign,
  run: async (table, input) => ({ made: createCharacter(table.scene, await identityOf(table, input), input).id }),
});

export const updateBamfDraft = command<OfCharacter & DraftChanges & ItemRemovals>()({
  name: 'updateBamfDraft',
  system: bamf,
  ...asItsPlayer,
  run(table, input) {
    updateDraft(table.scene, table.character(input), { ...input, removeItems: itemsToRemove(table, input) });
  },
});

/** Archived ones too. */
async function callersCharacters(table: Table<Bamf>): Promise<BamfCharacter[]> {
  const { session, campaignId, seat, scene } = table;
  const whole = { beyond: null, backward: false, limit: 2 ** 31 - 1 };
  const records = await listRecords(session, campaignId, 'character', { archived: null, player: seat.id }, whole);
  table.keep(records);
  return records.filter(({ id }) => knowsOf(scene.sight, id)).map(({ id }) => scene.get('character', id));
}

export const rollBamfScores = command<OfCharacter & { again?: boolean | null }>()({
  name: 'rollBamfScores',
  system: bamf,
  ...asItsPlayer,
  async run(table, input) {
    if (input.again) table.requireGameMaster('again', 'roll scores again');
    rollDraftScores(table.scene, table.character(input), await callersCharacters(table), input.again ?? false);
  },
});

export const rateBamfCharacter = command<OfCharacter & { ratings: ScoreChoice[] }>()({
  name: 'rateBamfCharacter',
  ...byAnyPlayer,
  run(table, input) {
    rateCharacter(table.scene, table.character(input), table.seat.id, input.ratings);
  },
});

export const approveBamfCharacter = command<OfCharacter & { allowFaults?: boolean | null }>()({
  name: 'approveBamfCharacter',
  ...byGameMaster,
  run(table, input) {
    approveCharacter(table.scene, table.character(input), input.allowFaults ?? false);
  },
});

export const updateBamfProfile = command<OfCharacter & { profile: Changes<Profile> }>()({
  name: 'updateBamfProfile',
  system: bamf,
  ...asItsPlayer,
  run(table, input) {
    updateProfile(table.scene, table.character(input), input.profile);
  },
});

export const offerBamfCharacter = command<OfCharacter>()({
  name: 'offerBamfCharacter',
  ...byGameMaster,
  run(table, input) {
    offerCharacter(table.scene, table.character(input));
  },
});

export const withdrawBamfOffer = command<OfCharacter>()({
  name: 'withdrawBamfOffer',
  ...byGameMaster,
  run(table, input) {
    withdrawOffer(table.scene, table.character(input));
  },
});

export const claimBamfCharacter = command<OfCharacter>()({
  name: 'claimBamfCharacter',
  ...byAnyPlayer,
  run(table, input) {
    claimCharacter(table.scene, table.character(input), table.seat.id);
  },
});

export const overrideBamfSheet = command<OfCharacter & Override & ItemRemovals>()({
  name: 'overrideBamfSheet',
  ...byGameMaster,
  run(table, input) {
    overrideSheet(table.scene, table.character(input), { ...input, removeItems: itemsToRemove(table, input) });
  },
});
