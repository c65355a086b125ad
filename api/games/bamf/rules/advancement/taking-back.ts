import { requireUnarchived } from '../../../../kernel/rules/characters';
import { Objections, refuse } from '../../../../kernel/rules/refusal';
import { counted } from '../../../../kernel/rules/text/wording';
import type { BamfCharacter, BamfScene } from '../types';
import { PLUS_POINTS, plusPointsOf, UNEXPLAINED } from './plus-points';

/** So many plus points that are wanted from one character. */
export interface Claim {
  character: BamfCharacter;
  amount: number;
  /** What in the input names the character. */
  field: string;
}

export interface Taking {
  /** The sequence of the entry that made the award, if one is being taken back. */
  award: number | null;
  reason?: string | null | undefined;
  /** Takes less from one who has less, instead of refusing. */
  whatIsLeft?: boolean | null | undefined;
}

/** A balance never goes below zero, and what was bought stays bought. */
export function takePlusPoints(scene: BamfScene, claims: readonly Claim[], taking: Taking): void {
  const { award, whatIsLeft } = taking;
  const objections = new Objections();
  for (const { character, amount, field } of claims) {
    objections.attempt(() => {
      requireUnarchived(scene, character, field);
      const left = plusPointsOf(character);
      if (left >= amount || whatIsLeft) return;
      const ways = `${left > 0 ? 'Take only what is left, or undo' : 'Undo'} what the points were spent on first.`;
      refuse(
        'RULE_VIOLATION',
        field,
        `${scene.nameOf(character)} would have to give up ${counted(amount, 'plus point')}, and has ${left} left. ${ways}`,
      );
    });
  }
  objections.throwIfAny();
  const payers = claims.filter(({ character }) => plusPointsOf(character) > 0);
  if (payers.length === 0) refuse('RULE_VIOLATION', 'whatIsLeft', 'No plus points are left to take.');

  const reason = taking.reason ?? (award === null ? UNEXPLAINED : `The award of entry ${award}, taken back`);
  for (const { character, amount: wanted } of payers) {
    const amount = Math.min(wanted, plusPointsOf(character));
    const balance = scene.post(character, PLUS_POINTS, -amount, reason);
    scene.emit({
      type: 'PLUS_POINTS_TAKEN',
      target: character.id,
      award,
      amount,
      short: wanted - amount,
      balance,
      reason,
      // How much there was to take is on the sheet.
      ...(whatIsLeft && { secrets: [{ kind: 'sheet', id: character.id }] }),
    });
  }
}
