import type { ErrorObject } from 'ajv';
import { maxLength } from 'class-validator';
import { LIMITS } from '../../kernel/rules/limits';
import {
  formatOf,
  type StoredDocument,
  type Upgrade,
  upgradeEvent,
  upgradeRecord,
  upgradeRoll,
  upgradesSince,
} from '../../kernel/rules/stored/upgrades';
import type { RuleSystem } from '../../kernel/rules/system';
import type { RuleSystems } from '../../kernel/rules/systems';
import { listed } from '../../kernel/rules/text/wording';
import { refuseFile } from './faults';
import type { FileHead, WholeRows } from './formats';
import { Expansion } from './patched-rows';
import type { ReceivedFile } from './received-file';
import { compileInTurns, validatorsOf } from './validators';

const EXPANDED_PAGE_LENGTH = 256 * 1024;

const KINDS = {
  'bamf-campaign': { noun: 'campaign', definition: 'CampaignFile' },
  'bamf-character': { noun: 'character', definition: 'CharacterFile' },
  'bamf-pack': { noun: 'pack', definition: 'PackFile' },
} as const;

/** Of a value that fits no branch of a union, the deepest complaint is about the branch that was meant. */
function complaintIn(errors: readonly ErrorObject[]): string {
  const {
    instancePath,
    message = '',
    params,
    parentSchema,
  } = errors.reduce((a, b) => (b.instancePath.length > a.instancePath.length ? b : a));
  if (parentSchema?.format === 'date-time')
    return `${instancePath} must be a time in UTC, written as 2000-01-31T18:30:00.000Z`;
  const allowed: unknown = params.allowedValues ?? params.allowedValue;
  if (allowed !== undefined) {
    const choices = [allowed].flat().map((value) => JSON.stringify(value));
    return `${instancePath} must be ${listed(choices, 'or')}`;
  }
  const culprit: unknown = params.additionalProperty ?? params.tagValue;
  return `${instancePath} ${message}${typeof culprit === 'string' ? ` ("${culprit}")` : ''}`;
}

/** What JSON Schema cannot say: Postgres stores neither a NUL nor half of a surrogate pair. */
function requireStorable(value: unknown, row: string, key = ''): void {
  if (typeof value === 'string') {
    const most = key === 'name' || key === 'alias' ? LIMITS.nameLength : LIMITS.proseLength;
    if (value.includes('\0') || !value.isWellFormed()) refuseFile(`has a NUL or half of a surrogate pair in ${row}`);
    if (value.length > most && !maxLength(value, most))
      refuseFile(`has a text of more than ${most} characters in ${row}`);
  } else if (typeof value === 'object' && value !== null) {
    for (const [name, part] of Object.entries(value)) {
      if (name === '__proto__') refuseFile(`has a field named __proto__ in ${row}`);
      requireStorable(name, row);
      requireStorable(part, row, name);
    }
  }
}

/** Gives out a file's content only in today's format, and only once it has passed the published schema. */
export class CheckedFile<Head extends FileHead, Lists> {
  readonly system: RuleSystem;
  readonly head: Head;
  private readonly pointer: string;
  private readonly upgrades: readonly Upgrade[];

  static async of<Head extends FileHead, Lists>(
    systems: RuleSystems,
    file: ReceivedFile,
    type: Head['type'],
  ): Promise<CheckedFile<Head, Lists>> {
    const { noun, definition } = KINDS[type];
    const system = systems.find(file.head.get('system'));
    if (system) await compileInTurns(systems.exportSchemas, noun, `${system.key}.${definition}`);
    return new CheckedFile<Head, Lists>(systems, file, type);
  }

  private constructor(
    private readonly systems: RuleSystems,
    private readonly file: ReceivedFile,
    type: Head['type'],
  ) {
    const { noun, definition } = KINDS[type];
    const head = Object.fromEntries(file.head);
    if (head.type !== type) refuseFile(`holds a ${String(head.type).replace('bamf-', '')}, not a ${noun}`);
    const system = systems.find(head.system);
    if (!system)
      refuseFile(`is of the rule system ${String(head.system)}, which this server lacks; a newer one may have it`);
    // A format that is no number is left for the schema to refuse.
    const format = typeof head.format === 'number' ? head.format : formatOf(system);
    this.upgrades =
      upgradesSince(format, system) ??
      refuseFile(
        `has ${system.name} in format ${format}, newer than this server's ${formatOf(system)}; upgrade the server`,
      );
    this.system = system;
    this.pointer = `${noun}#/definitions/${system.key}.${definition}`;
    const outline = { ...head, ...Object.fromEntries([...file.lists.keys()].map((name) => [name, []])) };
    this.head = this.validator<Head>('')(outline, 'the document');
  }

  count(name: keyof Lists & string): number {
    return this.file.lists.get(name)?.rows ?? 0;
  }

  /** A revision that is a patch is applied first, in the file's own format, and is then checked as a whole one is. */
  async *pages<Name extends keyof Lists & string>(name: Name): AsyncGenerator<WholeRows<Lists>[Name][]> {
    const expansion = name === 'revisions' ? new Expansion() : undefined;
    const validate = this.validator<WholeRows<Lists>[Name]>(`/properties/${name}/items${expansion ? '/anyOf/0' : ''}`);
    let index = 0;
    for await (const lines of this.file.pages(name)) {
      let [page, expanded]: [WholeRows<Lists>[Name][], number] = [[], 0];
      for (const line of lines) {
        const place = `${name}/${index++}`;
        const row = this.upgraded(expansion ? expansion.rowOf(line, place) : JSON.parse(line), place);
        requireStorable(row, place);
        page.push(validate(row, place));
        expanded += expansion?.length ?? 0;
        if (expanded < EXPANDED_PAGE_LENGTH) continue;
        yield page;
        [page, expanded] = [[], 0];
      }
      if (page.length > 0) yield page;
    }
  }

  // oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- the schema is generated from the type
  private validator<Value>(path: string): (value: unknown, place: string) => Value {
    const validate = validatorsOf(this.systems.exportSchemas).getSchema<Value>(this.pointer + path);
    if (!validate || '$async' in validate)
      throw new Error(`The schema lacks ${this.pointer}${path}; run \`npm run generate\`.`);
    return (value, place) =>
      validate(value) ? value : refuseFile(`does not fit its schema: ${place}${complaintIn(validate.errors ?? [])}`);
  }

  /** The schema describes only today's format, so an upgrade meets unchecked rows, and may well fail on them. */
  private upgraded(parsed: unknown, place: string): unknown {
    const { system, upgrades, head } = this;
    if (upgrades.length === 0) return parsed;
    const row = parsed as { document?: StoredDocument; events?: object[]; rolls?: object[] };
    try {
      if (row.document) row.document = upgradeRecord(upgrades, row.document);
      if (row.events) row.events = row.events.map((event) => upgradeEvent(upgrades, event));
      if (row.rolls) row.rolls = row.rolls.map((roll) => upgradeRoll(upgrades, roll));
    } catch {
      refuseFile(`has something in ${place} that is not in format ${head.format} of ${system.name}`);
    }
    return JSON.parse(JSON.stringify(row));
  }
}
