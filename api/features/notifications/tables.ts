import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The key by which push services know this server (RFC 8292). There is one at most; a new one would void every subscription. */
@Entity('push_key')
export class PushKeyRow {
  @PrimaryColumn('integer') id!: 1;
  @Column('text', { name: 'public_key' }) publicKey!: string;
  @Column('text', { name: 'private_key' }) privateKey!: string;
}
