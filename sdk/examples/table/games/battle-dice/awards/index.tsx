import { AwardActions, useDesk } from '../../../campaign/awards/desk';
import { Unread } from '../../../parts/refusal';

export function BattleDiceAwards() {
  const desk = useDesk();
  if (!desk.value) return <Unread reading={desk} />;
  return <AwardActions actions={desk.value.actions.filter(({ group }) => group === 'Rewards')} />;
}
