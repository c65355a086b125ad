import { bamfCatalogs } from '../../sdk/examples/table/games/bamf/homebrew/catalogs';
import { battleDiceCatalogs } from '../../sdk/examples/table/games/battle-dice/homebrew/catalogs';
import { chaosEarthCatalogs } from '../../sdk/examples/table/games/chaos-earth/homebrew/catalogs';
import { draftOf, inputOf } from '../../sdk/examples/table/parts/shape-values';
import { readRows } from '../../sdk/examples/table/roll-tables/pasted-rows';
import { mutate, newTable } from '../support/table';

const CATALOGS = {
  async BAMF({ gm, campaignId }) {
    const rules = await gm.bamfRules({ campaignId });
    return bamfCatalogs(
      gm,
      { id: campaignId, version: null },
      { ...rules, specialAbilities: await gm.bamfAutomations({ campaignId }) },
    );
  },
  BATTLE_DICE: async ({ gm, campaignId }) =>
    battleDiceCatalogs((await gm.campaign({ id: campaignId })).battleDice.catalog, (changes) =>
      mutate(gm, 'configureBattleDiceCampaign', { ...changes, campaignId }),
    ),
  CHAOS_EARTH: async ({ gm, campaignId }) =>
    chaosEarthCatalogs((await gm.campaign({ id: campaignId })).chaosEarth.catalog, (changes) =>
      mutate(gm, 'configureChaosEarthCampaign', { ...changes, campaignId }),
    ),
};
const MOST_SKILLS = 25;

/** A figure that grows with nothing is never rounded, so its form does not ask how. */
const telling = (_, value) => (value?.of === 'NOTHING' ? { ...value, round: null } : value);
const entriesOf = (catalogs) =>
  catalogs.map(({ entries }) =>
    Object.fromEntries(
      entries.map((entry) => [entry.key, JSON.parse(JSON.stringify({ ...entry, homebrew: null }, telling))]),
    ),
  );

test.each(Object.keys(CATALOGS))(
  'an entry of %s is the same after every field of its form is sent back',
  async (system) => {
    const table = await newTable({ system });
    const before = await CATALOGS[system](table);
    const refused = [];
    for (const catalog of before)
      for (const entry of catalog.noun === 'skill' ? catalog.entries.slice(0, MOST_SKILLS) : catalog.entries) {
        const input = inputOf(catalog.shapes, draftOf(catalog.shapes, catalog.opened?.(entry, false) ?? entry));
        await catalog
          .save({ ...input, name: entry.name }, { edited: entry })
          .catch(({ message }) => refused.push(`${entry.name}: ${message}`));
      }
    expect(refused).toEqual([]);
    expect(entriesOf(await CATALOGS[system](table))).toEqual(entriesOf(before));
  },
);

describe('pasted rows', () => {
  test.each([
    ['Rain\n\n- 3 goblins\r\n2d4 wolves', ['1 Rain', '1 3 goblins', '1 2d4 wolves']],
    ['3 goblins\n12 rats', ['1 3 goblins', '1 12 rats']],
    ['2 wolves\n3 bears', ['1 2 wolves', '1 3 bears']],
    ['1. Rain\n2) 3 goblins\n3 - Fog', ['1 Rain', '1 3 goblins', '1 Fog']],
    ['d100\tWeather\n01–90\tRain\n91 - 00\tFog', ['90 Rain', '10 Fog']],
    ['| d6 | Result |\n|---|:--|\n| 1-5 | Rain |\n| 6 | Fog → Sea, Sea |', ['5 Rain', '1 Fog Sea Sea']],
    ['Roll,Result\n1-2,"Rain, ""wet"" rain"\n3,Fog,\n,', ['2 Rain, "wet" rain', '1 Fog']],
    ['```csv\n"1-2";"Rain"\n"3";"Fog"\n```', ['2 Rain', '1 Fog']],
    ['1-2\t"Rain\nall day"\tcold\n3\tFog', ['2 Rain all day · cold', '1 Fog']],
    ['1,000 gold\n2,000 gold', ['1 1,000 gold', '1 2,000 gold']],
    ['"Halt!"\n"Who goes there?"', ['1 "Halt!"', '1 "Who goes there?"']],
  ])('%j', (pasted, rows) => {
    expect(readRows(pasted).rows.map(({ weight, text, leadsTo }) => [weight, text, ...leadsTo].join(' '))).toEqual(
      rows,
    );
  });

  test('a title is left out, numbers at the end are not guessed at, and both are said', () => {
    expect(readRows('Weather\nd4\tSky\n1-3\tRain\n4\tFog')).toMatchObject({
      rows: [{ weight: 3 }, { weight: 1 }],
      caution: expect.stringContaining('“Weather”'),
    });
    expect(readRows('one\tRain\n2\tFog\n3\tSun').rows).toHaveLength(3);
    expect(readRows('Rain\t1-3\nFog\t4').caution).toContain('first');
  });

  test('a gap is a fault, and a table for two dice gets a caution', () => {
    expect(readRows('1-2 Rain\n4-6 Fog').fault).toContain('4-6 Fog');
    expect(readRows('2-6 Rain\n7-12 Fog').caution).toContain('one die');
  });
});
