import { Int, Resolver, Root } from 'type-graphql';
import { command } from '../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../kernel/graphql/declare/input';
import { flag, line } from '../../kernel/graphql/declare/kinds';
import { Field, Maybe, MaybeAddedField, Output, Repeatable } from '../../kernel/graphql/declare/output';
import { Character } from '../../kernel/graphql/types/character';
import { CharacterInput } from '../../kernel/graphql/types/inputs';
import { CharacterPayload } from '../../kernel/graphql/types/payloads';
import { Violation } from '../../kernel/graphql/types/quote';
import { GAME_MASTERS } from '../../kernel/identity/permission';
import { asItsPlayer } from '../../kernel/pipeline/characters';
import { theCharacter } from '../../kernel/pipeline/load-plan';
import type { SeenDraft } from '../../kernel/reading/records/characters';
import { approveCharacter as approve, sendBack, setReady } from '../../kernel/rules/drafts';
import type { Budget, Guidance } from '../../kernel/rules/system';

@Output('Something of which a new character may have only so much.')
class DraftBudget implements Budget {
  @Field(String, 'Stable within a game, such as `skills`.') key!: string;
  @Field(String, 'What is counted.') label!: string;
  @Field(Int, 'What the draft has taken of it.') spent!: number;
  @Field(Int, 'What the campaign allows.') most!: number;
}

@Output(
  'Where a draft stands, by the campaign’s settings as they are now. With nothing missing and no fault, it can be approved.',
)
class DraftGuidance implements Guidance {
  @Field([Violation], 'What has yet to be chosen or rolled.') missing!: Violation[];
  @Field([Violation], 'What is over budget, or otherwise against the rules.') faults!: Violation[];
  @Field([String], 'What does not stand in the way of approval, such as points that are left.') advice!: string[];
  @Field([DraftBudget], 'Those that bind this draft.') budgets!: DraftBudget[];
}

@Output('A character’s wait for approval. A draft takes no part in play.')
class CharacterDraft {
  constructor(private readonly seen: SeenDraft) {}

  @Field(Boolean, 'Its player has asked for approval, and has changed nothing since.') readonly ready = this.seen.ready;
  @Maybe(String, 'Why it was last sent back. Null for all but its player and the game masters.')
  readonly note = this.seen.note;

  @Maybe(DraftGuidance, 'Null for a caller who may not read the sheet.')
  @Repeatable()
  guidance(): DraftGuidance | null {
    const guidance = this.seen.guidance();
    return guidance && { budgets: [], ...guidance };
  }
}

@Resolver(() => Character)
export class DraftFields {
  @MaybeAddedField(CharacterDraft, 'Null once a game master has approved the character.')
  @Repeatable()
  draft(@Root() { seen }: Character): CharacterDraft | null {
    return seen.draft && new CharacterDraft(seen.draft);
  }
}

@Input('Whether a draft is ready.')
class ReadinessInput extends CharacterInput {
  @Optional(flag, 'False takes the mark off again.') ready?: boolean | null;
}

export const markCharacterReady = command({
  name: 'markCharacterReady',
  description: 'Asks the game masters to approve a draft. A player’s change to its sheet takes the mark off.',
  input: ReadinessInput,
  payload: CharacterPayload,
  ...asItsPlayer,
  run(context, input) {
    setReady(context.scene, context.character(input), input.ready ?? true);
  },
});

@Input('A draft to send back.')
class SendingBackInput extends CharacterInput {
  @Required(line, 'What to change. Only its player and the game masters read it.') note!: string;
}

export const sendBackCharacter = command({
  name: 'sendBackCharacter',
  description: 'Returns a draft to its player with a note, and takes off the mark that it is ready.',
  input: SendingBackInput,
  payload: CharacterPayload,
  allow: GAME_MASTERS,
  loads: theCharacter,
  run(context, input) {
    sendBack(context.scene, context.character(input), input.note);
  },
});

@Input('A draft to approve.')
class ApprovalInput extends CharacterInput {
  @Optional(flag, 'Approves it whatever is missing or at fault, and records that for the game masters.')
  overrule?: boolean | null;
}

export const approveCharacter = command({
  name: 'approveCharacter',
  description:
    'Lets a draft join play, or refuses with all that is missing or at fault. What it has left to spend is lost.',
  input: ApprovalInput,
  neverMerges: true,
  payload: CharacterPayload,
  allow: GAME_MASTERS,
  loads: theCharacter,
  run(context, input) {
    approve(context.scene, context.system, context.character(input), input.overrule ?? false);
  },
});
