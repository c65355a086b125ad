import { CommandContext } from '../../pipeline/command-context';
import { type Command, type CommandInput, forward } from '../../pipeline/play';
import { rehearse } from '../../pipeline/trial';
import { CampaignView } from '../../reading/campaign-view';
import type {
  CharacterRecord,
  Combatant,
  EncounterRecord,
  RecordKind,
  RecordOf,
  SystemTypes,
} from '../../rules/records';
import { Refusal } from '../../rules/refusal';
import { Scene } from '../../rules/scene';
import type { RuleSystem } from '../../rules/system';
import type { Credit } from '../../store/queries/credits';
import type { EntrySort } from '../../store/queries/latest-entries';
import type { Mutation } from './command';
import { validate } from './input';
import type { RollPurpose, RollRequest } from '../../rules/dice/rolls';
import type { Ask, Choice } from './questions';

export type CharacterChoice<T extends SystemTypes> = Choice & { character: CharacterRecord<T> };
export type CombatantChoice<T extends SystemTypes> = CharacterChoice<T> & { combatant: Combatant };

/** What an action may read. It must change nothing, and offer nothing that `scene.sight` does not know. */
export interface InCampaign<T extends SystemTypes = SystemTypes> {
  scene: Scene<T>;
  system: RuleSystem;
  campaignId: string;
  /** The id by which the API knows something of this campaign. */
  idOf: (kind: string, local: string) => string;
  /** Those that the caller knows of and that are not archived, oldest first. */
  characters: () => Promise<CharacterChoice<T>[]>;
  /** Likewise the records of any kind. */
  records: <Kind extends RecordKind>(kind: Kind) => Promise<RecordOf<Kind, T>[]>;
  /** The latest entries that gave some of a currency. None, except for a game master. */
  credits: (currency: string) => Promise<Credit[]>;
  /** The sequences of the latest entries of a sort, newest first. Likewise none, except for a game master. */
  entries: (sort: EntrySort) => Promise<number[]>;
}

export interface AsCharacter<T extends SystemTypes = SystemTypes> extends InCampaign<T> {
  character: CharacterRecord<T>;
  characterId: string;
}

export interface InEncounter<T extends SystemTypes = SystemTypes> extends InCampaign<T> {
  encounter: EncounterRecord<T>;
  encounterId: string;
  /** Those that the caller knows of, in the order of joining. */
  combatants: CombatantChoice<T>[];
  /** Whether the fight waits for this combatant or, if there is none, for the game masters. */
  awaited: boolean;
  /** It waits for nobody, as a typed mutation can leave it. */
  idle: boolean;
}

export interface AsCombatant<T extends SystemTypes = SystemTypes> extends AsCharacter<T>, InEncounter<T> {
  combatant: Combatant;
  combatantId: string;
}

interface Situations<T extends SystemTypes = SystemTypes> {
  campaign: InCampaign<T>;
  character: AsCharacter<T>;
  encounter: InEncounter<T>;
  combatant: AsCombatant<T>;
}

/** Who or what an action belongs to. */
export type Subject = keyof Situations;
export type Situation = { [Of in Subject]: Situations[Of] & { of: Of } }[Subject];

interface Description {
  /** Lowercase words with hyphens, of up to 24 letters. Clients keep it, so it never changes. */
  key: string;
  label: string;
  group: string;
  /** For what is hard to take back: what will follow, for a client to show before it sends the action. */
  warning?: string | undefined;
  /** The rolls that its taker makes, in order, where there are several or they come in a later command. Otherwise a trial finds the one. */
  rolls?: readonly RollPurpose[] | undefined;
  /** What a typed line calls it. The first begins the line that the server writes for it. */
  verbs: readonly [string, ...string[]];
  /** It makes the decision that the fight waits for, and so is offered only while the fight does. A reaction that is open at other times too says `IF_AWAITED`. */
  decides?: boolean | 'IF_AWAITED';
}

interface Declaration<Given, Input, Result, T extends SystemTypes> extends Description {
  command: Mutation<Input, Result, T>;
  /** Whether it is listed at all. Leave to the command whatever has a reason that a player would want to hear. */
  offered?: (situation: Given) => boolean;
  /** Asks for each parameter, and returns the command's input. It may refuse, if there is nothing to ask about. */
  input: (situation: Given, ask: Ask) => NoInfer<Input> | Promise<NoInfer<Input>>;
  /** Its cost, time and chance in a few words, from the real rules. It is asked only of an input that is allowed. `oddsIn` takes the view, and keeps to what its viewer knows. */
  quote?: (situation: Given, input: NoInfer<Input>, view: CampaignView) => string | null | Promise<string | null>;
}

/** A command with its input. */
export interface Order {
  secret: boolean;
  quote(view: CampaignView): Promise<string | null>;
  tryOut(context: CommandContext): Promise<Refusal | null>;
  /** The roll at which `tryOut` stopped, if it came to one. */
  firstRoll?: RollRequest | undefined;
  /** Only for one that `tryOut` has allowed. */
  send(context: CommandContext, rolls: CommandInput['rolls'], andThen: (result: unknown) => void): Promise<unknown>;
}

/** An action as the shared machinery handles it. */
export interface ActionDefinition extends Description {
  of: Subject;
  command: Pick<Command<never, unknown>, 'name' | 'allow' | 'permanent' | 'evenIfDraft'>;
  offered(situation: Situation): boolean;
  order(situation: Situation, ask: Ask): Promise<Order>;
}

const declared = new WeakSet<object>();

/** A game's actions are only ever tried in its own campaigns, so their situations have its types. */
const isOf = <Of extends Subject, T extends SystemTypes>(
  situation: Situation,
  of: Of,
): situation is Situation & Situations<T>[Of] => situation.of === of;

const actionOf =
  <Of extends Subject>(of: Of) =>
  <Input extends CommandInput, Result, T extends SystemTypes>({
    command,
    offered,
    input: inputOf,
    quote,
    ...description
  }: Declaration<Situations<NoInfer<T>>[Of], Input, Result, T>): ActionDefinition => {
    const definition: ActionDefinition = {
      ...description,
      of,
      command,
      offered: (situation) => isOf<Of, T>(situation, of) && (offered?.(situation) ?? true),
      async order(situation, ask) {
        if (!isOf<Of, T>(situation, of)) throw new Error(`${description.key} is an action of a ${of}.`);
        const input = await inputOf(situation, ask);
        const order: Order = {
          secret: input.secret ?? false,
          async quote(view) {
            try {
              return (await quote?.(situation, input, view)) ?? null;
            } catch (error) {
              // Dice that fall in too many ways to count cost the action its quote, and not the list its answer.
              if (error instanceof Refusal && error.code === 'LIMIT_EXCEEDED') return null;
              throw error;
            }
          },
          async tryOut(context) {
            try {
              validate(Object.assign(new command.input(), input));
            } catch (error) {
              if (error instanceof Refusal) return error;
              throw error;
            }
            const { refusal, scene } = await rehearse(context, command, input);
            order.firstRoll = scene.dice.asked;
            return refusal;
          },
          send: (context, rolls, andThen) => forward(context, command, { ...input, rolls }, andThen),
        };
        return order;
      },
    };
    declared.add(definition);
    return definition;
  };

/** One that belongs to no character or fight, such as passing time. */
export const campaignAction = actionOf('campaign');
/** Of a character, in a fight or out of one. */
export const characterAction = actionOf('character');
/** Of a running fight, such as ending it. */
export const encounterAction = actionOf('encounter');
/** Of a character in a running fight. */
export const combatantAction = actionOf('combatant');

const isDeclared = (exported: unknown): exported is ActionDefinition =>
  exported instanceof Object && declared.has(exported);

/** The actions that these files export, so that a new one needs no listing. */
export const actionsOf = (...files: Record<string, unknown>[]): ActionDefinition[] =>
  files.flatMap((file) => Object.values(file).filter(isDeclared));

/** An action, and the values that some of its parameters should have by default. */
export interface Suggestion {
  action: ActionDefinition;
  values?: Record<string, string | number | readonly string[]>;
}

export type Suggester = (situation: Situation) => Iterable<Suggestion>;

/** `suggest` gives what a sensible player would do at a combatant's decision, best first. The first that the rules allow is taken. */
export const suggestions =
  <T extends SystemTypes>(suggest: (situation: AsCombatant<T>) => Iterable<Suggestion>): Suggester =>
  (situation) =>
    isOf<'combatant', T>(situation, 'combatant') ? suggest(situation) : [];
