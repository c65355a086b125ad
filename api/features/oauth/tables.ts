import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { PrincipalRow, TokenRow, type TokenScope } from '../../kernel/store/tables/accounts';

/** As RFC 7591 names them. */
export interface Registration {
  client_name: string;
  application_type: 'web' | 'native';
  redirect_uris: string[];
  grant_types: string[];
  response_types: 'code'[];
  token_endpoint_auth_method: 'none' | 'client_secret_basic' | 'client_secret_post';
}

/** An app that has registered itself. */
@Entity('app_clients')
export class AppClientRow {
  @PrimaryColumn('text') id!: string;
  @Column('jsonb') registration!: Registration;
  @Column('text', { name: 'secret_hash', nullable: true }) secretHash!: string | null;
  /** A hash of where it was registered from, until a user lets it in. */
  @Index('app_clients_by_network', { where: 'network IS NOT NULL' })
  @Column('text', { nullable: true })
  network!: string | null;
  /** It is kept beyond this for as long as it has a grant. */
  @Column('timestamptz', { name: 'expires_at' }) expiresAt!: Date;
}

/** What a user has allowed one app. It ends with its access token, however that is revoked, so it needs no `madeBy`. */
@Entity('app_grants')
@ForeignKey(() => PrincipalRow, ['principalId'], ['id'], { name: 'app_grants_principal', onDelete: 'CASCADE' })
@ForeignKey(() => AppClientRow, ['clientId'], ['id'], { name: 'app_grants_client' })
@ForeignKey(() => TokenRow, ['tokenId'], ['id'], { name: 'app_grants_token', onDelete: 'CASCADE' })
export class AppGrantRow {
  @PrimaryColumn('text') id!: string;
  @Index('app_grants_by_principal') @Column('text', { name: 'principal_id' }) principalId!: string;
  @Index('app_grants_by_client') @Column('text', { name: 'client_id' }) clientId!: string;
  /** Its one access token, which each refresh replaces. Null only inside the transaction that does so. */
  @Index('app_grants_by_token', { unique: true })
  @Column('text', { name: 'token_id', nullable: true })
  tokenId!: string | null;
  @Column('text', { array: true }) scopes!: TokenScope[];
  /** Null for every campaign of its user's. */
  @Column('text', { name: 'campaign_ids', array: true, nullable: true }) campaignIds!: string[] | null;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
}

/** A request under way, a code or a refresh token, as oidc-provider describes it. */
@Entity('oauth_states')
@ForeignKey(() => AppGrantRow, ['grantId'], ['id'], { name: 'oauth_states_grant', onDelete: 'CASCADE' })
export class OAuthStateRow {
  @PrimaryColumn('text') kind!: string;
  @PrimaryColumn('text') hash!: string;
  /** JSON, kept as text: `jsonb` cannot hold every string that a client may send. */
  @Column('text') payload!: string;
  @Index('oauth_states_by_grant') @Column('text', { name: 'grant_id', nullable: true }) grantId!: string | null;
  @Index('oauth_states_by_user_code', { where: 'user_code_hash IS NOT NULL' })
  @Column('text', { name: 'user_code_hash', nullable: true })
  userCodeHash!: string | null;
  /** A hash of where a stranger's request came from. */
  @Index('oauth_states_by_network', { where: 'network IS NOT NULL' })
  @Column('text', { nullable: true })
  network!: string | null;
  @Column('boolean') consumed!: boolean;
  @Index('oauth_states_by_expiry') @Column('timestamptz', { name: 'expires_at' }) expiresAt!: Date;
}
