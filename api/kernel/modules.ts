import type { GraphQLSchema } from 'graphql';
import type { ClassType } from 'type-graphql';
import type { ActionDefinition, Suggester } from './graphql/declare/action';
import type { Runtime } from './pipeline/runtime';
import type { RollPurposes } from './rules/dice/rolls';
import type { RuleSystem } from './rules/system';
import { type ExportSchemas, RuleSystems } from './rules/systems';
import type { Scopes } from './store/tables/campaigns';
import type { Task } from './task';
import type { Route } from './web/route';

/** What one folder of `api/features` adds to the server. */
export interface Feature {
  /** TypeORM entities, each after those that it refers to. */
  tables?: readonly ClassType[];
  resolvers?: readonly ClassType[];
  /** What can be done in play; see `actionsOf`. A game's are offered only in its own campaigns. */
  actions?: readonly ActionDefinition[];
  /** What it serves over HTTP beside GraphQL; see `openPage` and `personalPage`. */
  routes?: readonly Route[];
  /** Commands of `bamf`. */
  tasks?: readonly Task[];
  /** Declares the part of its schema that depends on which games there are. */
  prepareSchema?(systems: readonly RuleSystem[], modules: Modules): void;
  finishSchema?(schema: GraphQLSchema): void;
  /** Starts work that runs beside the requests, and returns what stops it. */
  start?(runtime: Runtime, warn: (message: string) => (error: unknown) => void): () => Promise<void>;
}

/** What one folder of `api/games` adds. */
export interface Game extends Feature {
  rules: RuleSystem;
  /** The path of the TypeScript file that exports its `SystemTypes`, and their name. Exported files are described from it. */
  storedTypes: { file: string; name: string };
  /** For a game with `tactics`: `require.resolve` of the file that exports its `rules`, which a forecast's thread loads. */
  rulesFile?: string;
  /** Its own values of the enum `RollPurpose`, each with its description. */
  rollPurposes?: Partial<RollPurposes>;
  /** Likewise of `Scope`. */
  scopes?: Partial<Scopes>;
  /** What a sensible player would do at a decision; see `suggestions`. Without it, the first action that is allowed. */
  suggest?: Suggester;
}

/** All that the kernel is handed. */
export interface Modules {
  games: readonly Game[];
  features: readonly Feature[];
  /** Of those games. */
  exportSchemas: ExportSchemas;
}

export const everyModule = ({ features, games }: Modules): Feature[] => [...features, ...games];

export const systemsOf = ({ games }: Modules): RuleSystem[] => games.map(({ rules }) => rules);

/** What `Database.open` needs to know of them. */
export const contentsOf = (modules: Modules) => ({
  tables: everyModule(modules).flatMap(({ tables = [] }) => tables),
  systems: new RuleSystems(systemsOf(modules), modules.exportSchemas),
});

export const tasksOf = (modules: Modules): Task[] => everyModule(modules).flatMap(({ tasks = [] }) => tasks);
