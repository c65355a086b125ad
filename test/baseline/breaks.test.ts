import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { compactSchema, schemaBreaks } from '../../api/tooling/baseline/schema';
import { sdkBreaks } from '../../api/tooling/baseline/sdk-breaks';
import { surfaceOf } from '../../api/tooling/baseline/sdk-surface';
import { newFolder } from '../support/server';

function edited(text, before, after) {
  if (!text.includes(before)) throw new Error(`There is no "${before}" to edit.`);
  return text.replace(before, after);
}

describe('the schema', () => {
  const SDL = `
    "A description." type Query { sheet(id: ID!, gear: Gear, first: Int = 50): Sheet }
    type Sheet { name: String! mood: Mood }
    input Gear { pounds: Int! = 1 }
    enum Mood { CALM WILD }`;
  const breaks = (before, after) => schemaBreaks(compactSchema(SDL), compactSchema(edited(SDL, before, after)));

  test.each([
    ['mood: Mood', '', 'Sheet.mood was removed'],
    ['name: String!', 'name: String', 'Sheet.name changed type'],
    ['id: ID!', 'id: ID!, at: Int!', 'required arg at'],
    ['pounds:', 'name: String! pounds:', 'required field name'],
    ['WILD', '', 'WILD was removed'],
    ['= 50', '= 20', 'defaultValue'],
    ['= 1', '= 2', 'Gear.pounds has another default'],
  ])('is broken by turning "%s" into "%s"', (before, after, fault) => {
    expect(breaks(before, after)).toEqual([expect.stringContaining(fault)]);
  });

  test.each([
    ['mood: Mood', 'mood: Mood @deprecated(reason: "Use temper.") temper: Int!'],
    ['id: ID!', 'id: ID, at: Int'],
    ['WILD', 'WILD GLUM'],
    ['A description', 'Another'],
  ])('may turn "%s" into "%s"', (before, after) => {
    expect(breaks(before, after)).toEqual([]);
  });
});

describe('the SDK', () => {
  const DECLARATIONS = `
    export type Mood = 'CALM' | 'WILD';
    type Happening = { __typename: 'Blow'; damage: number } | { __typename: 'Plain' };
    interface Sheet { name: string; mood: Mood; rival: Sheet | null; events: Happening[] }
    interface Options { signal?: AbortSignal; onRetry?: (retry: { attempt: number }) => void }
    export declare class Client {
      constructor(url: string);
      private secret;
      sheet(input: { id: string; as?: Mood | null }, options?: Options): Promise<Sheet> & AsyncIterable<Sheet>;
      close(): void;
    }
    export declare function verify(client: Client): boolean;`;
  const BREAKS = [
    ['export declare function verify', 'declare function verify', ':verify was removed'],
    ['export type Mood', 'type Mood', ':Mood was removed'],
    ['close(): void', 'private close', 'Client().close was removed'],
    ['name: string;', '', 'sheet().name was removed'],
    ['name: string', 'name: string | null', 'sheet().name may now be null'],
    ['name: string', 'name?: string', 'sheet().name may now be missing'],
    ['damage: number', 'damage: string', 'sheet().events.damage can no longer be number'],
    [" | 'WILD'", '', 'mood can no longer be "WILD"'],
    [' & AsyncIterable<Sheet>', '', 'sheet() can no longer be &'],
    ['as?:', 'as:', 'sheet(argument 1).as is now required'],
    ['id: string', 'id: string; at: number', 'sheet(argument 1).at is now required'],
    ['as?: Mood | null', 'as?: Mood', 'sheet(argument 1).as can no longer be null'],
    ['options?:', 'options:', 'sheet(argument 2) is now required'],
    ['url: string', 'url: string, token: string', 'Client(argument 2) is now required'],
    ['attempt: number', 'attempt?: number', 'onRetry(argument 1).attempt may now be missing'],
  ];
  const ADDITIONS = [
    ['close(): void', 'close(now?: boolean): void; open(): void'],
    ['name: string', 'name: string; age: number | null'],
    ["'WILD'", "'WILD' | 'GLUM'"],
    ["{ __typename: 'Plain' }", "{ __typename: 'Plain' } | { __typename: 'Gift'; amount: number }"],
    ['id: string', 'id?: string | number; at?: number'],
    ['attempt: number', 'attempt: number; delayMs: number'],
    ['rival: Sheet | null', 'rival: Sheet'],
    ['private secret', ''],
  ];

  // One package with an entry point for each variant, since the compiler is slow to start.
  let folder, all;
  const variants = [['', ''], ...BREAKS, ...ADDITIONS];
  beforeAll(async () => {
    folder = await newFolder();
    for (const [index, [before, after]] of variants.entries())
      await writeFile(join(folder, `${index}.d.ts`), `${edited(DECLARATIONS, before, after)} export {};`);
    const exports = Object.fromEntries(variants.map((_, index) => [index, { require: `./${index}.js` }]));
    await writeFile(join(folder, 'package.json'), JSON.stringify({ exports }));
    all = surfaceOf(join(folder, 'package.json'));
  });
  afterAll(() => rm(folder, { recursive: true }));

  function surface(before, after) {
    const prefix = `${variants.findIndex((each) => each[0] === before && each[1] === after)}:`;
    const own = (part) =>
      Object.fromEntries(
        Object.entries(part).flatMap(([name, shape]) =>
          name.startsWith(prefix) ? [[name.replace(/\d+/, ''), shape]] : [],
        ),
      );
    return { values: own(all.values), types: own(all.types), definitions: all.definitions };
  }
  const breaks = (before, after) => sdkBreaks(surface('', ''), surface(before, after));

  test.each(BREAKS)('is broken by turning "%s" into "%s"', (before, after, fault) => {
    expect(breaks(before, after)).toContainEqual(expect.stringContaining(fault));
  });

  test.each(ADDITIONS)('may turn "%s" into "%s"', (before, after) => {
    expect(breaks(before, after)).toEqual([]);
  });
});
