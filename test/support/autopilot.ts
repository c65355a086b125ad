// What must hold of every game's pilot. It needs no server.
import 'reflect-metadata';
import { createHash } from 'node:crypto';
import { gatherActions } from '../../api/features/actions/catalog';
import { offersIn } from '../../api/features/actions/offers';
import { Situations } from '../../api/features/actions/situations';
import { CommandContext } from '../../api/kernel/pipeline/command-context';
import { tidyIfEnded } from '../../api/kernel/pipeline/encounters';
import { battlefieldOf } from '../../api/kernel/rules/fights/encounters';
import { differences, differenceText } from '../../api/kernel/rules/stored/differences';
import { formatOf } from '../../api/kernel/rules/stored/upgrades';
import { MODULES } from '../../api/server/modules';

const seedOf = (...words) => createHash('sha256').update(words.join(' ')).digest('hex');
const plain = (value) => JSON.parse(JSON.stringify(value));

/** A command of this member's, or else of a game master's. Two of the same `step` get the same dice, ids and time. */
function contextOf(system, documents, player, step) {
  const records = documents.map((document) => ({
    id: document.id,
    version: 1,
    lineage: 1,
    created: 1,
    format: formatOf(system),
    document,
  }));
  const seeds = { openSeed: seedOf(step), secretSeed: seedOf(step, 'secret'), openRolls: 0, secretRolls: 0 };
  const seat = { id: player ?? 'gm', role: player === null ? 'GAME_MASTER' : 'PLAYER', scopes: null };
  const epoch = { epochSequence: 0, epochVersion: 0 };
  const loaded = { system: system.key, sequence: 1, time: 0, nextDue: null, seat, seeds, epoch, records, absent: [] };
  // A summons has the campaign's characters counted, inside a savepoint, and bringing someone in lists the templates.
  const manager = { query: async () => [], countBy: async () => 0 };
  const db = { systems: { get: () => system, all: [system] }, manager, prepared: async () => [] };
  const context = new CommandContext(db, 'c'.repeat(16), seat, loaded);
  let ids = 0;
  Object.assign(context.scene, { now: 0, newId: () => seedOf(step, ++ids).slice(0, 12) });
  return Object.assign(context, {
    room: Infinity,
    everyRecord: async (kind) =>
      documents.filter((each) => each.kind === kind && !each.archived).map(({ id }) => context.scene.get(kind, id)),
  });
}

/** What a command leaves, but for what the kernel keeps about the waiting itself. */
function outcomeOf(context) {
  const { events, rolls } = context.conclude({ name: 'play' }, null).entry;
  const records = [...context.stored.values()].map(({ document: { decisions, deadline, ...document } }) => document);
  return plain({ events, rolls, records });
}

function byPilot(context, system, id, play) {
  const { scene } = context;
  const encounter = scene.get('encounter', id);
  play(system.tactics.pilot(scene, encounter), scene);
  tidyIfEnded(context, encounter);
  context.settleTime();
  return outcomeOf(context);
}

async function bySuggestion(context, id, character) {
  const situations = new Situations(context);
  const { scene } = context;
  const where = character
    ? situations.ofCharacter(scene.get('character', character)).filter(({ of }) => of === 'combatant')
    : [situations.ofEncounter(scene.get('encounter', id))];
  const offer = (await offersIn(context, where)).find(({ suggested }) => suggested);
  if (!offer) return { key: 'nothing' };
  await offer.order.send(context, undefined, () => tidyIfEnded(context, scene.get('encounter', id)));
  return { key: offer.definition.key, outcome: outcomeOf(context) };
}

/**
 * Plays a fight on copies, to its end or for `most` decisions. At each it lets the game's pilot decide and, on the same dice,
 * performs the `suggested` action as the combatant's player. Returns how the two first differ, or nothing.
 */
export async function differencesFromSuggested(system, scene, { id }, seed, most = 60): Promise<string[]> {
  const isListed = MODULES.games.some(({ rules }) => rules === system);
  if (isListed) gatherActions(MODULES);
  let documents = plain(scene.copier()());
  let compared = 0;
  for (let step = 0; compared < most && step < 3 * most; step++) {
    const open = (player = null) => contextOf(system, documents, player, `${seed} ${step}`);
    const referee = open();
    const field = battlefieldOf(referee.scene, referee.scene.get('encounter', id));
    if (field.encounter.ended) break;
    const [awaited] = system.awaiting(field);
    const character = field.encounter.combatants.find((each) => each.id === awaited)?.character;
    const player = character ? field.character(character).player : null;
    const isDecision = awaited !== undefined || system.awaitsGameMaster?.(field);
    const piloted = byPilot(referee, system, id, (pilot, own) =>
      own.asPlayer(player, () => (awaited === undefined ? pilot.advance() : pilot.decide(awaited))),
    );
    if (isDecision) {
      compared++;
      const { key, outcome } = await bySuggestion(open(player), id, character);
      const who = character ? field.character(character).name : 'the game master';
      const found = outcome ? differences(outcome, piloted).map(differenceText) : ['no action'];
      if (found.length > 0) return [`Decision ${compared}: ${key} is suggested to ${who}.`, ...found.slice(0, 8)];
    }
    documents = piloted.records;
  }
  return compared === 0 ? ['The fight came to no decision.'] : [];
}
