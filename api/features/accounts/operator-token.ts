import { OPERATOR, requireOperator } from '../../kernel/identity/caller';
import type { AccountCommand } from '../../kernel/pipeline/account-command';
import { PrincipalRow, TokenRow } from '../../kernel/store/tables/accounts';
import { addPrincipal, addToken, issueToken } from './credentials';

/** Makes the stored operator token. Unless it is to replace the old one, there is none (null) when one was made before. */
export const issueOperatorToken: AccountCommand<{ replace: boolean }, { tokenId: string } | null> = {
  name: 'issueOperatorToken',
  authorize: (caller) => requireOperator(caller).id,
  async run({ db }, { replace }) {
    const { manager } = db;
    const { id, kind, name } = OPERATOR;
    if (!(await manager.existsBy(PrincipalRow, { id }))) await addPrincipal(db, kind, name, { id });
    else if (!replace) return null;
    await manager.delete(TokenRow, { principalId: id });
    return { tokenId: await addToken(db, id, null) };
  },
  issue: async (db, result) => result && issueToken(db, result),
};
