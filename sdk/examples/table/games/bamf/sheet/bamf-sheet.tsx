import { useKept } from '../../../data/kept';
import type { SheetProps } from '../../look';
import { Auction } from '../auction';
import { PeerRating } from '../builder/peer-rating';
import { SpecialAbilities } from './abilities';
import { Belongings } from './belongings';
import { Effects, Questions } from './effects';
import { MartialArts } from './martial-arts';
import { Scores, Skills } from './ratings';
import { Spend } from './spend';
import { Story } from './story';
import { Travels } from './travels';
import { Vitals } from './vitals';
import { Weapons } from './weapons';

export function Sheet({ character, actions }: SheetProps) {
  const { id, bamf: sheet } = character;
  const [spending, setSpending] = useKept(`${id} spending`, false);
  if (!sheet) return null;
  const part = { character, sheet, actions };
  return (
    <div className="sheet bamf-sheet">
      <PeerRating {...part} />
      <Vitals {...part} spending={spending} onSpend={() => setSpending(!spending)} />
      {spending && <Spend {...part} />}
      <Auction actions={actions} bidderId={id} />
      <Questions {...part} />
      <Effects {...part} />
      <Scores {...part} />
      <div className="columns">
        <Skills {...part} />
        <SpecialAbilities {...part} />
        <Weapons {...part} />
        <MartialArts {...part} />
        <Belongings {...part} />
        <Story {...part} />
        <Travels {...part} />
      </div>
    </div>
  );
}
