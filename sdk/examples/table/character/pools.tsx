import type { Character } from 'bamf-sdk';
import { Meter } from '../parts/figures';

/** What a character can run out of, in whichever system. */
export const Pools = ({ character: { bamf, battleDice, chaosEarth } }: { character: Character }) => (
  <div className="pools">
    <Meter name="Surface" tone="surface" pool={bamf?.surfaceHitPoints} />
    <Meter name="Deep" tone="deep" pool={bamf?.deepHitPoints} />
    <Meter name="TAL" tone="tal" pool={bamf?.tal} />
    <Meter name="S.D.C." tone="surface" pool={chaosEarth?.sdc} />
    <Meter name="Hit points" tone={battleDice ? 'surface' : 'deep'} pool={(battleDice ?? chaosEarth)?.hitPoints} />
    <Meter name="Body points" tone="deep" pool={battleDice?.bodyPoints} />
    <Meter name="Learning" tone="tal" pool={battleDice?.learningPoints} />
  </div>
);
