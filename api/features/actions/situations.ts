import type { Situation } from '../../kernel/graphql/declare/action';
import { encodeId } from '../../kernel/identity/ids';
import { controls } from '../../kernel/identity/permission';
import { CommandContext } from '../../kernel/pipeline/command-context';
import { battlefieldOf } from '../../kernel/rules/fights/encounters';
import { oncePer } from '../../kernel/rules/once-per';
import type { CharacterRecord, EncounterRecord, RecordKind } from '../../kernel/rules/records';
import { knowsOf } from '../../kernel/rules/secrets/sight';
import { isResuming } from '../../kernel/rules/tactics/combatants';
import { listCredits } from '../../kernel/store/queries/credits';
import { type EntrySort, listLatestEntries } from '../../kernel/store/queries/latest-entries';

const once = <Value>(make: () => Value): (() => Value) => {
  let value: Value | undefined;
  return () => (value ??= make());
};

/** Where one member can act: the campaign, and each character and fight of it. All are read from one untouched context. */
export class Situations {
  readonly campaign: Situation & { of: 'campaign' };

  constructor(readonly context: CommandContext) {
    const { scene, system, campaignId } = context;
    const idOf = (kind: string, local: string) => encodeId(kind, campaignId, local);
    const characters = async () =>
      (await context.everyCharacter())
        .filter(({ id }) => knowsOf(scene.sight, id))
        .map((character) => ({ value: idOf('character', character.id), label: scene.nameOf(character), character }));
    const listed = new Map<RecordKind, Promise<{ id: string }[]>>();
    const records = async <Kind extends RecordKind>(kind: Kind) => {
      const all = listed.get(kind) ?? context.everyRecord(kind);
      listed.set(kind, all);
      return (await all).filter(({ id }) => knowsOf(scene.sight, id)).map(({ id }) => scene.get(kind, id));
    };
    const credits = async (currency: string) =>
      scene.sight.gameMaster ? listCredits(context.db, campaignId, currency) : [];
    const latest = new Map<EntrySort, Promise<number[]>>();
    const entries = async (sort: EntrySort) => {
      if (!scene.sight.gameMaster) return [];
      const found = latest.get(sort) ?? listLatestEntries(context.db, campaignId, sort, context.sequence);
      latest.set(sort, found);
      return found;
    };
    const reading = { idOf, characters: once(characters), records, credits, entries };
    this.campaign = { of: 'campaign', scene, system, campaignId: idOf('campaign', ''), ...reading };
  }

  /** As a combatant if it is in a fight, and then as itself. None, unless the caller plays it. */
  readonly ofCharacter = oncePer((character: CharacterRecord): readonly Situation[] => {
    const { scene, seat } = this.context;
    if (!controls(seat, character)) return [];
    const itself = { ...this.campaign, character, characterId: this.campaign.idOf('character', character.id) };
    const encounter = character.encounter === null ? undefined : scene.find('encounter', character.encounter);
    const combatant = encounter?.combatants.find((each) => each.character === character.id);
    if (!encounter || !combatant || !knowsOf(scene.sight, encounter.id)) return [{ ...itself, of: 'character' }];
    const fighting = {
      ...itself,
      ...this.ofEncounter(encounter),
      combatant,
      combatantId: this.campaign.idOf('combatant', combatant.id),
      awaited: this.awaiting(encounter).includes(combatant.id),
    };
    return [
      { ...fighting, of: 'combatant' },
      { ...itself, of: 'character' },
    ];
  });

  readonly ofEncounter = oncePer((encounter: EncounterRecord): Situation & { of: 'encounter' } => {
    const { scene, system } = this.context;
    const { idOf } = this.campaign;
    const combatants = encounter.combatants
      .filter(({ character }) => knowsOf(scene.sight, character))
      .map((combatant) => {
        const character = scene.get('character', combatant.character);
        return { value: idOf('combatant', combatant.id), label: scene.nameOf(character), character, combatant };
      });
    const awaited = !encounter.ended && (system.awaitsGameMaster?.(battlefieldOf(scene, encounter)) ?? false);
    const encounterId = idOf('encounter', encounter.id);
    return {
      ...this.campaign,
      of: 'encounter',
      encounter,
      encounterId,
      combatants,
      awaited,
      idle: isResuming(encounter) || (!awaited && this.awaiting(encounter).length === 0),
    };
  });

  /** The combatants that a fight awaits from the caller. A game master's own are those that have no player. */
  awaitedIn(encounter: EncounterRecord): Situation[] {
    const { scene, seat } = this.context;
    return this.awaiting(encounter)
      .flatMap((id) => encounter.combatants.find((combatant) => combatant.id === id) ?? [])
      .map(({ character }) => scene.get('character', character))
      .filter(({ player }) => player === seat.id || (player === null && scene.sight.gameMaster))
      .flatMap((character) => this.ofCharacter(character).filter(({ of }) => of === 'combatant'));
  }

  private readonly awaiting = oncePer((encounter: EncounterRecord): readonly string[] => {
    const { scene, system } = this.context;
    return encounter.ended ? [] : system.awaiting(battlefieldOf(scene, encounter));
  });
}

export const actorOf = (situation: Situation): CharacterRecord | undefined =>
  'character' in situation ? situation.character : undefined;
