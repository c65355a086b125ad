import { readFile } from 'node:fs/promises';
import { verifyRolls } from 'bamf-sdk';
import { exportOf, FIXTURES, releasedFolder } from '../../support/backups';
import { bamf, newStore, startServer } from '../../support/server';
import { anonymous } from '../../support/table';

describe.each([...FIXTURES, { ...FIXTURES[0], name: 'the data folder of 0.1.0', file: null }])(
  '$name',
  ({ file, version, games, tokens, campaignId, characterId, sequence, award, ...ids }) => {
    let store, server, gm, owner, bot;
    const plusPoints = async () => (await owner.character({ id: characterId })).bamf.plusPoints;
    const SOUND = { status: 0, stdout: expect.stringMatching(/^Found no fault in \d+ campaigns/), stderr: '' };

    beforeAll(async () => {
      store = await (file ? newStore() : releasedFolder());
      server = await startServer(store.env);
      [gm, owner, bot] = ['gm', 'owner', 'bot'].map((who) => anonymous(server.url).withToken(tokens[who]));
    });
    afterAll(async () => {
      await server.stop();
      await store.remove();
    });

    test('comes up in a running server, and is sound', async () => {
      if (file) await bamf(['restore', file], store.env);
      expect(await bamf(['verify'], store.env)).toEqual({
        ...SOUND,
        stdout: `Found no fault in ${games.length + 1} campaigns.\n`,
      });
    });

    test('opens with its tokens, and keeps its secrets', async () => {
      expect(await plusPoints()).toBe(5);
      expect((await gm.note({ id: ids.noteId })).text).toBe('Xyzzy butler');
      expect((await gm.character({ id: ids.hiddenCharacterId })).name).toBe('Xyzzy lurker');
      const lists = ['journal', 'characters', 'encounters', 'notes'];
      const read = (client) => Promise.all(lists.map((list) => client[list]({ campaignId, first: 100 })));
      expect((await read(gm))[0].nodes).toHaveLength(sequence);
      expect(JSON.stringify(await read(owner))).not.toContain('Xyzzy');
      expect((await gm.characterHistory({ characterId })).nodes.at(0).command).toBe('createBamfCharacter');
    });

    test('can be searched, by each for what they may know', async () => {
      const found = async (client, text) => (await client.search({ campaignId, text })).nodes.map(({ kind }) => kind);
      expect([await found(gm, 'xyzzy butler'), await found(gm, 'xyzzy omen')]).toEqual([['NOTE'], ['ENTRY']]);
      expect([await found(owner, 'xyzzy'), await found(owner, 'creates mirela')]).toEqual([[], ['ENTRY']]);
    });

    test('plays on: a key is remembered, an undo is redone, and the live seeds roll', async () => {
      expect((await bot.awardPlusPoints(award)).replayed).toBe(true);
      expect((await gm.undoEntry({ entryId: ids.undoId })).entry.sequence).toBe(sequence + 1);
      expect(await plusPoints()).toBe(55);
      await owner.rollDice({ campaignId, notation: 'd20' });
      expect((await gm.endEncounter({ encounterId: ids.encounterId })).encounter.ended).toBe(true);
      await gm.closePlaySession({ campaignId });
      expect(await verifyRolls(gm, { campaignId })).toMatchObject({ sealed: 0 });
    });

    test('keeps its webhook, its linked ids and its recovery codes', async () => {
      expect(await gm.webhooks()).toMatchObject([{ campaignId, state: 'PAUSED' }]);
      const asOlive = anonymous(server.url).withToken(tokens.scribe).onBehalfOf('chat', 'olive');
      expect((await asOlive.viewerMember({ campaignId })).name).toBe('Olive');
      expect((await anonymous(server.url).redeemRecoveryCode({ code: ids.recoveryCode })).user.name).toBe('Olive');
    });

    describe.each(games)('its game of $system', ({ system, token, next: [mutation, input], ...game }) => {
      const client = () => anonymous(server.url).withToken(token);
      const exported = (subject) => readFile(exportOf(version, system, subject), 'utf8');

      /** Reads every record and entry, and returns what any version must say alike of them. */
      async function contentsOf(campaignId) {
        const all = async (list, read) => {
          const found = [];
          for await (const node of client()[list]({ campaignId })) found.push(read(node));
          return found;
        };
        return {
          campaign: (await client().campaign({ id: campaignId })).system,
          characters: await all('characters', ({ name }) => name),
          encounters: await all('encounters', ({ ended }) => ended),
          notes: await all('notes', ({ text }) => text),
          posts: await all('posts', ({ text }) => text),
          recruitments: await all('recruitments', ({ name }) => name),
          journal: await all('journal', ({ command }) => command),
        };
      }

      test('reads the same from the backup and from its exported campaign', async () => {
        const contents = await contentsOf(game.campaignId);
        expect(contents).toMatchObject({
          campaign: system,
          encounters: [false],
          posts: ['"Who goes there?"', 'Psst.'],
        });
        const copy = await client().uploadCampaign({ file: await exported('campaign') });
        expect(await contentsOf(copy.campaignId)).toMatchObject({
          ...contents,
          journal: expect.arrayContaining(contents.journal),
        });
      });

      test('takes in its exported character', async () => {
        const { characterId } = await client().uploadCharacter({
          campaignId: game.campaignId,
          file: await exported('character'),
        });
        const [copy, original] = await Promise.all(
          [characterId, game.characterId].map((id) => client().character({ id })),
        );
        const skillsOf = ({ bamf, battleDice, chaosEarth }) => (bamf ?? battleDice ?? chaosEarth).skills;
        expect([copy.name, skillsOf(copy)]).toEqual(['Mirela', skillsOf(original)]);
      });

      test('goes on with its fight, and seats its applicant', async () => {
        const { entry, written } = await client()[mutation](input);
        expect(entry.rolls).not.toEqual([]);
        expect(written).toContainEqual(expect.objectContaining({ recordId: game.encounterId }));
        expect((await client().acceptApplication({ applicationId: game.applicationId })).member.name).toBe('Ada');
      });
    });

    test('is still sound', async () => {
      expect(await bamf(['verify'], store.env)).toEqual(SOUND);
    });
  },
);
