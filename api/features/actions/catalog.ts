import type { ActionDefinition, Subject, Suggester } from '../../kernel/graphql/declare/action';
import type { Modules } from '../../kernel/modules';
import { groupBy } from '../../kernel/rules/grouping';

interface Repertoire {
  /** By `compactKey`, in the order in which they are listed. */
  actions: ReadonlyMap<string, ActionDefinition>;
  bySubject: ReadonlyMap<Subject, readonly ActionDefinition[]>;
  /** Those of the game itself, and not of a feature. */
  own: ReadonlySet<ActionDefinition>;
  suggest: Suggester | undefined;
}

const repertoires = new Map<string, Repertoire>();

/** A key as it stands in an id. */
export const compactKey = ({ key }: ActionDefinition): string => key.replaceAll('-', '');

export function gatherActions({ games, features }: Modules): void {
  const shared = features.flatMap(({ actions = [] }) => actions);
  for (const { rules, actions: own = [], suggest } of games) {
    const actions = new Map<string, ActionDefinition>();
    for (const action of [...own, ...shared]) {
      const key = compactKey(action);
      if (!/^[a-z]{1,24}$/.test(key) || actions.has(key))
        throw new Error(`The key of the action ${action.key} is malformed, or taken in ${rules.name}.`);
      actions.set(key, action);
    }
    repertoires.set(rules.key, {
      actions,
      bySubject: groupBy([...actions.values()], ({ of }) => of),
      own: new Set(own),
      suggest,
    });
  }
}

export function repertoireOf({ key }: { key: string }): Repertoire {
  const repertoire = repertoires.get(key);
  if (!repertoire) throw new Error(`The actions of ${key} have not been gathered.`);
  return repertoire;
}
