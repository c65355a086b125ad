import { useKept } from '../../../data/kept';
import type { SheetProps } from '../../look';
import { Offered } from '../../common/offers';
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
  const part = { character, sheet };
  return (
    <Offered.Provider value={actions}>
      <div className="sheet bamf-sheet">
        <PeerRating {...part} />
        <Vitals {...part} spending={spending} onSpend={() => setSpending(!spending)} />
        {spending && <Spend {...part} />}
        <Auction bidderId={id} />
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
    </Offered.Provider>
  );
}
