import { ID, Int } from 'type-graphql';
import type { SeenCharacter } from '../../reading/records/characters';
import type * as records from '../../rules/records';
import type * as system from '../../rules/system';
import { Node } from '../declare/node';
import { connectionOf, enumOf, Field, Maybe, Output, Repeatable } from '../declare/output';
import { Campaign } from './campaign';
import { Member, memberOf } from './member';

export const Visibility = enumOf<records.Visibility>('Visibility', 'Who may know something.', {
  TABLE: 'Everyone in the campaign.',
  GAME_MASTER: 'Game masters alone.',
});

export const CharacterCondition = enumOf<system.CharacterCondition>(
  'CharacterCondition',
  'How a character is, as far as anyone at the table can see.',
  { STANDING: 'On its feet, or able to get there.', DOWN: 'Unconscious, or dying.', DEAD: 'Dead, or destroyed.' },
);

@Output('Anyone in a campaign’s story, with a player or without. Each rule system adds a field for its sheet.', {
  implements: Node,
})
export class Character {
  constructor(readonly seen: SeenCharacter) {}

  @Field(ID, 'Opaque, and unique on this server.') readonly id = this.seen.view.globalId('character', this.seen.local);
  @Field(String, 'Its name, or its alias for a caller who knows it only by that.') readonly name = this.seen.name;
  @Maybe(String, 'What others know it as; shown only to those who know its name.') readonly alias = this.seen.alias;
  @Field(Int, 'Rises with every change.') readonly version = this.seen.version;
  @Field(Visibility, 'Who knows that it exists.') readonly visibility = this.seen.visibility;
  @Maybe(
    Visibility,
    'Who besides its player reads its sheet. Null: the table if it has a player, and otherwise game masters.',
  )
  readonly sheetVisibility = this.seen.sheetVisibility;
  @Field(Boolean, 'An archived character can be read, but not played.') readonly archived = this.seen.archived;

  @Maybe(Boolean, 'Whether the server plays it in fights. Null except for its player and the game masters.')
  readonly autopilot = this.seen.autopilot;

  @Field(Boolean, 'A monster or a summoned creature, which stays off the usual list.') readonly extra = this.seen.extra;

  @Field(CharacterCondition, 'Whether it has fallen. It is no secret, even if the sheet is.')
  @Repeatable()
  condition(): system.CharacterCondition {
    return this.seen.outwardState().condition;
  }

  @Field([String], 'What anyone can see on it, such as `fire`, in a game that has such things.')
  @Repeatable()
  afflictions(): string[] {
    return this.seen.outwardState().afflictions;
  }

  @Field(Campaign, 'The campaign that it belongs to.')
  @Repeatable()
  campaign(): Campaign {
    return new Campaign(this.seen.view);
  }

  @Maybe(Member, 'Who plays it; null for one of the game master’s.')
  @Repeatable()
  player(): Promise<Member | null> {
    return memberOf(this.seen.view, this.seen.player);
  }
}

export const CharacterConnection = connectionOf('Character', Character);

@Output('Something that is spent and comes back.')
export class Pool {
  @Field(Int, 'What is left.') current!: number;
  @Field(Int, 'When it is full.') max!: number;
}
