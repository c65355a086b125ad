// Driven by the schema, so that a new field or argument is covered as soon as it exists.
import { getNamedType, getNullableType, isCompositeType, isEnumType } from 'graphql';
import { schema } from '../support/schema';
import { SPECIMENS } from '../support/specimens';
import { newFight, newWorld } from '../support/specimens/world';
import { fieldsOf, REFUSALS, required, sample, spoiled, tokenOf } from '../support/spoiled-inputs';
import { ask } from '../support/table';

/** Each field that takes arguments, with the shortest chain of fields that leads to it from the root. */
function fieldsWithArguments() {
  const chains = new Map([[schema.getQueryType(), []]]);
  const found = [];
  for (const [type, chain] of chains) {
    for (const field of fieldsOf(type)) {
      const target = getNamedType(field.type);
      if (isCompositeType(target) && 'getFields' in target && !chains.has(target))
        chains.set(target, [...chain, field]);
      if (field.args.length > 0) found.push([`${type}.${field.name}`, field, chain]);
    }
  }
  return found;
}

describe('a query', () => {
  // By the field through which a rule system's own types are reached.
  const settings = {};
  let world, ids;
  beforeAll(async () => {
    const other = await newWorld(undefined, 'CHAOS_EARTH');
    settings.chaosEarth = { world: other, ids: { campaign: other.campaignId, character: other.characterId } };
    world = await newWorld();
    const { note, entry } = await world.gm.createNote({
      campaignId: world.campaignId,
      name: 'Plot',
      text: 'The butler.',
    });
    const encounter = (await newFight(world)).id;
    const posted = await world.gm.createPost({
      campaignId: world.campaignId,
      text: 'Hark.',
      dice: [{ notation: 'd6' }],
    });
    ids = {
      post: posted.post.id,
      campaign: world.campaignId,
      character: world.characterId,
      note: note.id,
      rollTable: (await SPECIMENS.rollOnTable.input(world)).tableId,
      preparedEncounter: (await SPECIMENS.startPreparedEncounter.input(world)).preparedEncounterId,
      document: await world.gm.exportPack({ campaignId: world.campaignId }),
      journalEntry: entry.id,
      encounter,
      webhook: (await SPECIMENS.deleteWebhook.input(world)).webhookId,
    };
    settings.bamf = { world, ids };
  });

  const validFor = (field, { name, type }) =>
    (name === 'id' ? ids[field.name] : ids[name.replace(/Id$/, '')]) ?? sample(type);
  const literal = (value, { type }) => (isEnumType(getNullableType(type)) ? value : JSON.stringify(value));
  const validArguments = (field) =>
    required(field.args).map((each) => `${each.name}: ${literal(validFor(field, each), each)}`);
  const call = (field, list) => field.name + (list.length > 0 ? `(${list.join(', ')})` : '');
  const foundAt = (data, [field, ...rest]) => (field ? foundAt([data].flat()[0]?.[field.name], rest) : data);

  test.each(fieldsWithArguments())('of %s refuses bad arguments, or finds nothing by them', async (_, field, chain) => {
    ({ world, ids } = settings[chain.find(({ name }) => name in settings)?.name ?? 'bamf']);
    const token = tokenOf(world, (chain[0] ?? field).name === 'users' ? 'operator' : 'gm');
    const quoted = getNamedType(field.type).name.endsWith('Quote');
    const leaves = isCompositeType(getNamedType(field.type)) ? `{ ${quoted ? 'allowed' : '__typename'} }` : '';
    const paged = getNamedType(field.type).name.endsWith('Connection');
    const selection = paged ? `{ nodes ${leaves} }` : leaves;
    const within = (inner) =>
      chain.reduceRight((below, each) => `${call(each, validArguments(each))} { ${below} }`, inner);
    const { data } = await ask(`{ ${within('__typename')} }`, token);
    expect(foundAt(data, chain)).toBeTruthy();

    const wrong = [];
    for (const { name, type } of field.args) {
      const others = validArguments(field).filter((each) => !each.startsWith(`${name}:`));
      const query = `query ($bad: ${type}) { ${within(`${call(field, [...others, `${name}: $bad`])} ${selection}`)} }`;
      for (const { what, value } of spoiled(type, undefined, name)) {
        const { data, errors: [error] = [] } = await ask(query, token, { bad: value });
        const found = foundAt(data, [...chain, field]);
        const noSuchId = getNamedType(type).name === 'ID' && (found === null || (paged && found?.nodes.length === 0));
        const fine = error ? REFUSALS.includes(error.extensions.code) : noSuchId || found?.allowed === false;
        if (!fine) wrong.push(`${what}: ${error?.message.slice(0, 200) ?? JSON.stringify(data)}`);
      }
    }
    expect(wrong).toEqual([]);
  });
});
