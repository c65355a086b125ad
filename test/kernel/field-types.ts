// Never run. `npm run typecheck` fails if the compiler lets one of these mistakes through.
import { Int } from 'type-graphql';
import { command } from '../../api/kernel/graphql/declare/command';
import { Optional, Required } from '../../api/kernel/graphql/declare/input';
import { listOf, name, plain, whole } from '../../api/kernel/graphql/declare/kinds';
import { Field, Maybe } from '../../api/kernel/graphql/declare/output';
import { Pool, Visibility } from '../../api/kernel/graphql/types/character';
import { CharacterInput } from '../../api/kernel/graphql/types/inputs';
import { EntryPayload } from '../../api/kernel/graphql/types/payloads';
import { asItsPlayer } from '../../api/kernel/pipeline/characters';
import { told } from '../../api/kernel/rules/events';

export class WrongOutput {
  // @ts-expect-error A number is no String.
  @Field(String, '') text!: number;
  // @ts-expect-error One is no list.
  @Field([Int], '') list!: number;
  // @ts-expect-error Not every text is a value of the enum.
  @Field(Visibility, '') visibility!: string;
  // @ts-expect-error It lacks a field of the type.
  @Field(Pool, '') pool!: { current: number };
  // @ts-expect-error It can be null.
  @Field(Int, '') nullable!: number | null;
  // @ts-expect-error It is never null.
  @Maybe(Int, '') certain!: number;

  // @ts-expect-error A method is held to what it resolves to.
  @Field(Int, '') later(): Promise<string> {
    return Promise.resolve('');
  }
}

export class WrongInput extends CharacterInput {
  // @ts-expect-error An Int is no text.
  @Required(whole(1, 6), '') count!: string;
  // @ts-expect-error A client may send null.
  @Optional(name, '') alias?: string;
  // @ts-expect-error A client may send any value of the enum.
  @Required(listOf(plain(Visibility)), '') visibilities!: 'TABLE'[];
}

class TotalPayload extends EntryPayload<{ total: number }> {}

const common = { name: '', description: '', input: CharacterInput, ...asItsPlayer };

// @ts-expect-error The input class has no such field.
command({ ...common, payload: EntryPayload, run: (_, { amount }) => amount });

// @ts-expect-error The payload needs a total.
command({ ...common, payload: TotalPayload, run: (_, { characterId }) => ({ characterId }) });

command({ ...common, payload: TotalPayload, run: (_, { characterId }) => ({ total: characterId.length }) });

// @ts-expect-error There is no such family of events.
told('', { kind: 'Dancing' });
// @ts-expect-error A field that is never null cannot be left out.
told('', { kind: 'Combatant', side: 'red' });
// @ts-expect-error A Float is no text.
told('', { kind: 'Movement', feet: 'ten' });
// @ts-expect-error That field is of another family.
told('', { kind: 'Movement', round: 1 });

told('', { kind: 'Movement', feet: 10 });
