import { checkEnteredRolls } from '../../../kernel/rules/dice/rolls';
import { LIMITS } from '../../../kernel/rules/limits';
import type { Scene } from '../../../kernel/rules/scene';
import { knowsOf } from '../../../kernel/rules/secrets/sight';
import { withTotals } from './row-dice';
import { requireBounded, sidesOf, withFaces } from './rows';
import type { RollTableRecord } from '../stored';
import { type RowThrow, totalOf } from './telling';

interface TableRoll {
  reason: string | null;
  /** What comes up on a hidden table is told to all. */
  showResult: boolean;
}

/** Which dice follow the first depends on how it falls, so only that one can be held to its sides beforehand. */
function checkEntered(scene: Scene, { rows }: RollTableRecord): void {
  const rolls = scene.dice.takeUnused();
  const dieFor = (index: number) => (index === 0 ? { count: 1, sides: sidesOf(rows) } : { sides: LIMITS.dieSides });
  checkEnteredRolls(rolls, (index) => ({ FREE: dieFor(index) }), 'rolls');
  scene.dice.enter(rolls);
}

/** Every table that it can lead to must be loaded. One whose writing was undone is passed over. */
export function rollOn(scene: Scene, first: RollTableRecord, { reason, showResult }: TableRoll): void {
  // An undo, or an edit of a table further on, can break what held when this one was saved.
  requireBounded([first], (id) => scene.find('table', id), 'tableId');
  checkEntered(scene, first);

  function step({ id, rows }: RollTableRecord, depth: number): void {
    // A player's own dice do not decide what is hidden from them.
    const setAside = knowsOf(scene.sight, id) ? [] : scene.dice.takeUnused();
    scene.inSecret(showResult ? [] : [{ kind: 'record', id }], () => {
      const die = scene.roll('FREE', 1, sidesOf(rows));
      const row = withFaces(rows).find(({ to }) => die.faces.every((face) => face <= to));
      if (!row) throw new Error(`No row of the table ${id} has the face that was thrown.`);
      const dice: RowThrow[] = [];
      const result = withTotals(row.text, ({ count, sides, bonus, factor }) => {
        const thrown = { ...scene.roll('FREE', count, sides), bonus, factor };
        dice.push(thrown);
        return totalOf(thrown);
      });
      scene.emit({
        type: 'TABLE_ROLLED',
        table: id,
        depth,
        die,
        from: row.from,
        to: row.to,
        dice,
        result,
        reason: depth === 0 ? reason : null,
      });
      for (const next of row.leadsTo.flatMap((each) => scene.find('table', each) ?? [])) step(next, depth + 1);
    });
    scene.dice.enter(setAside);
  }
  step(first, 0);
}
