import {
  campaignAction,
  characterAction,
  encounterAction,
  type InCampaign,
  type InEncounter,
} from '../../../../kernel/graphql/declare/action';
import { type Ask, type Choice, constants } from '../../../../kernel/graphql/declare/questions';
import { LIMITS } from '../../../../kernel/rules/limits';
import { sameName } from '../../../../kernel/rules/text/spelling';
import { listed } from '../../../../kernel/rules/text/wording';
import { BamfCombatantInput, SPACING } from '../../commands/combat/entrants';
import {
  addBamfCombatants,
  keepBamfOpponent,
  removeBamfCombatant,
  startBamfEncounter,
} from '../../commands/combat/joining';
import { can } from '../../rules/character/readiness';
import { CombatContext } from '../../rules/combat/context';
import type { Point } from '../../rules/combat/geometry';
import type { Bamf } from '../../rules/types';
import { askPoint, askText, catalogChoices, charactersInPlay, valuesOf } from '../choices';

const group = 'Running the fight';
const SIDES = { party: 'Party', foes: 'Foes' };

interface Recruit extends Choice {
  who: { characterId: string } | { monster: string };
}

/** Characters who are in no fight, the players' first. */
async function idleCharacters(situation: InCampaign<Bamf>): Promise<Recruit[]> {
  const idle = (await charactersInPlay(situation)).filter(
    ({ character }) => character.encounter === null && can(character, 'BE_ATTACKED'),
  );
  return idle
    .sort((a, b) => Number(a.character.player === null) - Number(b.character.player === null))
    .map(({ value, label }) => ({ value, label, who: { characterId: value } }));
}

/** A character keeps its name to itself, if a monster has the same. */
const withMonsters = (situation: InCampaign<Bamf>, characters: readonly Recruit[]): Recruit[] => [
  ...characters,
  ...catalogChoices(situation, 'monsters').map(({ value, label }) => ({
    value,
    label: characters.some((each) => sameName(each.label, label)) ? `New ${label}` : label,
    aliases: [`${label}s`],
    who: { monster: value },
  })),
];

const askCount = (ask: Ask, recruits: readonly Recruit[]): number =>
  recruits.some(({ who }) => 'monster' in who)
    ? ask.number('count', 'How many of each monster', { min: 1, max: LIMITS.combatants, default: 1 })
    : 1;

/** They stand in a row from `first`, if there are positions. */
function entrants(recruits: readonly Recruit[], count: number, side: string, first: Point | null) {
  let places = 0;
  return recruits.map(({ who }): BamfCombatantInput => {
    const position = first && { x: first.x, y: first.y + SPACING * places };
    places += 'monster' in who ? count : 1;
    return { ...who, ...('monster' in who && { count }), side, position };
  });
}

export const startFight = campaignAction({
  key: 'start-fight',
  label: 'Start a fight',
  group,
  verbs: ['start fight', 'start a fight', 'fight'],
  command: startBamfEncounter,
  async input(situation, ask) {
    const idle = await idleCharacters(situation);
    const played = (await situation.characters()).filter(({ character }) => character.player !== null);
    const everyone = valuesOf(idle).filter((id) => valuesOf(played).includes(id));
    const party = ask.someOf('party', 'Party', idle, {
      all: { words: ['everyone', 'party'], values: everyone },
      initial: everyone,
      ifNone: 'There is nobody who could join a fight.',
    });
    const rest = idle.filter(({ value }) => !valuesOf(party).includes(value)).toReversed();
    const foes = ask.someOf('foes', 'Foes', withMonsters(situation, rest), { word: 'against' });
    const count = askCount(ask, foes);
    const feet = ask.number('feet', 'Feet apart, or 0 for no positions', {
      min: 0,
      max: 10_000,
      default: 0,
      word: 'feet',
    });
    const place = (x: number) => (feet > 0 ? { x, y: 0 } : null);
    return {
      campaignId: situation.campaignId,
      name: ask.text('name', 'Name', { word: 'called', default: 'A fight' }),
      combatants: [...entrants(party, count, SIDES.party, place(0)), ...entrants(foes, count, SIDES.foes, place(feet))],
    };
  },
  async quote(situation, { combatants }) {
    const known = [...(await situation.characters()), ...catalogChoices(situation, 'monsters')];
    const foes = combatants
      .filter(({ side }) => side === SIDES.foes)
      .map(({ characterId, monster, count }) => {
        const name = known.find(({ value }) => value === (characterId ?? monster))?.label ?? '';
        return count ? `${count} × ${name}` : name;
      });
    return `against ${listed(foes)}`;
  },
});

export const sideChoices = ({ encounter }: InEncounter<Bamf>): Choice[] =>
  [...new Set(encounter.combatants.map(({ side }) => side))].map((side) => ({ value: side, label: side }));

export const addCombatants = encounterAction({
  key: 'add-combatants',
  label: 'Add combatants',
  group,
  verbs: ['add'],
  command: addBamfCombatants,
  async input(situation, ask) {
    const { scene, encounter, encounterId } = situation;
    const recruits = ask.someOf('combatants', 'Who', withMonsters(situation, await idleCharacters(situation)));
    const count = askCount(ask, recruits);
    const side = ask.oneOf('side', 'Side', sideChoices(situation).toReversed(), { word: 'to' }).value;
    const combat = new CombatContext(scene, encounter);
    const last = combat.participants.findLast((each) => each.side === side);
    const beside = last && combat.positionOf(last);
    const first = beside ? askPoint(ask, { x: beside.x, y: beside.y + SPACING }) : null;
    return { encounterId, combatants: entrants(recruits, count, side, first) };
  },
});

export const removeCombatant = encounterAction({
  key: 'remove-combatant',
  label: 'Remove a combatant',
  warning: 'They leave the fight, which may end it.',
  group,
  verbs: ['remove'],
  command: removeBamfCombatant,
  input: ({ encounterId, combatants }, ask) => ({
    encounterId,
    combatantId: ask.oneOf('combatant', 'Combatant', combatants).value,
  }),
});

export const keepOpponent = characterAction({
  key: 'keep-opponent',
  label: 'Keep beyond the fight',
  group: 'Character',
  verbs: ['keep'],
  command: keepBamfOpponent,
  offered: ({ character }) => character.extra,
  input: ({ characterId }, ask) => ({
    characterId,
    as: ask.oneOf('as', 'As', constants(['CHARACTER', 'TEMPLATE'] as const), { word: 'as', default: 'CHARACTER' })
      .value,
    name: askText(ask, 'name', 'Name', 'called'),
  }),
});
