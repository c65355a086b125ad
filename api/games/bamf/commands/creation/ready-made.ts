import { command } from '../../../../kernel/graphql/declare/command';
import { CharacterInput } from '../../../../kernel/graphql/types/inputs';
import { CharacterPayload } from '../../../../kernel/graphql/types/payloads';
import { claimCharacter, offerCharacter, withdrawOffer } from '../../rules/creation/ready-made';
import { asAnyPlayer, asGameMaster } from '../characters';

export const offerBamfCharacter = command({
  name: 'offerBamfCharacter',
  description:
    'Shows the table the sheet of a ready-made character, for any player to claim. `reassignCharacter` hands one to a particular player.',
  input: CharacterInput,
  payload: CharacterPayload,
  ...asGameMaster,
  run(context, input) {
    offerCharacter(context.scene, context.character(input));
  },
});

export const withdrawBamfOffer = command({
  name: 'withdrawBamfOffer',
  description: 'Takes a ready-made character off offer, and closes its sheet again.',
  input: CharacterInput,
  payload: CharacterPayload,
  ...asGameMaster,
  run(context, input) {
    withdrawOffer(context.scene, context.character(input));
  },
});

export const claimBamfCharacter = command({
  name: 'claimBamfCharacter',
  description: 'Makes the caller the player of a character that is on offer.',
  input: CharacterInput,
  payload: CharacterPayload,
  ...asAnyPlayer,
  evenIfDraft: true,
  run(context, input) {
    claimCharacter(context.scene, context.character(input), context.seat.id);
  },
});
