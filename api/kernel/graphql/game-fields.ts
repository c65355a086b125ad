import { type ClassType, FieldResolver, Resolver, Root } from 'type-graphql';
import type { CampaignView } from '../reading/campaign-view';
import type { SeenCharacter } from '../reading/records/characters';
import { type SystemTypes, WORLD_RECORD } from '../rules/records';
import type { RuleSystem, Views } from '../rules/system';
import { timeHeldBy } from '../rules/time/clock';
import { Repeatable } from './declare/output';
import { Campaign } from './types/campaign';
import { Character } from './types/character';
import { Encounter } from './types/encounter';

// The fields that a game adds to the shared types, named for its key: `MY_GAME` gives `Character.myGame`.
// In each, `show` makes a value of the GraphQL class `type`, and is called only in a campaign of that game. It must be
// as `Repeatable` says.

const ELSEWHERE = 'Null in another system’s campaign';

/** The resolver of a game's field on `Campaign`. The world is fetched only if `show` asks for it, or for the game time. */
export function campaignField<T extends SystemTypes, Shown extends object>(
  system: RuleSystem<T>,
  type: ClassType<Shown>,
  show: (
    settings: T['settings'],
    more: { view: CampaignView; world: () => Promise<T['world']>; time: () => Promise<number> },
  ) => NoInfer<Shown | Promise<Shown>>,
): ClassType {
  return fieldOf(Campaign, system, type, `${ELSEWHERE}.`, ({ view }) => {
    const { settings } = view.campaign;
    const world = async () => (await worldOf(view)).world;
    const time = async () => Math.max(view.time, timeHeldBy(await worldOf(view)));
    return view.plays(system, 'settings', settings) ? show(settings, { view, world, time }) : null;
  });
}

/** The resolver of a game's field on `Character`, which serves what its `viewSheet` returns. */
export function sheetField<T extends SystemTypes, V extends Views, Shown extends object>(
  system: RuleSystem<T, V>,
  type: ClassType<Shown>,
  show: (sheet: V['sheetView'], owner: SeenCharacter) => NoInfer<Shown>,
): ClassType {
  return fieldOf(Character, system, type, `${ELSEWHERE}, or when the caller may not read the sheet.`, ({ seen }) => {
    const sheet = seen.view.system.key === system.key ? seen.sheet() : null;
    return seen.view.plays(system, 'sheetView', sheet) ? show(sheet, seen) : null;
  });
}

/** The resolver of a game's field on `Encounter`, which serves what its `viewFight` returns. */
export function fightField<T extends SystemTypes, V extends Views, Shown extends object>(
  system: RuleSystem<T, V>,
  type: ClassType<Shown>,
  show: (fight: V['fightView'], view: CampaignView) => NoInfer<Shown>,
): ClassType {
  return fieldOf(Encounter, system, type, `${ELSEWHERE}.`, ({ seen }) => {
    const fight = seen.view.system.key === system.key ? seen.fight() : null;
    return seen.view.plays(system, 'fightView', fight) ? show(fight, seen.view) : null;
  });
}

async function worldOf(view: CampaignView) {
  await view.load([WORLD_RECORD]);
  return view.loaded('world', WORLD_RECORD);
}

function fieldOf<Parent extends object>(
  parent: ClassType<Parent>,
  { key }: { key: string },
  type: ClassType,
  description: string,
  resolve: (parent: Parent) => object | null,
): ClassType {
  const name = key.toLowerCase().replace(/_(.)/g, (_, initial: string) => initial.toUpperCase());

  @Resolver(() => parent)
  class GameField {
    // TypeGraphQL finds a field's resolver by the name of its method, so no two games can share one.
    @FieldResolver(() => type, { description, nullable: true })
    @Repeatable()
    [name](@Root() root: Parent): object | null {
      return resolve(root);
    }
  }
  return GameField;
}
