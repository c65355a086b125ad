import { GAME_MASTERS, PLAYERS } from '../../access/permission';
import { beginMelee, closeDeclarations, declare, waiveLateness } from '../../rules/chaos-earth/melee/declarations';
import { defend, type Defense } from '../../rules/chaos-earth/melee/defense';
import {
  type Entrant,
  joinEncounter,
  placeFighter,
  type Placement,
  startEncounter,
} from '../../rules/chaos-earth/melee/joining';
import { Melee, type Participant } from '../../rules/chaos-earth/melee/melee';
import { setTimer, type TimerState } from '../../rules/chaos-earth/melee/timer';
import { replan, takeAction } from '../../rules/chaos-earth/melee/turns';
import { chaosEarth } from '../../rules/chaos-earth/system';
import type { ChaosEarth, Given } from '../../rules/chaos-earth/types';
import { bindEnteredRolls, findCombatant, type OfEncounter } from '../encounters';
import { type Aim, atCampaign, atEncounter, type Target } from '../pipeline/aim';
import { command } from '../pipeline/command';
import type { Table } from '../pipeline/table';
import { type ActionInput, planOf } from './plan-input';

interface Entrants {
  combatants: { characterId: string; side: string; zone?: string | null }[];
}

interface OfCombatant extends OfEncounter {
  combatantId: string;
}

const fieldOf = (index: number): string => `combatants.${index}.characterId`;

function withEntrants(aim: Aim, { combatants }: Entrants): Aim {
  const entrants = combatants.map(({ characterId: id }, index): Target => ({
    kind: 'character',
    id,
    field: fieldOf(index),
  }));
  return { ...aim, targets: [...aim.targets, ...entrants] };
}

const entrantsOf = (table: Table<ChaosEarth>, { combatants }: Entrants): Entrant[] =>
  combatants.map(({ characterId, side, zone }, index) => ({
    character: table.find('character', characterId, fieldOf(index)),
    side,
    zone: zone ?? null,
  }));

const meleeOf = (table: Table<ChaosEarth>, { encounterId }: OfEncounter): Melee =>
  new Melee(table.scene, table.find('encounter', encounterId, 'encounterId'));

const participantOf = (table: Table, melee: Melee, { combatantId }: OfCombatant): Participant =>
  melee.get(findCombatant(table, melee.encounter, combatantId, 'combatantId').id);

const byGameMaster = <Input>(name: string, act: (melee: Melee, input: Input, table: Table) => void) =>
  command<OfEncounter & Input>()({
    name,
    system: chaosEarth,
    allow: GAME_MASTERS,
    aim: atEncounter,
    run: (table, input) => act(meleeOf(table, input), input, table),
  });

/** For the combatant's player, as well as a game master. */
const byCombatant = <Input>(
  name: string,
  act: (melee: Melee, actor: Participant, input: Input, table: Table) => void,
) =>
  command<OfCombatant & Input>()({
    name,
    system: chaosEarth,
    allow: PLAYERS,
    aim: atEncounter,
    authorize(table, { encounterId, combatantId }) {
      const encounter = table.find('encounter', encounterId, 'encounterId');
      const { character } = findCombatant(table, encounter, combatantId, 'combatantId');
      table.requireControl(table.scene.get('character', character), 'combatantId');
    },
    run(table, input) {
      const melee = meleeOf(table, input);
      const actor = participantOf(table, melee, input);
      bindEnteredRolls(table, actor.character.id);
      act(melee, actor, input, table);
    },
  });

export const startChaosEarthEncounter = command<{ campaignId: string; name: string } & Entrants>()({
  name: 'startChaosEarthEncounter',
  system: chaosEarth,
  allow: GAME_MASTERS,
  aim: (input) => withEntrants(atCampaign(input), input),
  run: (table, input) => ({ made: startEncounter(table.scene, input.name, entrantsOf(table, input)).id }),
});

export const addChaosEarthCombatants = command<OfEncounter & Entrants>()({
  name: 'addChaosEarthCombatants',
  system: chaosEarth,
  allow: GAME_MASTERS,
  aim: (input) => withEntrants(atEncounter(input), input),
  run: (table, input) => joinEncounter(meleeOf(table, input), entrantsOf(table, input)),
});

export const updateChaosEarthCombatant = byGameMaster<OfCombatant & Placement>(
  'updateChaosEarthCombatant',
  (melee, input, table) => placeFighter(melee, participantOf(table, melee, input), input),
);

export const beginChaosEarthMelee = byGameMaster<object>('beginChaosEarthMelee', beginMelee);

export const setChaosEarthTimer = byGameMaster<{ state: TimerState }>('setChaosEarthTimer', (melee, { state }) =>
  setTimer(melee, state),
);

export const waiveChaosEarthLateness = byGameMaster<OfCombatant>('waiveChaosEarthLateness', (melee, input, table) =>
  waiveLateness(melee, participantOf(table, melee, input)),
);

export const closeChaosEarthDeclarations = byGameMaster<object>('closeChaosEarthDeclarations', closeDeclarations);

const planning = (name: string, rule: typeof declare) =>
  byCombatant<{ actions: ActionInput[] }>(name, (melee, actor, { actions }, table) =>
    rule(melee, actor, planOf(table, melee.encounter, actions)),
  );

export const declareChaosEarthActions = planning('declareChaosEarthActions', declare);
export const replanChaosEarthActions = planning('replanChaosEarthActions', replan);

export const takeChaosEarthAction = byCombatant<Given<{ targetId: string; location: string; rerollWithGem: boolean }>>(
  'takeChaosEarthAction',
  (melee, actor, { targetId, location, rerollWithGem }, table) => {
    const target = targetId == null ? null : findCombatant(table, melee.encounter, targetId, 'targetId').id;
    takeAction(melee, actor, { target, location, rerollWithGem });
  },
);

export const answerChaosEarthAttack = byCombatant<{ defense: Defense; rerollWithGem?: boolean | null }>(
  'answerChaosEarthAttack',
  (melee, defender, { defense, rerollWithGem }) => defend(melee, defender, defense, rerollWithGem),
);
