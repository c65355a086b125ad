import { linkedSeats } from '../identity/acting';
import { addressOf } from '../identity/ids';
import type { Question } from '../store/look-ups/questions';
import { memberQuestion, membershipQuestions, recordQuestion } from '../store/queries/look-ups';
import type { Bearer } from '../store/queries/tokens';

const MOST_IDS = 6;

/** What a query is likely to ask, going by the ids among its values. A wrong guess costs a look-up, and shows nothing. */
export function likelyQuestions({ id: principalId, onBehalfOf }: Bearer, values: readonly unknown[]): Question[] {
  const addresses = values.flatMap((value) => (typeof value === 'string' && addressOf(value)) || []).slice(0, MOST_IDS);
  return [
    ...[...new Set(addresses.map(({ owner }) => owner))].flatMap((campaignId) => [
      ...membershipQuestions({ campaignId, id: principalId }),
      ...(onBehalfOf ? linkedSeats.questions(campaignId, principalId, onBehalfOf) : []),
    ]),
    ...addresses.flatMap(({ kind, owner: campaignId, local: id }) =>
      id === '' ? [] : (kind === 'member' ? memberQuestion : recordQuestion)({ campaignId, id }),
    ),
  ];
}
