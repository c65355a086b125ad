import type { Scope } from 'bamf-sdk';
import { useLook } from '../../games';
import type { Bot } from '../../generated/documents';
import type { Options } from '../../parts/fields';
import { choices, type Draft, flag, int, type Shapes } from '../../parts/shape';

function usePowers(): Options<Scope> {
  const { awarding } = useLook();
  return [
    ['PLAY_FOR_MEMBERS', 'Play for people who have linked a chat account'],
    ...(awarding ? [[awarding.scope, `Award ${awarding.currency}`] as const] : []),
    ['RUN_TABLE', 'See every secret, and run the game as a game master does'],
  ];
}

export function useTerms(bot?: Bot): Shapes {
  const { awarding } = useLook();
  const when = ({ scopes }: Draft) => (scopes as Scope[]).some((each) => [awarding?.scope, 'RUN_TABLE'].includes(each));
  return {
    scopes: choices('It reads what a spectator does. It may also', usePowers()),
    ...(awarding && {
      dailyBudget: int(`Most ${awarding.currency} in a day`, { when, help: 'Leave it empty for no limit.' }),
    }),
    ...((awarding?.canWait || bot?.needsApproval) && {
      needsApproval: flag('Each award waits for a game master', { when }),
    }),
    seatsNewcomers: flag('Let people join as players', { help: 'Anyone whom it gives a link needs no invite.' }),
  };
}

export function TermsInWords({
  bot: { scopes, dailyBudget, budgetLeft, needsApproval, seatsNewcomers },
}: {
  bot: Bot;
}) {
  return (
    <ul className="powers" aria-label="What it may do">
      <li>Read what a spectator does</li>
      {usePowers().map(([scope, words]) => scopes?.includes(scope) && <li key={scope}>{words}</li>)}
      {dailyBudget !== null && (
        <li>
          At most {dailyBudget} a day, with {budgetLeft} left today
        </li>
      )}
      {needsApproval && <li>Each award waits for a game master</li>}
      {seatsNewcomers && <li>Let people join as players</li>}
    </ul>
  );
}
