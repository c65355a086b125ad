export const kindOfId = (value) =>
  typeof value === 'string' ? /^([a-z]+)_[0-9a-z]{16,}$/.exec(value)?.[1] : undefined;

export const singular = (field) => field.replace(/ies$/, 'y').replace(/s$/, '');

/** Values by what they may be used as: an id under its kind, and anything else under the name of its field. */
export class Pools {
  private readonly pools = new Map();

  get(name) {
    return [...(this.pools.get(name) ?? [])];
  }

  add(name, value) {
    const pool = this.pools.get(name) ?? new Set();
    pool.delete(value);
    this.pools.set(name, pool.add(value));
  }

  remove(name, value) {
    this.pools.get(name)?.delete(value);
  }

  /** Takes in every value of an input or a reply. The `key` of an item of `skills` is a `skill`. */
  gather(value, field = '', owner = '') {
    if (Array.isArray(value)) for (const item of value) this.gather(item, singular(field), owner);
    else if (value && typeof value === 'object')
      for (const [key, inner] of Object.entries(value)) this.gather(inner, key, field);
    else if (kindOfId(value)) this.add(`#${kindOfId(value)}`, value);
    else if (value != null) this.add(field === 'key' ? owner : field, value);
    return this;
  }
}

/** What the run has seen of one campaign. */
export class Memory {
  readonly pools = new Pools();
  /** By id: each record's highest version, and what was on it when it was last seen. */
  readonly records = new Map();
  sequence = 1;
  campaignId;

  learn(reply) {
    this.pools.gather(reply);
    this.noteRecords(reply);
  }

  forget(id) {
    this.pools.remove(`#${kindOfId(id)}`, id);
  }

  private noteRecords(value) {
    if (!value || typeof value !== 'object') return;
    if (kindOfId(value.id) === 'entry') this.sequence = Math.max(this.sequence, value.sequence ?? 0);
    if (value.id && value.version >= (this.records.get(value.id)?.version ?? 0))
      this.records.set(value.id, { version: value.version, pools: new Pools().gather(value) });
    for (const inner of Object.values(value)) this.noteRecords(inner);
  }
}
