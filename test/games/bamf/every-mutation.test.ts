import { bamf } from '../../../api/games/bamf/rules/system';
import { testEveryMutation } from '../../support/every-mutation';

testEveryMutation(bamf);
