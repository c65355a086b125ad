import { refuse } from '../../../../../kernel/rules/refusal';
import { called, sameName } from '../../../../../kernel/rules/text/names';
import { listed } from '../../../../../kernel/rules/text/wording';
import { heal } from '../../character/healing';
import { gives, hasStatus, type Status, type Workings } from '../../effects/workings';
import type { Attempt, Behavior } from '../behavior';
import type { Casting } from '../casting';

/** An ability that is bound for good to so many things; they are chosen by the first uses, if not before. */
export const chosenFrom = (
  most: number,
  plural: string,
): Pick<Behavior, 'check'> & { choose(casting: Casting): void } => ({
  check({ ability: { choices, name }, use }) {
    if (choices.length < most || called(choices, String, use.detail ?? '').length > 0) return;
    refuse('RULE_VIOLATION', 'detail', `${name} is bound to ${plural}: ${listed(choices)}.`);
  },
  choose({ ability: { choices }, use: { detail } }) {
    if (detail !== null && choices.length < most && !choices.some((choice) => sameName(choice, detail)))
      choices.push(detail);
  },
});

const THREE_SHAPES = chosenFrom(3, 'three shapes');

function mendSurface(casting: Casting): void {
  heal(casting.scene, casting.character, { surface: casting.d10('HEALING', casting.use.times, 'surface hit points') });
}

function shift(casting: Casting): void {
  casting.end((effect) => gives(effect, 'SHAPESHIFTED'));
  casting.add({ does: { statuses: ['SHAPESHIFTED'], endsOn: ['FALL'] } });
  mendSurface(casting);
}

const requiring =
  (state: Status, wanted: boolean, otherwise: string) =>
  ({ scene, character }: Attempt) => {
    if (hasStatus(character.sheet, state) !== wanted)
      refuse('RULE_VIOLATION', 'specialAbility', `${scene.nameOf(character)} ${otherwise}.`);
  };

const returning = (state: Status, otherwise: string): Behavior => ({
  overdraws: true,
  check: requiring(state, true, otherwise),
  apply(casting) {
    casting.end((effect) => gives(effect, state));
  },
});

const lasting = (does: Workings): Behavior => ({ apply: (casting) => void casting.begin({ does }) });

/** Abilities that change the user's own body. */
export const BODY: Record<string, Behavior> = {
  'evasive-maneuvers': lasting({ modifiers: [{ figure: 'EVASION', amount: 2 }], statuses: ['SLIPS_AWAY'] }),
  invisibility: lasting({ statuses: ['INVISIBLE'] }),
  'detect-invisibility': lasting({ statuses: ['SEES_INVISIBLE'] }),
  flight: {
    apply: (casting) =>
      void casting.begin({ does: { modifiers: [{ figure: 'FLYING_SPEED', amount: casting.size('speed') }] } }),
  },
  'hyper-speed': lasting({ modifiers: [{ figure: 'FEET_PER_SEGMENT', amount: 100 }] }),
  'leave-the-body': {
    ...lasting({ statuses: ['OUT_OF_BODY'] }),
    check: requiring('OUT_OF_BODY', false, 'is out of the body already'),
  },
  'return-to-body': returning('OUT_OF_BODY', 'has not left the body'),
  'shapeshifting-return-to-normal': returning('SHAPESHIFTED', 'is in no other shape'),
  'shapeshifting-whole-body': { needsDetail: 'the animal to become', apply: shift },
  'shapeshifting-limited': {
    needsDetail: 'the animal to become',
    check: THREE_SHAPES.check,
    apply(casting) {
      THREE_SHAPES.choose(casting);
      shift(casting);
    },
  },
  malleability: {
    apply(casting) {
      casting.begin({ does: { modifiers: [{ figure: 'SOAK', amount: casting.size('soak') }] } });
      mendSurface(casting);
    },
  },
};
