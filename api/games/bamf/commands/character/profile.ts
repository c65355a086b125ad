import { command } from '../../../../kernel/graphql/declare/command';
import { Input, Required } from '../../../../kernel/graphql/declare/input';
import { CharacterInput } from '../../../../kernel/graphql/types/inputs';
import { CharacterPayload } from '../../../../kernel/graphql/types/payloads';
import { asItsPlayer } from '../../../../kernel/pipeline/characters';
import { updateProfile } from '../../rules/creation/profile';
import { bamf } from '../../rules/system';
import { BamfProfileInput, profile } from '../../types/creation/inputs';

@Input('Changes to a profile.')
class ProfileChangesInput extends CharacterInput {
  @Required(profile, 'What is left out stays, and null clears.') profile!: BamfProfileInput;
}

export const updateBamfProfile = command({
  name: 'updateBamfProfile',
  description: 'Edits the biography, appearance, portrait and notes of a character, in play or not.',
  input: ProfileChangesInput,
  payload: CharacterPayload,
  system: bamf,
  ...asItsPlayer,
  evenIfDraft: true,
  run(context, input) {
    updateProfile(context.scene, context.character(input), input.profile);
  },
});
