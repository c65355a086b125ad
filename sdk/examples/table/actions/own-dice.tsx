import type { EnteredRollInput, RollPurpose } from 'bamf-sdk';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { Store, useStore } from '../data/store';
import { Choice, Flag, TextField } from '../parts/fields';
import { spoken } from '../wording';

/** One roll of real dice, as it was typed. */
export interface Thrown {
  purpose: RollPurpose;
  faces: string;
}

const SLOT = `${location.pathname} own dice`;
const wanted = new Store(localStorage.getItem(SLOT) !== null);

function useAllowed(): boolean {
  const { gameMaster, campaign } = useSeat();
  return gameMaster || (campaign.playersEnterRolls && campaign.viewerRole === 'PLAYER');
}

/** Whether the viewer throws real dice, so that every action must ask for them. */
export function useOwnDice(): boolean {
  const allowed = useAllowed();
  return useStore(wanted) && allowed;
}

export function rollsOf(thrown: readonly Thrown[]): EnteredRollInput[] | null {
  const rolls = thrown.flatMap(({ purpose, faces }) => {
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

interface Props {
  thrown: Thrown[];
  onChange: (thrown: Thrown[]) => void;
}

export const OwnDice = (props: Props) => useOwnDice() && <Rolls {...props} />;

/** There is always one empty row, for the next roll. */
function Rolls({ thrown, onChange }: Props) {
  const { client, campaignId } = useSeat();
  const kinds = useQuery((options) => client.rollKinds({ campaignId }, options), [client, campaignId]).value ?? [];
  const options = [
    ...kinds.map(
      ({ purpose, count, sides }) => [purpose, spoken(purpose) + (count ? `, ${count}d${sides}` : '')] as const,
    ),
    ['FREE', 'Plain dice'] as const,
  ];
  const rows: Thrown[] = thrown.at(-1)?.faces === '' ? thrown : [...thrown, { purpose: 'CHECK', faces: '' }];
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
              value={row.purpose}
              onChange={(purpose) => change({ purpose })}
            />
            <TextField
              label={`Roll ${index + 1} shows`}
              name={`rolls.${index}.faces`}
              placeholder="3 5"
              value={row.faces}
              onChange={(faces) => change({ faces })}
            />
          </div>
        );
      })}
    </fieldset>
  );
}
