import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { PrincipalRow, TokenRow } from '../../kernel/store/tables/accounts';
import { MadeByToken } from '../../kernel/store/tables/made-by';

/** It belongs to the token that asked for it: a device has one at most, and revoking the device ends it. */
@Entity('sign_in_codes')
@ForeignKey(() => TokenRow, ['tokenId'], ['id'], { name: 'sign_in_codes_token', onDelete: 'CASCADE' })
export class SignInCodeRow {
  @PrimaryColumn('text', { name: 'token_id' }) tokenId!: string;
  /** Tells it from the device's earlier codes. */
  @Column('text') id!: string;
  @Index('sign_in_codes_by_hash', { unique: true }) @Column('text') hash!: string;
  @Column('timestamptz', { name: 'expires_at' }) expiresAt!: Date;
}

/** An unused code of a user's one set. */
@Entity('recovery_codes')
@ForeignKey(() => PrincipalRow, ['principalId'], ['id'], { name: 'recovery_codes_principal', onDelete: 'CASCADE' })
export class RecoveryCodeRow {
  @PrimaryColumn('text', { name: 'principal_id' }) principalId!: string;
  @Index('recovery_codes_by_hash', { unique: true }) @PrimaryColumn('text') hash!: string;
  /** Tells the set from the user's earlier ones. */
  @Column('text', { name: 'set_id' }) setId!: string;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
  @MadeByToken('recovery_codes_by_maker', { noun: 'recovery code' }) madeBy?: string | null;
}

/** It signs what the server hands out and takes back. None gives access by itself. */
@Entity('server_keys')
export class ServerKeyRow {
  @PrimaryColumn('text') purpose!: string;
  @Column('text') secret!: string;
}

/** A WebAuthn credential with which a user can sign in. */
@Entity('passkeys')
@ForeignKey(() => PrincipalRow, ['principalId'], ['id'], { name: 'passkeys_principal', onDelete: 'CASCADE' })
export class PasskeyRow {
  @PrimaryColumn('text') id!: string;
  @Index('passkeys_by_principal') @Column('text', { name: 'principal_id' }) principalId!: string;
  @Column('text') name!: string;
  /** In base64url, as is the key. */
  @Index('passkeys_by_credential', { unique: true }) @Column('text', { name: 'credential_id' }) credentialId!: string;
  @Column('text', { name: 'public_key' }) publicKey!: string;
  /** It may pass 2³¹. */
  @Column('double precision') counter!: number;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
  /** When the last challenge that it answered was made. It answers only later ones, so no answer works twice. */
  @Column('timestamptz', { name: 'last_used_at', nullable: true }) lastUsedAt!: Date | null;
  @MadeByToken('passkeys_by_maker', { noun: 'passkey', ofPrincipal: true }) madeBy?: string | null;
}
