import { Ctx, ID } from 'type-graphql';
import type { RequestContext } from '../../kernel/graphql/context';
import { Field, Output } from '../../kernel/graphql/declare/output';
import { Token } from '../../kernel/graphql/types/user';
import { encodeId } from '../../kernel/identity/ids';
import type { Reader } from '../../kernel/reading/reader';
import { tokensOf } from '../accounts/reading';

@Output('A bot or a service that a user has registered, and that game masters can install.')
export class Integration {
  constructor(
    private readonly reader: Reader,
    private readonly row: { id: string; name: string },
  ) {}

  @Field(ID, 'What a game master gives to `installIntegration`. It is no secret.') readonly id = encodeId(
    'integration',
    this.row.id,
  );
  @Field(String, 'What journals call it.') readonly name = this.row.name;

  @Field(String, 'A page on which a game master installs it. To ask for scopes, add `?scopes=` and a list with commas.')
  installUrl(@Ctx() { runtime }: RequestContext): string {
    return `${runtime.address.known ?? ''}/install/${this.id}`;
  }

  @Field([Token], 'Oldest first. Each works in every campaign that it is installed in.')
  async tokens(): Promise<Token[]> {
    return (await tokensOf(this.reader, this.row.id)).map((row) => new Token(row));
  }
}

@Output('What an integration knows a campaign or a member as.')
export class ExternalId {
  @Field(String, 'Such as the name of a chat service.') provider!: string;
  @Field(String, 'Its id there.') externalId!: string;
}
