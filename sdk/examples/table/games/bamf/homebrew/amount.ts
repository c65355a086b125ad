import type { BamfAutomationAmountInput } from 'bamf-sdk';
import { group, int, list, type ShapesOf, text } from '../../../parts/shape';

const SIZES = ['rating', 'tal', 'range', 'duration'];

const AMOUNT = {
  fixed: int('Amount', { initial: 0 }),
  size: text('Plus a figure', {
    rare: true,
    hints: SIZES,
    help: 'One of its other figures, or rating, tal, range or duration.',
  }),
  times: int('Times', { rare: true, initial: 1 }),
  most: text('At most this figure', { rare: true, hints: SIZES }),
  scaling: list(
    'What options do to it',
    'change',
    {
      option: text('Option', { needed: true }),
      multiply: int('Multiplies by', { initial: 1 }),
      add: int('Then adds', { initial: 0 }),
    },
    { rare: true },
  ),
} satisfies ShapesOf<BamfAutomationAmountInput>;

export const amount = (label: string) => group(label, AMOUNT);

/** `otherwise` says what holds without it. */
export const maybeAmount = (label: string, otherwise?: string) =>
  group(label, AMOUNT, { optional: true, ...(otherwise && { help: `Otherwise ${otherwise}.` }) });
