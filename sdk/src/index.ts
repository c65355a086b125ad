export { bamfActionOf } from './bamf-action.ts';
export { type DiscordMessage, discordMessages, type SlackMessage, slackMessages } from './chat-messages.ts';
export { BamfClient } from './client.ts';
export { Connection } from './connection.ts';
export {
  BadUserInputError,
  BamfError,
  ConnectionError,
  errorFrom,
  ForbiddenError,
  IdempotencyKeyReusedError,
  InternalServerError,
  LimitExceededError,
  NotFoundError,
  RateLimitedError,
  ReplyTooLargeError,
  type ReportedError,
  RuleViolationError,
  TimeoutError,
  UnauthenticatedError,
  UnavailableError,
  VersionConflictError,
  type Violation,
} from './errors.ts';
export { escapeForChat } from './generated/chat-text.ts';
export type * from './generated/types.ts';
export { LiveConnection } from './live/live-connection.ts';
export type { WebSocketClass } from './live/socket.ts';
export type { Subscription } from './live/subscription.ts';
export { OAuthError } from './oauth/endpoints.ts';
export type { SignInCrypto } from './oauth/pkce.ts';
export { type DevicePrompt, OAuthSession, type SessionOptions } from './oauth/session.ts';
export {
  type AppliedEdit,
  type Edit,
  type FlushReport,
  type InputOf,
  type MutationName,
  OfflineQueue,
  type PayloadOf,
  type QueueOptions,
  type RejectedEdit,
} from './offline/queue.ts';
export { type KeyValueStorage, memoryStorage } from './offline/storage.ts';
export type { Operation, TypedDocument } from './operation.ts';
export type { ClientOptions, RequestOptions, Retry, RetryOptions, SubscribeOptions } from './options.ts';
export type { Pages } from './pages.ts';
export { persistedQueries } from './persisted-queries.ts';
export { refs } from './references.ts';
export type { TokenSource } from './token-source.ts';
export type {
  ExportedFile,
  TransferOptions,
  UploadCampaignInput,
  UploadCharacterInput,
  UploadPackInput,
} from './transfer.ts';
export type { Transport } from './transport.ts';
export { facesFromSeed } from './dice/seeds.ts';
export {
  auditRolls,
  type AuditOptions,
  type RollAudit,
  type RollTally,
  RollVerificationError,
  type Sighting,
  type VerifyOptions,
  verifyRolls,
} from './verify-rolls.ts';
export {
  type NotificationMessage,
  verifyNotification,
  verifyWebhook,
  type WebhookEvent,
  type WebhookEventDetail,
  type WebhookMessage,
  type WebhookRequest,
  type WebhookSubject,
  WebhookVerificationError,
} from './webhooks.ts';
