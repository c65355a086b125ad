import type { Action, EnteredRollInput, RollKind, RollPurpose } from 'bamf-sdk';
import { useKept } from '../data/kept';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { Store, useStore } from '../data/store';
import { Choice, Flag, TextField } from '../parts/fields';
import { spoken } from '../wording';

/** One roll of real dice, as it was typed. */
export interface Thrown {
  /** Unless it was chosen, it is what the action is expected to roll. */
  purpose?: RollPurpose;
  faces: string;
}

const SLOT = `${location.pathname} own dice`;
const wanted = new Store(localStorage.getItem(SLOT) !== null);

function useAllowed(): boolean {
  const { gameMaster, campaign } = useSeat();
  return gameMaster || (campaign.playersEnterRolls && campaign.viewerRole === 'PLAYER');
}

/** Whether the viewer throws real dice, so that an action that rolls must ask for them. */
export function useOwnDice(): boolean {
  const allowed = useAllowed();
  return useStore(wanted) && allowed;
}

/** The dice that were typed for one act. Those that are out of sight, as own dice were switched off, do not count. */
export function useThrown(key: string): [Thrown[], set: (thrown: Thrown[]) => void, drop: () => void] {
  const [thrown, set, drop] = useKept<Thrown[]>(`${key} dice`, []);
  return [useOwnDice() ? thrown : [], set, drop];
}

/** One roll too many is most likely another of the last kind, such as a second die of damage. */
const purposeAt = (index: number, expected: readonly RollKind[]): RollPurpose =>
  (expected[index] ?? expected.at(-1))?.purpose ?? 'CHECK';

export function rollsOf(thrown: readonly Thrown[], expected: readonly RollKind[]): EnteredRollInput[] | null {
  const rolls = thrown.flatMap((row, index) => {
    const { purpose = purposeAt(index, expected), faces } = row;
    if (!/^[\d\s,+]*$/.test(faces)) throw new Error('Type what each die shows, such as 3 5.');
    const numbers = faces.match(/\d+/g);
    return numbers ? [{ purpose, faces: numbers.map((face) => (face === '00' ? 100 : Number(face))) }] : [];
  });
  return rolls.length > 0 ? rolls : null;
}

export function OwnDiceSwitch() {
  const on = useOwnDice();
  function turn(next: boolean) {
    if (next) localStorage.setItem(SLOT, '');
    else localStorage.removeItem(SLOT);
    wanted.set(next);
  }
  return useAllowed() && <Flag label="I throw my own dice" name="ownDice" value={on} onChange={turn} />;
}

const nameOf = ({ purpose, count, sides }: RollKind): string => spoken(purpose) + (count ? `, ${count}d${sides}` : '');

interface Props {
  expected: readonly RollKind[];
  thrown: Thrown[];
  onChange: (thrown: Thrown[]) => void;
}

/** In a fight, any decision may bring a roll of initiative or the like. */
export const mayRoll = ({ rolls, due, warning }: Action): boolean => warning === null && (due || rolls.length > 0);

export const OwnDice = (props: Props) => useOwnDice() && <Rolls {...props} />;

/** There is a row for each roll that is expected, and always an empty one for the next. */
function Rolls({ expected, thrown, onChange }: Props) {
  const { client, campaignId } = useSeat();
  const kinds = useQuery((options) => client.rollKinds({ campaignId }, options), [client, campaignId]).value ?? [];
  const options = [
    ...kinds.map(
      (kind) => [kind.purpose, nameOf(expected.find(({ purpose }) => purpose === kind.purpose) ?? kind)] as const,
    ),
    ['FREE', 'Plain dice'] as const,
  ];
  const length = Math.max(expected.length, thrown.length + Number(thrown.at(-1)?.faces !== ''));
  const rows = Array.from({ length }, (_, index): Thrown => thrown[index] ?? { faces: '' });
  return (
    <fieldset className="own-dice">
      <legend>Your dice. The server rolls any that you leave out.</legend>
      {rows.map((row, index) => {
        const change = (changes: Partial<Thrown>) =>
          onChange(rows.map((each) => (each === row ? { ...row, ...changes } : each)));
        return (
          <div key={index}>
            <Choice
              label={`Roll ${index + 1} is for`}
              name={`rolls.${index}.purpose`}
              options={options}
              value={row.purpose ?? purposeAt(index, expected)}
              onChange={(purpose) => change({ purpose })}
            />
            <TextField
              label={`Roll ${index + 1} shows`}
              name={`rolls.${index}.faces`}
              placeholder={expected[index]?.count === 1 ? undefined : '3 5'}
              value={row.faces}
              onChange={(faces) => change({ faces })}
            />
          </div>
        );
      })}
    </fieldset>
  );
}
