import { decodeId, notFound } from '../identity/ids';
import type { CampaignView } from '../reading/campaign-view';
import { type CharacterRecord, type GameRecord, type SystemTypes, WORLD_RECORD } from '../rules/records';
import { Refusal, refuse, type Violation } from '../rules/refusal';
import { readOnlyScene, type Scene } from '../rules/scene';
import { readsSheet } from '../rules/secrets/sight';
import { copyOf, frozen } from '../rules/stored/documents';
import type { RuleSystem } from '../rules/system';

/** A scene of copies, for asking the real rules what something would cost. It writes nothing and rolls nothing. */
export class DryRun<T extends SystemTypes> {
  scene: Scene<T>;
  readonly refusals: Violation[] = [];

  private constructor(
    private readonly view: CampaignView,
    private records: GameRecord<T>[],
  ) {
    this.scene = readOnlyScene(records, view.sight, view.time);
  }

  /** With these characters in it. Null unless the campaign plays this system and the viewer reads the first one's sheet. */
  static async of<T extends SystemTypes>(
    view: CampaignView | null,
    system: RuleSystem<T>,
    characterIds: readonly string[],
  ): Promise<DryRun<T> | null> {
    if (view?.system.key !== system.key) return null;
    const locals = characterIds.map((id) => decodeId('character', id)?.local ?? '');
    await view.load([WORLD_RECORD, ...locals]);
    if (!view.known('character', locals[0] ?? '') || !readsSheet(view.sight, locals[0] ?? '')) return null;
    const copies = [WORLD_RECORD, ...locals.filter((id) => view.known('character', id))].map((id) =>
      copyOf(view.loadedRecord(id)),
    );
    return new DryRun<T>(view, [frozen(view.campaign), ...copies]);
  }

  /** Takes out the parts of sheets that the caller may not know, and brings in the characters' encounters. */
  async keepToWhatIsKnown(system: RuleSystem<T>): Promise<void> {
    const { view } = this;
    const encounters = this.records.flatMap((record) => (record.kind === 'character' ? (record.encounter ?? []) : []));
    await view.load(encounters);
    this.records = [
      ...this.records.map((each) => (each.kind === 'character' ? system.withoutHiddenParts(each, view.sight) : each)),
      ...encounters.map((id): GameRecord<T> => copyOf(view.loadedRecord(id))),
    ];
    this.scene = readOnlyScene(this.records, view.sight, view.time);
  }

  /** One that the caller may not know of is not among the records. */
  character(id: string, field: string): CharacterRecord<T> {
    const address = decodeId('character', id);
    const record = this.records.findLast((each) => address?.owner === this.view.id && each.id === address.local);
    return record?.kind === 'character' ? record : notFound('character', field);
  }

  /** Runs a step of a rule, and keeps the causes of its refusal instead of throwing them. */
  attempt<Result>(step: () => Result): Result | undefined {
    try {
      if (this.scene.campaign.archived) refuse('RULE_VIOLATION', null, 'The campaign is archived; restore it first.');
      return step();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusals.push(...error.violations);
      return undefined;
    }
  }
}
