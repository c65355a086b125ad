import { PrincipalRow, ReceiptRow, TokenRow } from './accounts';
import { CampaignRow, MemberRow, PlaySessionRow } from './campaigns';
import { EntryRow, LedgerRow, RecordRow, RevisionRow } from './journal';

/** Each after those that it refers to. */
export const KERNEL_TABLES = [
  PrincipalRow,
  TokenRow,
  ReceiptRow,
  CampaignRow,
  MemberRow,
  PlaySessionRow,
  RecordRow,
  RevisionRow,
  EntryRow,
  LedgerRow,
];
