import { useState } from 'react';
import { linkTo } from '../data/address';
import { Store, useStore } from '../data/store';
import { Action } from '../parts/action';
import { SharedLink } from '../parts/shared-link';
import type { SignedIn } from './account';

interface Link {
  /** The token that made it. The link ends with that, and with the next link that it makes. */
  maker: string;
  code: string;
  expiresAt: string;
  /** The account's tokens at the time. One more, and the link has been used. */
  tokenIds: string[];
}

const latest = new Store<Link | null>(null);

/** The link that this page last made, while it has time left. */
export function useSignInLink({ token }: SignedIn): Link | null {
  const [link, [now]] = [useStore(latest), useState(Date.now)];
  return link?.maker === token && Date.parse(link.expiresAt) > now ? link : null;
}

export function AnotherDevice({ me }: { me: SignedIn }) {
  const link = useSignInLink(me);
  async function make() {
    const tokenIds = (await me.client.tokens()).map(({ id }) => id);
    const { code, expiresAt } = await me.client.createSignInCode({});
    latest.set({ maker: me.token, code, expiresAt, tokenIds });
  }
  return (
    <div className="form">
      {link && (
        <>
          <SharedLink label="Sign-in link" link={linkTo({ code: link.code })} />
          <p className="muted">
            Or type <code>{link.code}</code> there. It works once, for ten minutes, while you stay signed in here.
          </p>
        </>
      )}
      <Action act={make}>{link ? 'Replace it with a new link' : 'Make a sign-in link'}</Action>
    </div>
  );
}
