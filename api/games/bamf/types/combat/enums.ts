import { enumOf } from '../../../../kernel/graphql/declare/output';
import type { Cover } from '../../rules/combat/circumstances';
import type { DefenseWay, Hold, Pauses, StanceKind } from '../../rules/combat/fight';
import type { OptionKind } from '../../rules/combat/options';
import type { RangeBand } from '../../rules/combat/range';
import type { Steps, TechniqueKey } from '../../rules/combat/step';
import type { MomentKind } from '../../rules/combat/timeline';
import type { Phase } from '../../rules/combat/view';
import type { Tier } from '../../rules/martial-arts/moves';

export const BamfPhase = enumOf<Phase>('BamfPhase', 'What a combatant is doing on the clock.', {
  WAITING: 'Waits out initiative, and then must decide.',
  HOLDING: 'May declare an action at any time.',
  ACTING: 'Has declared an action that has not resolved.',
  HELPLESS: 'Is stunned or paralysed, and still counts as standing.',
  OUT: 'Takes no more part.',
});

export const BamfPauses = enumOf<Pauses>('BamfPauses', 'How often a fight stops for a combatant to react.', {
  NEVER: 'It can react only while the fight waits for another.',
  WHEN_IT_PAYS: 'When its target falls and switching or aborting would help, or it is attacked while badly hurt.',
  AT_EVERY_DEED: 'After each declaration, blow, arrival or other deed that it knows of.',
  AT_EVERY_SEGMENT: 'Likewise, and as each segment begins.',
});

export const BamfStance = enumOf<StanceKind>(
  'BamfStance',
  'How a combatant defends, until the next action is declared.',
  {
    CAUTIOUS: 'Attack rolls are doubled, and each attack that the combatant has brings a defense roll at +20.',
    FULL_DEFENSE: 'No attacks, and a defense roll against every blow.',
    GUARDED: 'For martial artists: each attack that the action does not use is a defense roll at +20.',
    ALL_OUT_ATTACK: 'A move: two more attacks, and no defenses.',
    ALL_OUT_DEFENSE: 'A move: no attacks, and two more defense rolls than the attacks given up, at +20.',
  },
);

export const BamfDefenseWay = enumOf<DefenseWay>('BamfDefenseWay', 'How a blow is met.', {
  DODGE: 'On Agility.',
  BLOCK: 'On the skill of a weapon or of bare hands. Missiles take Bulletcatcher.',
  DEFLECT: 'Deflection Path: turns an arrow or a thrown weapon aside.',
  CATCH: 'Quickness Path: catches an arrow or a thrown weapon.',
  TRAP: 'Quickness Path: a block with the hands that holds a medium or heavy blade if it stops the whole blow.',
});

export const BamfTechnique = enumOf<TechniqueKey>('BamfTechnique', 'A special way to attack. Expect new values.', {
  NERVE_STRIKE: 'A move. Takes all attacks; if twice the roll still hits, armor does not count.',
  TRICK_ATTACK: 'A move. The better of two rolls, once against each opponent.',
  CHOKE: 'A move. A hit takes a choke hold instead of doing damage.',
  DISARM: 'A move. A hit calls for a Strength check, made harder by its damage, to keep hold of a weapon.',
  FEINT: 'A move. Takes two attacks; a contest of Agility wins a sure hit.',
  THROW: 'Throwing Path. Takes two attacks; a contest of Agility throws the opponent.',
  SPIT_ACID: 'A hydra’s, once a day for each head, up to 50 feet.',
  TELEKINESIS: 'With something of the given `weight`, while either kind of telekinesis is kept up.',
});

export const BamfRange = enumOf<RangeBand>('BamfRange', 'How far a shot is.', {
  POINT_BLANK: 'A category more.',
  SHORT: 'As rolled.',
  MEDIUM: 'A category less, and a segment longer.',
  LONG: 'Two less, and two longer.',
  MAXIMUM: 'Three less, and three longer.',
});

export const BamfCover = enumOf<Cover>('BamfCover', 'How much of a target is hidden from a shot.', {
  NONE: 'None of it.',
  QUARTER: 'A category less.',
  HALF: 'Two less.',
  THREE_QUARTERS: 'Three less.',
  TOTAL: 'It cannot be shot at.',
});

export const BamfWithdrawal = enumOf<Steps['WITHDRAW']['how']>('BamfWithdrawal', 'How one leaves a fight unfelled.', {
  SURRENDERED: 'Gave up, and is still there.',
  FLED: 'Got away.',
});

export const BamfHoldKind = enumOf<Hold['kind']>('BamfHoldKind', 'How a combatant is held.', {
  CHOKE: 'Each failed struggle makes the next harder, until the victim passes out.',
  GRIP: 'Any other hold, which a game master names.',
  BLADE: 'By a trapped weapon, which cannot be used or carried off.',
});

export const BamfMomentKind = enumOf<MomentKind>('BamfMomentKind', 'What falls due on the clock. Expect new values.', {
  DECISION: 'The combatant must decide.',
  ARRIVAL: 'A move ends.',
  ATTACK: 'A blow, a shot, a spray or a grenade.',
  ACTIVATION: 'A special ability takes effect.',
  OTHER_ACTION: 'Any other part of an action.',
  EFFECT_ENDS: 'An effect on the combatant ends.',
  UPKEEP: 'A maintained ability must be paid for again.',
  ACID: 'Acid burns the combatant a second time.',
});

export const BamfOptionKind = enumOf<OptionKind>(
  'BamfOptionKind',
  'Which part of `BamfActionInput` an option is declared with. Expect new values.',
  {
    ATTACK: '`attack`.',
    SPRAY: '`spray`.',
    GRENADE: '`grenade`.',
    ACTIVATE: '`activate`.',
    STANCE: '`stance`.',
    MOVE: '`moveTo` or `moveFeet`.',
    DRAW: '`drawId`.',
    RELOAD: '`reloadId`.',
    BREAK: '`breakStuff`.',
    STRUGGLE: '`struggle`.',
    HOLD: '`hold`.',
    FLEE: '`flee`.',
    SURRENDER: '`surrender`.',
    SNAP: 'None: out of turn, an action can be sent with `snapBamfAction`.',
    ABORT: 'None: the action that is under way can be broken off with `abortBamfAction`.',
  },
);

export const MartialArtsTier = enumOf<Tier>('MartialArtsTier', 'A threshold of an art, at which a move is chosen.', {
  MINOR: 'At 35%.',
  LESSER: 'At 50%.',
  MIDDLE: 'At 75%.',
  GREATER: 'At 90%.',
  MAJOR: 'At 100%.',
});
