import { ID, InterfaceType } from 'type-graphql';
import { Field } from './output';

@InterfaceType('Node', { description: 'Something that `node` fetches by its id alone.' })
export abstract class Node {
  @Field(ID, 'Opaque, and unique on this server.') readonly id!: string;
}
