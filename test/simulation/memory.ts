export const kindOfId = (value) =>
  typeof value === 'string' ? /^([a-z]+)_[0-9a-z]{16,}$/.exec(value)?.[1] : undefined;

export const singular = (field) => field.replace(/ies$/, 'y').replace(/s$/, '');

const POOL_SIZE = 40;
/** A record with no more fields than this is only named in a reply, and not shown. */
const FEW_FIELDS = 4;

/** The latest values by what they may be used as: an id under its kind, and anything else under the name of its field. */
export class Pools {
  private readonly pools = new Map();

  get(name) {
    return this.pools.get(name) ?? [];
  }

  add(name, value) {
    const pool = this.pools.get(name);
    if (!pool) return void this.pools.set(name, [value]);
    this.remove(name, value);
    if (pool.push(value) > POOL_SIZE) pool.shift();
  }

  remove(name, value) {
    const place = this.get(name).lastIndexOf(value);
    if (place >= 0) this.get(name).splice(place, 1);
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

  /** Takes in a payload. Of its entry, only the id is of use in an input. */
  learn({ entry, written: _, ...shown }) {
    this.sequence = Math.max(this.sequence, entry?.sequence ?? 0);
    this.pools.gather([entry?.id, shown]);
    this.noteRecords(shown);
  }

  forget(id) {
    this.pools.remove(`#${kindOfId(id)}`, id);
  }

  private noteRecords(value) {
    if (!value || typeof value !== 'object') return;
    const known = this.records.get(value.id);
    if (value.id && value.version >= (known?.version ?? 0)) {
      const pools = known && Object.keys(value).length <= FEW_FIELDS ? known.pools : new Pools().gather(value);
      this.records.set(value.id, { version: value.version, pools });
    }
    if (value.ended) this.forget(value.id);
    for (const inner of Object.values(value)) this.noteRecords(inner);
  }
}
