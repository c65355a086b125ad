import { command } from '../../../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../../../kernel/graphql/declare/input';
import { flag, id, line, name } from '../../../../kernel/graphql/declare/kinds';
import { CharacterRollInput } from '../../../../kernel/graphql/types/inputs';
import { CharacterPayload } from '../../../../kernel/graphql/types/payloads';
import { answerQuestion } from '../../rules/special-abilities/answering';
import { asGameMaster } from '../characters';

@Input('An answer to what a special ability has asked.')
class AnswerInput extends CharacterRollInput {
  @Required(id, 'The question, from the character’s sheet.') questionId!: string;
  @Optional(line, 'For those who read the sheet and know of the ability. Without it, the question is only closed.')
  answer?: string | null;
  @Optional(flag, 'For a question that `waits`: whether the rest of the ability happens.') granted?: boolean | null;
  @Optional(name, 'The key or name of the monster that a summons brings. It implies `granted`.')
  monster?: string | null;
}

export const answerBamfQuestion = command({
  name: 'answerBamfQuestion',
  description: 'Answers what a special ability has asked, and lets the steps that were waiting happen.',
  input: AnswerInput,
  payload: CharacterPayload,
  ...asGameMaster,
  run(context, input) {
    const question = context.localId('question', input.questionId, 'questionId');
    answerQuestion(context.scene, context.character(input), question, input);
  },
});
