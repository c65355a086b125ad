import type { Situation } from '../../../kernel/graphql/declare/action';
import { controls } from '../../../kernel/identity/permission';
import { CommandContext } from '../../../kernel/pipeline/command-context';
import type { CharacterRecord, EncounterRecord, RecordKind, RecordOf } from '../../../kernel/rules/records';
import { knowsOf } from '../../../kernel/rules/secrets/sight';
import { called } from '../../../kernel/rules/text/names';
import { actorOf, Situations } from '../situations';
import { findInPlay, type InPlay } from './look-ups';

/** A line without the name of who acts, and the situations that it can be about. */
export interface Addressed {
  rest: string;
  situations: Situation[];
}

/** What a member’s line is about if it does not say, and how it says otherwise. */
export class LineScope {
  readonly context: CommandContext;
  private usual: Promise<Situation[]> | undefined;
  private loaded: Promise<InPlay> | undefined;

  /** `found` spares a statement, where the caller has looked already. */
  constructor(
    readonly situations: Situations,
    private readonly named?: CharacterRecord,
    private readonly found?: InPlay,
  ) {
    this.context = situations.context;
  }

  /** Heeds the name and colon that a line may begin with. */
  async address(text: string): Promise<Addressed> {
    const { scene } = this.context;
    const colons = Array.from(text.matchAll(/[:：]/g), ({ index }) => index);
    const characters = colons.length > 0 ? await this.situations.campaign.characters() : [];
    const encounters = colons.length > 0 ? await this.runningEncounters() : [];
    for (const colon of colons) {
      const [name, rest] = [text.slice(0, colon).trim(), text.slice(colon + 1)];
      const found = called(characters, ({ label }) => label, name).map(({ character }) => character);
      const meant = this.named && found.includes(this.named) ? [this.named] : found;
      const [only, another] = meant;
      if (only && !another) this.context.requireControl(only, 'text');
      const situations = [
        ...meant.flatMap((character) => this.situations.ofCharacter(character)),
        ...called(encounters, (each) => each.name, name).map((each) => this.situations.ofEncounter(each)),
      ];
      if (situations.length === 0) continue;
      const fights = new Set(
        meant.flatMap(({ encounter }) => (encounter === null ? [] : scene.get('encounter', encounter))),
      );
      const around = encounters.filter((each) => fights.has(each)).map((each) => this.situations.ofEncounter(each));
      return { rest, situations: [...situations, ...around, this.situations.campaign] };
    }
    return { rest: text, situations: await this.usualSituations() };
  }

  /** Heeds the longest whole name that a line begins with, if it is of a character that the caller controls. */
  async addressWithoutColon(text: string): Promise<Addressed | undefined> {
    const characters = await this.situations.campaign.characters();
    for (const { index } of [...text.matchAll(/,?\s+/g)].reverse()) {
      const name = text.slice(0, index);
      const found = called(characters, ({ label }) => label, name);
      if (found.length === 0) continue;
      const isOwn = found.every(({ character }) => controls(this.context.seat, character));
      return isOwn ? this.address(`${name}:${text.slice(index)}`) : undefined;
    }
    return undefined;
  }

  /** What a line must begin with to be about this situation and no other. */
  async prefixFor(situation: Situation): Promise<string> {
    if (situation.of === 'campaign') return '';
    const subjectOf = (each: Situation) => actorOf(each) ?? ('encounter' in each ? each.encounter : undefined);
    const subject = subjectOf(situation);
    const rivals = (await this.usualSituations()).map(subjectOf).filter((each) => each?.kind === subject?.kind);
    if (!subject || (rivals.length > 0 && rivals.every((each) => each === subject))) return '';
    return `${subject.kind === 'character' ? this.context.scene.nameOf(subject) : subject.name}: `;
  }

  private usualSituations(): Promise<Situation[]> {
    return (this.usual ??= this.findUsual());
  }

  /** The named or active character's, or else those of all that the caller plays and that a fight awaits from them. */
  private async findUsual(): Promise<Situation[]> {
    const { situations } = this;
    const running = await this.runningEncounters();
    const { characters, isActive } = await this.inPlay();
    const played = this.known('character', characters);
    const actor = this.named ?? (isActive ? played[0] : undefined);
    const awaited = this.named ? [] : running.flatMap((encounter) => situations.awaitedIn(encounter));
    // A game master who has a character of their own still runs the monsters.
    const monsters = awaited.filter((each) => actorOf(each)?.player === null);
    const actors = actor ? [actor] : played;
    const own = running.filter(({ id }) => id === actor?.encounter);
    return [
      ...actors.flatMap((character) => situations.ofCharacter(character)),
      ...monsters,
      ...(own.length > 0 ? own : running).map((encounter) => situations.ofEncounter(encounter)),
      situations.campaign,
    ];
  }

  private async runningEncounters(): Promise<EncounterRecord[]> {
    return this.known('encounter', (await this.inPlay()).encounters).filter(({ ended }) => !ended);
  }

  private inPlay(): Promise<InPlay> {
    return (this.loaded ??= this.loadInPlay());
  }

  private async loadInPlay(): Promise<InPlay> {
    const { context } = this;
    const found = this.found ?? (await findInPlay(context.db, context.campaignId, context.seat.id));
    await context.load([...found.encounters, ...found.characters]);
    return found;
  }

  private known<Kind extends RecordKind>(kind: Kind, ids: readonly string[]): RecordOf<Kind>[] {
    const { scene } = this.context;
    return ids.filter((id) => knowsOf(scene.sight, id)).flatMap((id) => scene.find(kind, id) ?? []);
  }
}
