export declare function newKey(): string;
export interface Prepared { variables: Record<string, unknown>; mutates: boolean; repeatable: boolean; mayEndAccess?: boolean; idempotencyKey: string | null; }
export declare function prepare(query: string, given: object): Prepared;
