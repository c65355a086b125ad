import { chaosEarth } from '../../../api/games/chaos-earth/rules/system';
import { testEveryMutation } from '../../support/every-mutation';

testEveryMutation(chaosEarth);
