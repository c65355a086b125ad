import { command } from '../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../kernel/graphql/declare/input';
import { flag, id, name, nested } from '../../kernel/graphql/declare/kinds';
import { Field, Maybe, Output } from '../../kernel/graphql/declare/output';
import { oneOf } from '../../kernel/graphql/declare/paging';
import { Character } from '../../kernel/graphql/types/character';
import { Encounter } from '../../kernel/graphql/types/encounter';
import { type EnteredRollInput, EnteredRolls, InCampaignInput } from '../../kernel/graphql/types/inputs';
import { EntryPayload } from '../../kernel/graphql/types/payloads';
import { GAME_MASTERS } from '../../kernel/identity/permission';
import type { CommandContext } from '../../kernel/pipeline/command-context';
import { theCampaign } from '../../kernel/pipeline/load-plan';
import { findCharacter } from '../../kernel/reading/records/characters';
import { findEncounter } from '../../kernel/reading/records/encounters';
import type { Entrant } from '../../kernel/rules/bestiary';
import { requireRunning } from '../../kernel/rules/fights/encounters';
import { refuse } from '../../kernel/rules/refusal';
import { GroupInput, groups, groupsOf, PartyInput, partyOf } from './groups';
import { besideItsSide, type Group, joiningOf, muster, musterFight, type Party, withoutFields } from './mustering';

export const LeftToServer = () =>
  Optional(flag, 'The server decides for all in the groups who have no player, until a game master takes them back.');

interface Arrival {
  /** The fight that they are in, if any. */
  made?: string;
  copies: string[];
}

@Output('With those who were made, and their fight.')
export class ArrivalPayload extends EntryPayload<Arrival> {
  @Field([Character], 'The copies, as they now are.')
  async copies(): Promise<Character[]> {
    const { view, result } = this.outcome;
    const found = await Promise.all(result.copies.map((local) => findCharacter(view, local)));
    return found.flatMap((seen) => (seen ? new Character(seen) : []));
  }

  @Maybe(Encounter, 'The fight as it now is, if there is one.')
  encounter(): Promise<Encounter | null> {
    const { view, result } = this.outcome;
    return oneOf(Encounter, result.made === undefined ? null : findEncounter(view, result.made));
  }
}

const copiesAmong = ({ scene }: CommandContext, entrants: readonly Entrant[]): string[] =>
  entrants.flatMap(({ character }) => (scene.isNew(character) ? character.id : []));

export async function startFight(
  context: CommandContext,
  fight: { name: string; groups: readonly Group[]; party: Party },
  autopilot: boolean,
): Promise<Arrival> {
  const joining = joiningOf(context.system);
  const entrants = await musterFight(context, fight, autopilot);
  const encounter = withoutFields(() => joining.start(context.scene, fight.name, entrants));
  return { made: encounter.id, copies: copiesAmong(context, entrants) };
}

async function reinforce(context: CommandContext, encounterId: string, groups: readonly Group[], autopilot: boolean) {
  const encounter = context.find('encounter', encounterId, 'encounterId');
  const joining = joiningOf(context.system);
  requireRunning(encounter);
  const placed = groups.map((group) => besideItsSide(context, encounter, group));
  const entrants = await muster(context, placed, { forFight: true, autopilot });
  withoutFields(() => joining.join(context.scene, encounter, entrants));
  return { made: encounter.id, copies: copiesAmong(context, entrants) };
}

async function addToCampaign(context: CommandContext, groups: readonly Group[], autopilot: boolean): Promise<Arrival> {
  for (const [index, { source, position, zone }] of groups.entries()) {
    if ('character' in source)
      refuse('BAD_USER_INPUT', `groups.${index}.characterId`, 'A character can only be brought into a fight.');
    if (position !== null || zone !== null)
      refuse('BAD_USER_INPUT', `groups.${index}`, 'Nobody has a place outside a fight.');
  }
  const copies = copiesAmong(context, await muster(context, groups, { forFight: false, autopilot }));
  for (const actor of copies) context.scene.emit({ type: 'CHARACTER_CREATED', actor });
  return { copies };
}

@Input('A fight that begins now.')
class NewFightInput {
  @Required(name, 'What it is called.') name!: string;
  @Optional(nested(PartyInput), 'Who meets the groups, and where.') party?: PartyInput | null;
}

@Input('Who comes in, and into what.')
class BringingInInput extends InCampaignInput {
  @Required(groups, 'At least one.') groups!: GroupInput[];
  @Optional(id, 'A running fight that they join. Unless given a place, they stand beside their side.') encounterId?:
    string | null;
  @Optional(nested(NewFightInput), 'Or a new one, against the party.') newEncounter?: NewFightInput | null;
  @LeftToServer() autopilot?: boolean | null;
  @EnteredRolls() rolls?: EnteredRollInput[] | null;
}

export const bringIn = command({
  name: 'bringIn',
  description:
    'Makes copies of templates, each with a label of its own. In a fight they are extras, and are archived when it ends; otherwise they are characters of the campaign.',
  input: BringingInInput,
  payload: ArrivalPayload,
  allow: GAME_MASTERS,
  alwaysLocks: true,
  loads: ({ encounterId, ...input }) => ({
    ...theCampaign(input),
    targets: encounterId == null ? [] : [{ kind: 'encounter', id: encounterId, field: 'encounterId' }],
  }),
  async run(context, { encounterId, newEncounter, ...input }): Promise<Arrival> {
    if (encounterId != null && newEncounter)
      refuse('BAD_USER_INPUT', 'newEncounter', 'Give a running fight or a new one, not both.');
    await context.countRoom();
    const [groups, autopilot] = [await groupsOf(context, input.groups), input.autopilot ?? false];
    if (encounterId != null) return reinforce(context, encounterId, groups, autopilot);
    if (!newEncounter) return addToCampaign(context, groups, autopilot);
    const party = await partyOf(context, newEncounter.party, 'newEncounter.party');
    return startFight(context, { name: newEncounter.name, groups, party }, autopilot);
  },
});
