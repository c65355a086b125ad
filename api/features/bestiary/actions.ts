import { campaignAction, characterAction, encounterAction, type InCampaign } from '../../kernel/graphql/declare/action';
import type { Ask } from '../../kernel/graphql/declare/questions';
import { groupBy } from '../../kernel/rules/grouping';
import { LIMITS } from '../../kernel/rules/limits';
import type { EncounterRecord } from '../../kernel/rules/records';
import { bringIn } from './bringing-in';
import { saveTemplate } from './commands';
import { isInParty, SIDES } from './mustering';
import { bestiaryOf } from './templates';

const group = 'Running the fight';
const NO_FIGHT = { value: 'none', label: 'No fight' };
const NEW_FIGHT = { value: 'new', label: 'A new fight', aliases: ['new fight'] };

const ENDINGS: [RegExp, string][] = [
  [/$/, 's'],
  [/(?<=[sxzho])$/, 'es'],
  [/y$/, 'ies'],
  [/fe?$/, 'ves'],
  [/(?<=m)an\b/i, 'en'],
];

/** Some are no English, which does no harm to a line that does not use them. */
const pluralsOf = (name: string): string[] =>
  ENDINGS.flatMap(([ending, plural]) => (ending.test(name) ? name.replace(ending, plural) : []));

export const askAutopilot = (ask: Ask): boolean => ask.flag('autopilot', 'On autopilot', ['left to the server']);

async function askCopies({ system, scene, records }: InCampaign, ask: Ask) {
  const count = ask.number('count', 'How many', { min: 1, max: LIMITS.combatants, default: 1, implied: true });
  const choices = bestiaryOf(system, scene.campaign, await records('template')).map(({ key, name }) => ({
    value: key,
    label: name,
    aliases: pluralsOf(name),
  }));
  const template = ask.oneOf('template', 'Template', choices, { ifNone: 'The bestiary is empty.' }).value;
  return { template, count, visibility: ask.flag('hidden', 'Hidden') ? 'GAME_MASTER' : 'TABLE' } as const;
}

/** By default, the last side that the table knows of and on which nobody has a player. */
function askSide({ scene }: InCampaign, { combatants }: EncounterRecord, ask: Ask): { side: string } {
  const sides = groupBy(combatants, ({ side }) => side);
  const [usual = SIDES.foes] =
    [...sides].findLast(([, members]) => {
      const characters = members.map(({ character }) => scene.get('character', character));
      return (
        characters.every(({ player }) => player === null) && characters.some((each) => each.visibility === 'TABLE')
      );
    }) ?? [];
  const choices = [...new Set([...sides.keys(), usual])].map((value) => ({ value, label: value }));
  return { side: ask.oneOf('side', 'Side', choices, { word: 'for', default: usual, needsWord: true }).value };
}

/** Null for all of it. One who is unconscious, or in another fight, may have to be left out. */
async function askParty({ system, scene, characters }: InCampaign, ask: Ask): Promise<string[] | null> {
  const party = (await characters()).filter(({ character }) => isInParty(system, scene.campaign, character));
  const chosen = ask.someOf('party', 'Party', party, { word: 'with', default: party.map(({ value }) => value) });
  return chosen.length < party.length ? chosen.map(({ value }) => value) : null;
}

const askDistance = (ask: Ask): number =>
  ask.number('feet', 'Feet between the sides', { word: 'feet', min: 0, max: 10_000, default: 0 });

export const bringInCopies = campaignAction({
  key: 'bring-in',
  label: 'Bring in from the bestiary',
  group,
  verbs: ['bring in'],
  command: bringIn,
  async input(situation, ask) {
    const { campaignId, system, idOf } = situation;
    const copies = await askCopies(situation, ask);
    if (!system.joining) return { campaignId, groups: [copies] };
    const running = await situation.records('encounter');
    const fights = running.map(({ id, name }) => ({ value: idOf('encounter', id), label: name }));
    const [only = NO_FIGHT, another] = fights;
    const into = ask.oneOf('fight', 'Fight', [...fights, NO_FIGHT, NEW_FIGHT], {
      word: 'to',
      needsWord: true,
      default: another ? undefined : only.value,
    }).value;
    const encounter = running.find(({ id }) => idOf('encounter', id) === into);
    const groups = [{ ...copies, ...(encounter && askSide(situation, encounter, ask)) }];
    const input = { campaignId, groups, autopilot: askAutopilot(ask) };
    if (into !== NEW_FIGHT.value) return { ...input, encounterId: encounter ? into : null };
    const characterIds = await askParty(situation, ask);
    const x = system.joining.placedBy === 'position' ? askDistance(ask) : 0;
    const name = ask.text('name', 'Name', { word: 'called', default: 'A fight' });
    const at = (feet: number) => (x > 0 ? { x: feet, y: 0 } : null);
    return {
      ...input,
      groups: [{ ...copies, position: at(x) }],
      newEncounter: { name, party: { characterIds, position: at(0) } },
    };
  },
});

export const reinforce = encounterAction({
  key: 'reinforce',
  label: 'Reinforce from the bestiary',
  group,
  verbs: ['reinforce with', 'reinforce'],
  command: bringIn,
  offered: ({ system }) => system.joining !== undefined,
  async input(situation, ask) {
    const { campaignId, encounterId, encounter } = situation;
    const groups = [{ ...(await askCopies(situation, ask)), ...askSide(situation, encounter, ask) }];
    return { campaignId, encounterId, groups, autopilot: askAutopilot(ask) };
  },
});

export const saveAsTemplate = characterAction({
  key: 'save-template',
  label: 'Save in the bestiary',
  group: 'Character',
  verbs: ['save template', 'save as template'],
  command: saveTemplate,
  offered: ({ character }) => !character.draft,
  input: ({ characterId }, ask) => ({
    characterId,
    replace: ask.flag('replace', 'Replacing', ['replace']),
    name: ask.text('name', 'Name', { word: 'called', default: '' }) || null,
  }),
});
