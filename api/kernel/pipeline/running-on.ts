import { onServerDice } from '../rules/fights/pending-rolls';
import type { EncounterRecord, SystemTypes } from '../rules/records';
import type { Scene } from '../rules/scene';
import type { RuleSystem } from '../rules/system';
import { isWatched, resumeIfAwaited, runOn } from '../rules/tactics/running';
import type { WorkingRecords } from './working-records';

/** What the server does in the fights that one command has touched, once the command's own rule is done. */
export class RunningOn<T extends SystemTypes> {
  private readonly asked = new Map<string, { until: number | undefined }>();

  constructor(
    private readonly scene: Scene<T>,
    private readonly system: RuleSystem,
    private readonly records: WorkingRecords<T>,
  ) {}

  ask({ id }: EncounterRecord, until: number | undefined): void {
    this.asked.set(id, { until });
  }

  finish(inSecret: boolean): void {
    const { scene, system, records } = this;
    // Whoever undoes something means the fight to stand as it stood.
    if (!system.tactics || records.hasRestored) return;
    for (const encounter of records.encountersInPlay()) {
      const asked = this.asked.get(encounter.id);
      if (encounter.ended || !(asked ?? (isWatched(scene, system, encounter) && records.hasMoved(encounter)))) continue;
      // What a fight does is no part of a secret roll, so it gets an entry of its own.
      if (inSecret) resumeIfAwaited(scene, system, encounter);
      else if (asked) runOn(scene, system, encounter, { kind: 'ASKED', ...asked });
      else onServerDice(scene, () => runOn(scene, system, encounter, { kind: 'CHANGED' }));
    }
  }
}
