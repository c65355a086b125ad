import type { GameEvent } from "./generated/types.ts";
export interface WebhookSubject { id: string; name: string; }
type OwnFields<Event> = Event extends { __typename: "PlainEvent"; } ? never : Omit<Event, Exclude<keyof GameEvent, "__typename">>;
export type WebhookEventDetail = OwnFields<GameEvent>;
export interface WebhookEvent { type: string; text: string; chatText: { discord: string; slack: string; }; actor: WebhookSubject | null; target: WebhookSubject | null; detail: WebhookEventDetail | null; }
export interface WebhookMessage { type: "journal.entry"; version: 1; timestamp: string; data: { campaign: WebhookSubject; entryId: string; sequence: number; command: string | null; author: WebhookSubject | null; via: WebhookSubject | null; undoes: number | null; events: WebhookEvent[]; }; }
export interface NotificationMessage { type: "member.turn" | "member.whisper" | "member.award"; version: 1; timestamp: string; data: { campaign: WebhookSubject; member: WebhookSubject & { externalIds: { provider: string; id: string; }[]; }; text: string; chatText: { discord: string; slack: string; }; private: boolean; decisions: { encounter: WebhookSubject; combatantId: string | null; character: WebhookSubject | null; }[]; entryId: string | null; }; }
export interface WebhookRequest { body: string | Uint8Array; headers: Pick<Headers, "get"> | Record<string, string | string[] | undefined>; secret: string; toleranceSeconds?: number; }
export declare class WebhookVerificationError extends Error { readonly name = "WebhookVerificationError"; }
export declare function verifyWebhook(request: WebhookRequest): WebhookMessage & { id: string; };
export declare function verifyNotification(request: WebhookRequest): NotificationMessage & { id: string; };
export {};
