import { UnauthenticatedError } from './errors.ts';

/** Where a client gets a token that changes, such as an `OAuthSession`. */
export interface TokenSource {
  /** One that should work now. `refused` is one that the server has just turned down. */
  token(refused?: string): Promise<string>;
  readonly lastToken: string | undefined;
}

interface Credentials {
  token?: string | undefined;
  session?: TokenSource | undefined;
}

export const sessionOf = ({ token, session }: Credentials) => (token === undefined ? session : undefined);

/** Sends with the client's token, and once more if its session has a newer one. */
export async function withToken<Result>(
  credentials: Credentials,
  send: (token: string | undefined) => Promise<Result>,
): Promise<Result> {
  const session = sessionOf(credentials);
  if (!session) return send(credentials.token);
  const token = await session.token();
  try {
    return await send(token);
  } catch (error) {
    if (error instanceof UnauthenticatedError) return send(await session.token(token));
    throw error;
  }
}
