import { command } from '../../kernel/graphql/declare/command';
import { Input, Omissible, Optional, Required } from '../../kernel/graphql/declare/input';
import { id, listOf, name, nested, prose } from '../../kernel/graphql/declare/kinds';
import { Maybe, Output } from '../../kernel/graphql/declare/output';
import { oneOf } from '../../kernel/graphql/declare/paging';
import {
  type EnteredRollInput,
  EnteredRolls,
  ExpectedVersion,
  InCampaignInput,
  KeyedInput,
} from '../../kernel/graphql/types/inputs';
import { EntryPayload, subjectOf } from '../../kernel/graphql/types/payloads';
import { GAME_MASTERS } from '../../kernel/identity/permission';
import type { CommandContext } from '../../kernel/pipeline/command-context';
import { theCampaign, theRecord } from '../../kernel/pipeline/load-plan';
import { setArchived } from '../../kernel/rules/archiving';
import { LIMITS } from '../../kernel/rules/limits';
import { refuse } from '../../kernel/rules/refusal';
import type { Scene } from '../../kernel/rules/scene';
import { ArrivalPayload, LeftToServer, startFight } from '../bestiary/bringing-in';
import { type GroupInput, groups, groupsOf, PartyInput, partyOf } from '../bestiary/groups';
import { joiningOf } from '../bestiary/mustering';
import { lineupOf, storedGroups, storedParty } from './lineup';
import type { PreparationDeed, PreparationRecord } from './stored';
import { findPreparation, PreparedEncounter } from './types';

const FIELD = 'preparedEncounterId';
const NAME = 'The fight will be called so, in the sight of the players.';

export const PartyIds = () => Optional(listOf(id, { most: LIMITS.combatants }), 'The party, for this once.');

@Output('With the prepared encounter.')
class PreparedPayload extends EntryPayload {
  @Maybe(PreparedEncounter, 'As it now is; null if its preparing has been undone.')
  preparedEncounter(): Promise<PreparedEncounter | null> {
    return oneOf(PreparedEncounter, findPreparation(this.outcome.view, subjectOf(this.outcome)));
  }
}

function tell(scene: Scene, { id }: PreparationRecord, deed: PreparationDeed): void {
  scene.emit({ type: 'PREPARATION_CHANGED', preparation: id, deed, secrets: [{ kind: 'record', id }] });
}

async function requireRoom(context: CommandContext): Promise<void> {
  const most = LIMITS.preparedEncounters;
  if ((await context.everyRecord('preparation')).length >= most)
    refuse('LIMIT_EXCEEDED', null, `A campaign has at most ${most} prepared encounters; archive some first.`);
}

@Input('A fight for later.')
class PreparingInput extends InCampaignInput {
  @Required(name, NAME) name!: string;
  @Optional(prose, 'For game masters, also once it has started.') notes?: string | null;
  @Required(groups, 'Everyone but the party.') groups!: GroupInput[];
  @Optional(nested(PartyInput), 'Who meets them, and where.') party?: PartyInput | null;
}

export const prepareEncounter = command({
  name: 'prepareEncounter',
  description: 'Writes down a fight to start later. Players can learn nothing of it until then.',
  input: PreparingInput,
  payload: PreparedPayload,
  allow: GAME_MASTERS,
  alwaysLocks: true,
  loads: theCampaign,
  async run(context, input) {
    const { scene } = context;
    joiningOf(context.system);
    await requireRoom(context);
    const prepared = scene.add<PreparationRecord>({
      kind: 'preparation',
      id: scene.newId(),
      name: input.name,
      notes: input.notes ?? '',
      archived: false,
      groups: storedGroups(await groupsOf(context, input.groups)),
      party: storedParty(await partyOf(context, input.party, 'party')),
    });
    tell(scene, prepared, 'writes');
    return { made: prepared.id };
  },
});

@Input('A prepared encounter.')
class PreparedInput extends KeyedInput {
  @Required(id, 'The prepared encounter.') preparedEncounterId!: string;
  @ExpectedVersion('prepared encounter') expectedVersion?: number | null;
}

const onPrepared = {
  allow: GAME_MASTERS,
  alwaysLocks: true,
  loads: ({ preparedEncounterId }: PreparedInput) => theRecord('preparation', preparedEncounterId, FIELD),
};

const preparedIn = (context: CommandContext, { preparedEncounterId }: PreparedInput): PreparationRecord =>
  context.find('preparation', preparedEncounterId, FIELD);

@Input('Changes to a prepared encounter.')
class PreparedChangesInput extends PreparedInput {
  @Omissible(name, NAME) name?: string;
  @Omissible(prose, 'For game masters.') notes?: string;
  @Omissible(groups, 'In the place of all that it has.') groups?: GroupInput[];
  @Omissible(nested(PartyInput), 'In the place of the one that it has.') party?: PartyInput;
}

export const updatePreparedEncounter = command({
  name: 'updatePreparedEncounter',
  description: 'Changes a prepared encounter; what is left out stays.',
  input: PreparedChangesInput,
  payload: PreparedPayload,
  ...onPrepared,
  async run(context, input) {
    const prepared = preparedIn(context, input);
    const { name, notes, groups, party } = input;
    if ((name ?? notes ?? groups ?? party) === undefined)
      refuse('BAD_USER_INPUT', null, 'Give at least one field to change.');
    prepared.name = name ?? prepared.name;
    prepared.notes = notes ?? prepared.notes;
    if (groups) prepared.groups = storedGroups(await groupsOf(context, groups));
    if (party) prepared.party = storedParty(await partyOf(context, party, 'party'));
    tell(context.scene, prepared, 'edits');
  },
});

@Input('A prepared encounter whose time has come.')
class StartingInput extends PreparedInput {
  @Optional(name, 'What the fight is called, if not as it was prepared.') name?: string | null;
  @PartyIds() partyIds?: string[] | null;
  @LeftToServer() autopilot?: boolean | null;
  @EnteredRolls() rolls?: EnteredRollInput[] | null;
}

export const startPreparedEncounter = command({
  name: 'startPreparedEncounter',
  description: 'Makes the copies and begins the fight. The prepared encounter is archived; restore it to use it again.',
  input: StartingInput,
  payload: ArrivalPayload,
  ...onPrepared,
  async run(context, input) {
    const prepared = preparedIn(context, input);
    if (prepared.archived) refuse('RULE_VIOLATION', FIELD, `"${prepared.name}" is archived; restore it first.`);
    await context.countRoom();
    const lineup = await lineupOf(context, prepared, input.partyIds);
    prepared.archived = true;
    tell(context.scene, prepared, 'starts');
    return startFight(context, { ...lineup, name: input.name ?? lineup.name }, input.autopilot ?? false);
  },
});

const archiving = (name: string, archived: boolean, description: string) =>
  command({
    name,
    description,
    input: PreparedInput,
    payload: PreparedPayload,
    ...onPrepared,
    async run(context, input) {
      const prepared = preparedIn(context, input);
      if (prepared.archived && !archived) await requireRoom(context);
      setArchived(prepared, archived, `"${prepared.name}"`, FIELD);
      tell(context.scene, prepared, archived ? 'archives' : 'restores');
    },
  });

export const archivePreparedEncounter = archiving(
  'archivePreparedEncounter',
  true,
  'Takes a prepared encounter off the usual list.',
);
export const restorePreparedEncounter = archiving(
  'restorePreparedEncounter',
  false,
  'Brings back a prepared encounter that was archived or started.',
);
