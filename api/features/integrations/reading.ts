import { requireBearer, requireBearerOrLimited } from '../../kernel/identity/caller';
import type { CampaignView } from '../../kernel/reading/campaign-view';
import { isGameMasterInPerson } from '../../kernel/reading/people';
import type { Reader } from '../../kernel/reading/reader';
import { findCharacter, type SeenCharacter } from '../../kernel/reading/records/characters';
import { PrincipalRow, TokenRow } from '../../kernel/store/tables/accounts';
import { MemberRow } from '../../kernel/store/tables/campaigns';
import { tokensOf } from '../accounts/reading';
import { findActiveCharacters } from './look-ups';
import { ExternalIdRow } from './tables';

export const ownIntegrations = ({ db, caller }: Reader): Promise<PrincipalRow[]> =>
  db.manager.find(PrincipalRow, { where: { ownerId: requireBearer(caller).id }, order: { createdAt: 'ASC' } });

/** An integration sees its own; a person sees their own, and a game master all. `memberId` null: the campaign's. */
export async function externalIdsOf(view: CampaignView, memberId: string | null): Promise<ExternalIdRow[]> {
  const { kind, id, asTable, limits } = requireBearerOrLimited(view.reader.caller);
  const mayRead = kind === 'INTEGRATION' ? !asTable : view.sight.gameMaster || memberId === view.seat.id;
  if (!mayRead || limits) return [];
  return view.reader.db.manager.find(ExternalIdRow, {
    where: {
      campaignId: view.id,
      ...(memberId === null ? { kind: 'CAMPAIGN' } : { memberId }),
      ...(kind === 'INTEGRATION' && { principalId: id }),
    },
    order: { provider: 'ASC', externalId: 'ASC' },
  });
}

export async function activeCharacterOf(view: CampaignView, { id }: MemberRow): Promise<SeenCharacter | null> {
  const [character] = await findActiveCharacters(view.reader.db, [{ campaignId: view.id, id }]);
  return character ? findCharacter(view, character) : null;
}

/** Null unless the member is an integration of this campaign and the viewer is a game master. */
export async function integrationTokens(view: CampaignView, { principalId }: MemberRow): Promise<TokenRow[] | null> {
  if (!isGameMasterInPerson(view) || principalId === null) return null;
  const managed = await view.reader.db.manager.existsBy(PrincipalRow, {
    id: principalId,
    homeCampaignId: view.id,
  });
  return managed ? tokensOf(view.reader, principalId) : null;
}
