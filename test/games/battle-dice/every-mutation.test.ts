import { battleDice } from '../../../api/games/battle-dice/rules/system';
import { testEveryMutation } from '../../support/every-mutation';

testEveryMutation(battleDice);
