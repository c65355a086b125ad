import { Maybe, Output } from '../../../kernel/graphql/declare/output';
import { CharacterPayload } from '../../../kernel/graphql/types/payloads';

export const KEPT = 'Null when the result is kept from the caller.';

@Output('With the outcome of a check.')
export class CheckPayload extends CharacterPayload {
  @Maybe(Boolean, KEPT)
  async success(): Promise<boolean | undefined> {
    return (await this.detail('BamfCheck'))?.success;
  }
}
