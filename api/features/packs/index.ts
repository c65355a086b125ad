import './stored';
import { mutationsOf } from '../../kernel/graphql/declare/command';
import type { Feature } from '../../kernel/modules';
import * as resolvers from './resolvers';

export const packs: Feature = { resolvers: [resolvers.PackQueries, ...mutationsOf(resolvers)] };
