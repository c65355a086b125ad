import { type BamfActionInput, bamfActionOf, type BamfActionOption } from 'bamf-sdk';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { Action } from '../parts/action';
import { Dialog } from '../parts/dialog';
import { Unread } from '../parts/refusal';
import { Activation } from '../games/bamf/sheet/activation';
import { counted, dotted, percent } from '../wording';
import type { Fighter } from './lineup';

interface Props {
  option: BamfActionOption;
  actor: Fighter;
  lineup: Fighter[];
  /** Of the encounter. */
  version: number;
  send: (action: BamfActionInput) => Promise<unknown>;
}

/** The button for one action, with its time and, for a plain attack, its odds. */
export function Option(props: Props) {
  const { option, actor, lineup, version, send } = props;
  const { client } = useSeat();
  const { kind, name, segments, technique, itemId: weaponId, brace, burst, thrown } = option;
  const characterId = actor.character?.id;
  const targetId = lineup.find(({ id }) => id === option.targetId)?.character?.id;
  const reckoned = kind === 'ATTACK' && !technique && segments !== null;
  const { value: odds } = useQuery(
    async (options) =>
      reckoned && characterId
        ? client.bamfAttackOdds({ characterId, targetId, weaponId, brace, burst, thrown }, options)
        : null,
    [client, reckoned, characterId, targetId, weaponId, brace, burst, thrown],
    version,
  );
  const action = bamfActionOf(option);
  if (!action) return null;
  const face = (
    <>
      {name} <small>{dotted(!!segments && counted(segments, 'segment'), odds && `${percent(odds.hit)} to hit`)}</small>
    </>
  );
  if (kind === 'ACTIVATE' && characterId)
    return (
      <Dialog title={name} button={face} className="option">
        {(close) => (
          <Activate {...props} characterId={characterId} aimedAt={targetId ? [targetId] : []} close={close} />
        )}
      </Dialog>
    );
  return (
    <Action className={option.targetId ? 'option aimed' : 'option'} act={() => send(action)}>
      {face}
    </Action>
  );
}

function Activate({
  option,
  lineup,
  send,
  characterId,
  aimedAt,
  close,
}: Props & { characterId: string; aimedAt: string[]; close: () => void }) {
  const { client } = useSeat();
  const character = useQuery((options) => client.character({ id: characterId }, options), [client, characterId]);
  const ability = character.value?.bamf?.specialAbilities.find(({ key }) => key === option.specialAbility);
  if (!ability) return <Unread reading={character} />;
  const combatantsOf = (ids: string[]) =>
    ids.flatMap((id) => lineup.find(({ character }) => character?.id === id)?.id ?? []);
  return (
    <Activation
      characterId={characterId}
      ability={ability}
      aimedAt={aimedAt}
      targets={lineup.flatMap(({ character }) => character ?? [])}
      send={(wish) => send({ activate: { ...wish, targetIds: combatantsOf(wish.targetIds) } }).then(close)}
    />
  );
}
