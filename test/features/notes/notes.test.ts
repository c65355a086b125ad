import { faultsOfOffers } from '../../support/actions';
import { newTable } from '../../support/table';

const names = (things) => things.map(({ name }) => name);

async function newCamp() {
  const camp = await newTable();
  const { campaignId } = camp;
  const write = async (who, name, more = {}) => (await who.createNote({ campaignId, name, text: '', ...more })).note;
  const read = async (who, more = {}) => names((await who.notes({ campaignId, ...more })).nodes);
  return { ...camp, pat: await camp.join('Pat'), sam: await camp.join('Sam'), write, read };
}

test('a player’s note is theirs and the game masters’, until they reveal it', async () => {
  const { gm, pat, sam, write, read } = await newCamp();
  const { id: noteId, author } = await write(pat, 'Suspects');
  expect([author.name, await read(pat), await read(gm), await read(sam)]).toEqual([
    'Pat',
    ['Suspects'],
    ['Suspects'],
    [],
  ]);
  await expect(sam.updateNote({ noteId, text: 'Mine' })).toBeRefused('NOT_FOUND', 'noteId');
  await pat.revealNote({ noteId });
  expect(await read(sam)).toEqual(['Suspects']);
  for (const mutation of ['hideNote', 'archiveNote'])
    await expect(sam[mutation]({ noteId })).toBeRefused('FORBIDDEN', 'noteId');
  await expect(sam.updateNote({ noteId, text: 'Mine' })).toBeRefused('FORBIDDEN', 'noteId');
  await gm.updateNote({ noteId, text: 'The cook?' });
  expect((await pat.hideNote({ noteId })).note.text).toBe('The cook?');
  expect(await read(sam)).toEqual([]);
});

test('a game master who steps down does not keep the notes that they wrote as one', async () => {
  const { gm, pat, write, read } = await newCamp();
  await gm.changeMemberRole({ memberId: pat.memberId, role: 'GAME_MASTER' });
  await write(pat, 'Plot');
  await gm.changeMemberRole({ memberId: pat.memberId, role: 'PLAYER' });
  expect(await read(pat)).toEqual([]);
});

test('a note is revealed to chosen members, who do not learn of each other, and taken back from one', async () => {
  const { gm, pat, sam, write, read } = await newCamp();
  const { id: noteId } = await write(gm, 'Dream');
  const { cursor } = await sam.changes({});
  await gm.revealNote({ noteId, memberIds: [pat.memberId] });
  expect([await read(pat), await read(sam), (await sam.changes({ since: cursor })).notes]).toEqual([['Dream'], [], []]);
  await expect(gm.revealNote({ noteId, memberIds: [pat.memberId] })).toBeRefused('RULE_VIOLATION', 'memberIds');
  expect(names((await gm.revealNote({ noteId, memberIds: [sam.memberId] })).note.revealedTo)).toEqual(['Pat', 'Sam']);
  const shown = await sam.changes({ since: cursor });
  expect(shown.notes).toMatchObject([{ name: 'Dream', revealedTo: null }]);
  await expect(pat.revealNote({ noteId })).toBeRefused('FORBIDDEN', 'noteId');

  await gm.hideNote({ noteId, memberIds: [sam.memberId] });
  expect([await read(pat), (await sam.changes({ since: shown.cursor })).removedIds]).toEqual([['Dream'], [noteId]]);
  await gm.hideNote({ noteId });
  expect(await read(pat)).toEqual([]);
});

test('tags are kept once each, and found whatever their case or accents', async () => {
  const { gm, write, read } = await newCamp();
  expect((await write(gm, 'Inn', { tags: ['Café', 'CAFÉ', 'Places'] })).tags).toEqual(['Café', 'Places']);
  await write(gm, 'Plot');
  expect(await read(gm, { tag: 'cafe' })).toEqual(['Inn']);
});

test('a link to what a reader may not know of is not there for them, and outlasts their edits', async () => {
  const { gm, pat, write, character } = await newCamp();
  const [mirela, lurker] = [await character('Mirela'), await character('Lurker', { visibility: 'GAME_MASTER' })];
  const inn = await write(gm, 'Inn', { visibility: 'TABLE' });
  const plot = await write(gm, 'Plot', { noteIds: [inn.id], characterIds: [mirela.id] });
  const { id } = await write(pat, 'Diary');
  await expect(pat.updateNote({ noteId: id, noteIds: [plot.id] })).toBeRefused('NOT_FOUND', 'noteIds.0');
  await expect(pat.updateNote({ noteId: id, noteIds: [id] })).toBeRefused('BAD_USER_INPUT', 'noteIds.0');
  await gm.updateNote({ noteId: id, noteIds: [plot.id], characterIds: [lurker.id] });
  await pat.updateNote({ noteId: id, noteIds: [inn.id], characterIds: [mirela.id] });

  const linksFor = async (who) => {
    const { characters, linksTo } = await who.note({ id });
    const back = [await who.linkedFrom({ id: inn.id }), await who.characterNotes({ id: mirela.id })];
    return [characters, linksTo, ...back.map(({ nodes }) => nodes)].map(names);
  };
  expect(await linksFor(pat)).toEqual([['Mirela'], ['Inn'], ['Diary'], ['Diary']]);
  expect(await linksFor(gm)).toEqual([
    ['Lurker', 'Mirela'],
    ['Plot', 'Inn'],
    ['Plot', 'Diary'],
    ['Plot', 'Diary'],
  ]);

  const { cursor } = await pat.changes({});
  await gm.renameCharacter({ characterId: lurker.id, name: 'Count' });
  expect((await pat.changes({ since: cursor })).notes).toEqual([]);
  await gm.revealCharacter({ characterId: lurker.id });
  expect((await pat.changes({ since: cursor })).notes.map(({ characters }) => names(characters))).toEqual([
    ['Count', 'Mirela'],
  ]);
});

test('a link goes and comes back with the undoing of what it leads to', async () => {
  const { gm, campaignId, write } = await newCamp();
  const { note, entry } = await gm.createNote({ campaignId, name: 'Inn', text: '' });
  const { id } = await write(gm, 'Plot', { noteIds: [note.id] });
  const { cursor } = await gm.changes({});
  const undo = await gm.undoEntry({ entryId: entry.id });
  expect((await gm.changes({ since: cursor })).notes).toMatchObject([{ id, linksTo: [] }]);
  await gm.undoEntry({ entryId: undo.entry.id });
  expect(names((await gm.note({ id })).linksTo)).toEqual(['Inn']);
});

test('a note is written by an action and by a line', async () => {
  const camp = await newCamp();
  const { pat, campaignId, read } = camp;
  const offered = (await pat.campaignActions({ id: campaignId })).filter(({ key }) => key === 'write-note');
  expect([offered.length, await faultsOfOffers(camp, pat, offered)]).toEqual([1, []]);
  await pat.performText({ campaignId, text: 'jot down the cook has a key to the cellar' });
  expect(await read(pat)).toEqual(['the cook has a key to the cellar']);
});
