import fc from 'fast-check';
import { bringToPresent, toStore } from '../../api/kernel/pipeline/time-stamps';
import { setCharacterArchived } from '../../api/kernel/rules/characters';
import { endEncounter, openEncounter } from '../../api/kernel/rules/fights/encounters';
import { enlist } from '../../api/kernel/rules/fights/roster';
import { copyOf } from '../../api/kernel/rules/stored/documents';
import { catchUp, passFightTime, passTime } from '../../api/kernel/rules/time/passing';
import { characterAt } from '../../api/kernel/rules/time/present';
import { newStage } from './arena';

/** One character and two empty fights, stored between commands as the pipeline stores them. The dice are the same in each. */
function newCampaign(system, make, state) {
  const { records, scene: newScene } = newStage(system, 1);
  const rules = system.time;
  const first = newScene();
  const { id } = make(first, copyOf(state));
  const fights = ['One', 'Other'].map((name) => openEncounter(first, name, { fighters: [] }));
  records.set(id, toStore(first, rules, records.get(id), undefined, false));

  function command(play) {
    const [scene, stored] = [newScene(), records.get(id)];
    const character = copyOf(stored);
    records.set(id, character);
    bringToPresent(scene, rules, character);
    play(scene, character);
    catchUp(scene, rules);
    records.set(id, toStore(scene, rules, character, stored, false));
    return scene;
  }
  return {
    command,
    fights,
    stored: () => records.get(id),
    pass: (seconds) => command((scene) => passTime(scene, rules, seconds)),
    fightOn: (fight, seconds) => command((scene) => passFightTime(scene, rules, fights[fight], seconds)),
    read() {
      const { time, campaign } = newScene();
      return { time, sheet: characterAt(rules, records.get(id), campaign, time).sheet };
    },
  };
}

/**
 * Defines the tests that every game with `time` must pass.
 *
 * - `states` is a fast-check arbitrary, and `make(scene, state)` adds a character in that state to the scene and returns it.
 * - `longest` is the most seconds in one piece of time. Up to five pieces are passed.
 */
export function testTimeProperties(system, { states, make, longest, numRuns = 60 }) {
  const spans = fc.array(fc.integer({ min: 1, max: longest }), { minLength: 1, maxLength: 5 });
  const sum = (pieces) => pieces.reduce((total, seconds) => total + seconds, 0);

  /** Whatever `play` does with the pieces must end as their sum does when it is passed at once. */
  function endsAsAtOnce(play) {
    let changed = 0;
    fc.assert(
      fc.property(states, spans, (state, pieces) => {
        const [played, atOnce] = [newCampaign(system, make, state), newCampaign(system, make, state)];
        const before = JSON.stringify(atOnce.read().sheet);
        play(played, pieces);
        atOnce.pass(sum(pieces));
        if (JSON.stringify(atOnce.read().sheet) !== before) changed++;
        expect(played.read()).toEqual(atOnce.read());
      }),
      { seed: 1, numRuns },
    );
    // States on which time does nothing would prove nothing.
    expect(changed).toBeGreaterThan(numRuns / 4);
  }

  describe(`time in ${system.name} ends as it does in one piece`, () => {
    test('in many pieces', () => endsAsAtOnce(({ pass }, pieces) => pieces.forEach((seconds) => pass(seconds))));

    test('beside a fight', () => endsAsAtOnce(({ fightOn }, pieces) => pieces.forEach((each) => fightOn(0, each))));

    test('beside two fights, one running behind the other', () =>
      endsAsAtOnce(({ fightOn }, pieces) => {
        pieces.forEach((seconds, index) => {
          fightOn(0, seconds);
          fightOn(1, pieces.at(-1 - index));
        });
      }));

    test('in a fight that stands still meanwhile', () =>
      endsAsAtOnce(({ command, fights, fightOn }, [before, ...during]) => {
        fightOn(1, before);
        command((scene, character) => enlist(scene, fights[0], { character, side: 'Us', newFighter: () => ({}) }));
        for (const seconds of during) fightOn(1, seconds);
        command((scene) => endEncounter(scene, fights[0], null));
      }));

    test('archived and restored, which changes nothing but the flag', () =>
      endsAsAtOnce(({ command, stored, pass, fightOn }, [first, ...others]) => {
        function setArchived(archived) {
          const before = stored();
          if (before.archived !== archived) command((scene, each) => setCharacterArchived(scene, each, archived));
          expect(stored()).toEqual({ ...before, archived });
        }
        setArchived(true);
        fightOn(0, first);
        others.forEach((seconds, index) => {
          setArchived(index % 2 === 1);
          pass(seconds);
        });
      }));
  });

  test(`in ${system.name} nothing happens before it is due, and nothing at all to one for whom time does not count`, () => {
    fc.assert(
      fc.property(states, (state) => {
        const { stored, pass } = newCampaign(system, make, state);
        const { lived, sheet } = stored();
        const { events } = pass(Math.min(5 * longest, (lived?.nextDue ?? Infinity) - 1));
        expect(events).toEqual([]);
        expect(lived ? sheet : stored().sheet).toEqual(sheet);
      }),
      { seed: 1, numRuns },
    );
  });
}
