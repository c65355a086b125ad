/** Whose work a request is. */
export interface Account {
  /** The same for all requests of one caller. */
  key: string;
  /** Counts the request as so many more against the rate. */
  charge(requests: number): void;
  /** Whether the caller has hung up. */
  isAbandoned(): boolean;
  /** Drops the connection that waits for the reply. */
  hangUp(): void;
  /** Calls back once the reply has left the process, or never will. */
  whenSent(callback: () => void): void;
}

/** For work that no caller has asked for. */
export const NO_ACCOUNT: Account = {
  key: '',
  charge: () => undefined,
  isAbandoned: () => false,
  hangUp: () => undefined,
  whenSent: (callback) => callback(),
};
