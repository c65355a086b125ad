import { ID, Int } from 'type-graphql';
import { Node } from '../../kernel/graphql/declare/node';
import { enumOf, Field, Maybe, Output } from '../../kernel/graphql/declare/output';
import { oneOf } from '../../kernel/graphql/declare/paging';
import { Character } from '../../kernel/graphql/types/character';
import { Position } from '../../kernel/graphql/types/position';
import { inTurn } from '../../kernel/host/turns';
import { CampaignView } from '../../kernel/reading/campaign-view';
import { findCharacter } from '../../kernel/reading/records/characters';
import type { Refusal, Violation } from '../../kernel/rules/refusal';
import { RollKind } from '../dice/roll-kinds';
import { expectedRolls } from './expected-rolls';
import type { Parameter, ParameterKind } from './form';
import { actionIdOf } from './ids';
import { isDue, type Offer } from './offers';
import { actorOf } from './situations';
import { lineOf } from './text/lines';
import { LineScope } from './text/scope';

const ActionParameterKind = enumOf<ParameterKind>('ActionParameterKind', 'What a parameter of an action takes.', {
  ONE_OF: 'The `value` of one of its choices.',
  SOME_OF: 'The values of `min` to `max` of its choices.',
  NUMBER: 'A whole number from `min` to `max`.',
  TEXT: 'A line of text.',
  FLAG: '`true` or `false`.',
});

@Output('One thing that can be chosen for a parameter.')
class ActionChoice {
  @Field(String, 'What to send.') value!: string;
  @Field(String, 'What to show.') label!: string;
}

@Output('Something that an action lets its taker choose. Which ones an action has can depend on the earlier ones.')
class ActionParameter {
  constructor(
    private readonly parameter: Parameter,
    private readonly refused: Refusal | null,
  ) {}

  @Field(String, 'Its name in `arguments`.') readonly key = this.parameter.key;
  @Field(String, 'What to show.') readonly label = this.parameter.label;
  @Maybe(String, 'A line of help, where the label is not enough.') readonly hint = this.parameter.hint;
  @Field(ActionParameterKind, 'What it takes.') readonly kind = this.parameter.kind;
  @Field([String], 'The values that it has, with the arguments that were given. Empty where there is none.')
  readonly default = this.parameter.values;
  @Field(Boolean, 'Whether it needs a value. Only text, such as a name, may need one and have no default.')
  readonly required = this.parameter.required;
  @Maybe([ActionChoice], 'Of ONE_OF and SOME_OF. Not every set of choices is allowed; `action` says whether one is.')
  readonly choices = this.parameter.choices;
  @Maybe(String, 'Of TEXT: something that would do, to show in an empty box.') readonly example =
    this.parameter.example;
  @Maybe(Int, 'The least number, or the fewest choices.') readonly min = this.parameter.min;
  @Maybe(Int, 'The greatest number, or the most choices.') readonly max = this.parameter.max;

  @Maybe(String, 'Why its value will not do, where the action’s refusal can be laid to one parameter.')
  refusal(): string | undefined {
    const { key, objection } = this.parameter;
    const blamed = ({ field }: Violation) => field?.replace(/Ids?$/, '') === key;
    return objection ?? this.refused?.violations.find(blamed)?.message;
  }

  @Maybe(String, 'The value with which the action goes on to ask for a point, as the parameters `x` and `y`.')
  readonly pointValue = this.parameter.pointValue;

  @Maybe([Position], 'Of `x`: the outline of the ground that the action covers, if it is aimed at that point.')
  area(): Position[] | null {
    return this.parameter.area?.() ?? null;
  }
}

@Output('Something that the caller can do, or is told why not, in terms that need no knowledge of the game.', {
  implements: Node,
})
export class Action {
  constructor(
    private readonly view: CampaignView,
    private readonly scope: LineScope,
    private readonly offer: Offer,
    private readonly idSuffix = '',
  ) {}

  @Field(ID, 'Opaque. It names the action, who takes it, and the decision that it was offered for, if any.')
  readonly id = actionIdOf(this.view, this.offer) + this.idSuffix;
  @Field(String, 'The same for this kind of action in every campaign, for icons and translations.')
  readonly key = this.offer.definition.key;
  @Field(String, 'What to show.') readonly label = this.offer.definition.label;
  @Field(String, 'A heading to gather actions under.') readonly group = this.offer.definition.group;
  @Maybe(String, 'Why it cannot be done now. While this is null, performing it with its defaults is not refused.')
  readonly refusal = this.offer.refusal?.message;
  @Maybe(String, 'Of an action that is hard to take back: what will follow. Show it, and ask before sending.')
  readonly warning = this.offer.definition.warning;
  @Field(Boolean, 'Whether the fight waits for a decision that this action would make.') readonly due = isDue(
    this.offer,
  );
  @Field(Boolean, 'What the server would choose for that decision, with these defaults. Each awaited decision has one.')
  readonly suggested = this.offer.suggested;

  @Maybe(Character, 'Who takes it; null for an action of a fight or of the campaign.')
  actor(): Promise<Character | null> {
    const actor = actorOf(this.offer.situation);
    return oneOf(Character, actor ? findCharacter(this.view, actor.id) : null);
  }

  @Maybe(String, 'Its cost, time and chance in a few words, as far as the caller may know them.')
  async quote(): Promise<string | null | undefined> {
    const { offer, view } = this;
    const { order, refusal } = offer;
    if (offer.quote === undefined) offer.quote = refusal ? null : await inTurn(view.id, () => order?.quote(view));
    return offer.quote;
  }

  @Field([ActionParameter], 'What can be chosen, in the order in which to ask.')
  parameters(): ActionParameter[] {
    return this.offer.parameters.map((parameter) => new ActionParameter(parameter, this.offer.refusal));
  }

  @Field([RollKind], 'The rolls to ask for first from one who throws physical dice. Play may call for more, or fewer.')
  rolls(): RollKind[] {
    return expectedRolls(this.offer);
  }

  @Field(String, 'A line for `performText` that does the same. A text that must be given has an example in its place.')
  async text(): Promise<string> {
    return (this.offer.line ??= await lineOf(this.scope, this.offer));
  }
}
