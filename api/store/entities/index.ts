import { PrincipalRow, ReceiptRow, TokenRow } from './accounts';
import { ApplicationRow } from './applications';
import { CampaignRow, InviteRow, MemberRow, PlaySessionRow } from './campaigns';
import { RecoveryCodeRow, SignInCodeRow } from './device-codes';
import { EntryRow, LedgerRow, RecordRow, RevisionRow } from './journal';
import { DeliveryRow, LaneRow, WebhookRow } from './webhooks';
import { ExternalIdRow, LinkCodeRow } from './links';

/** Each after those that it refers to. */
export const ENTITIES = [
  PrincipalRow,
  TokenRow,
  SignInCodeRow,
  RecoveryCodeRow,
  ReceiptRow,
  CampaignRow,
  MemberRow,
  InviteRow,
  ApplicationRow,
  ExternalIdRow,
  LinkCodeRow,
  PlaySessionRow,
  RecordRow,
  RevisionRow,
  EntryRow,
  LedgerRow,
  WebhookRow,
  LaneRow,
  DeliveryRow,
];
