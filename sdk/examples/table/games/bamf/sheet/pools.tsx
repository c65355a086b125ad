import type { BamfSheet } from 'bamf-sdk';
import { Meter } from '../../../parts/figures';

export const Pools = ({ sheet }: { sheet: BamfSheet }) => (
  <div className="pools">
    <Meter name="Surface" tone="surface" pool={sheet.surfaceHitPoints} />
    <Meter name="Deep" tone="deep" pool={sheet.deepHitPoints} />
    <Meter name="TAL" tone="tal" pool={sheet.tal} />
  </div>
);
