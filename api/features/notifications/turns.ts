import type { CampaignView } from '../../kernel/reading/campaign-view';
import { findEncounter } from '../../kernel/reading/records/encounters';
import { decisionOf } from '../../kernel/rules/fights/decisions';
import { listed } from '../../kernel/rules/text/wording';
import { decisionsOf, gameMasterStepsOf } from '../live/awaited';
import type { Notice, ToldDecision } from './notice';
import type { Recipient } from './recipients';

const MOST_NAMED = 5;

interface Due {
  /** The same for as long as it is this decision. */
  key: string;
  encounter: string;
  encounterName: string;
  /** A combatant, or the encounter for a step of the game masters'. */
  decider: string;
}

/** The moment tells apart the decisions that have no name. */
function keyOf(view: CampaignView, encounter: string, decider: string): string {
  const record = view.loaded('encounter', encounter);
  return [encounter, decider, decisionOf(view.system, record, decider), view.system.momentOf(record)].join(' ');
}

async function knowsOfWait(view: CampaignView, { encounter, decider }: Due): Promise<boolean> {
  const seen = await findEncounter(view, encounter);
  if (!seen) return false;
  return decider === encounter
    ? seen.awaitsViewerAsGameMaster()
    : seen.awaiting().some(({ local }) => local === decider);
}

/** What the member must decide now, as far as the notifier's owner may know. */
export async function dueTo({ own, owner }: Recipient): Promise<Due[]> {
  const waits = [
    ...(await decisionsOf(own)).map(({ encounter, combatant }) => ({ encounter, decider: combatant.local })),
    ...(await gameMasterStepsOf(own)).map(({ encounter }) => ({ encounter, decider: encounter.local })),
  ];
  const due = waits.map(({ encounter: { local, name }, decider }) => ({
    key: keyOf(own, local, decider),
    encounter: local,
    encounterName: name,
    decider,
  }));
  if (own === owner) return due;
  const known = await Promise.all(due.map((each) => knowsOfWait(owner, each)));
  return due.filter((_, index) => known[index]);
}

/**
 * Those of the keys whose decision has not been made. One that is interrupted stays, and so is not told of twice. One that
 * is made goes, and so is told of again if an undo brings it back.
 */
export async function stillOpen(view: CampaignView, keys: readonly string[]): Promise<string[]> {
  const running = new Set((await view.reader.runningEncounters.load(view.id)).map(({ id }) => id));
  await view.load(running);
  return keys.filter((key) => {
    const [encounter = '', decider = ''] = key.split(' ');
    return running.has(encounter) && keyOf(view, encounter, decider) === key;
  });
}

async function told(audience: CampaignView, { encounter, encounterName, decider }: Due): Promise<ToldDecision> {
  const combatant = (await findEncounter(audience, encounter))?.combatants.find(({ local }) => local === decider);
  const character = combatant?.character;
  return {
    encounter: { id: audience.globalId('encounter', encounter), name: encounterName },
    combatantId: character ? audience.globalId('combatant', decider) : null,
    character: character ? { id: audience.globalId('character', character.local), name: combatant.name } : null,
  };
}

function sentenceOf(fight: string, decisions: readonly ToldDecision[]): string {
  const names = decisions.flatMap(({ character }) => character?.name ?? []);
  if (names.length === 0) return `${fight} waits for the game master.`;
  const few =
    names.length > MOST_NAMED + 1 ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names;
  return `${listed(few)} must decide in ${fight}.`;
}

export async function turnNotice(recipient: Recipient, due: readonly Due[]): Promise<Notice> {
  const { audience } = recipient;
  const decisions = await Promise.all(due.map((each) => told(audience, each)));
  const fights = new Map(decisions.map(({ encounter }) => [encounter.id, encounter.name]));
  const sentences = [...fights].map(([id, name]) =>
    sentenceOf(
      name,
      decisions.filter(({ encounter }) => encounter.id === id),
    ),
  );
  const confidential = (await Promise.all(due.map((each) => knowsOfWait(audience, each)))).includes(false);
  return { topic: 'TURN', recipient, text: sentences.join(' '), confidential, decisions, sequence: null };
}
