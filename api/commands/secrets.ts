import { GAME_MASTERS } from '../access/permission';
import type { Visibility } from '../rules/core/records';
import * as secrecy from '../rules/core/secrecy';
import type { OfCharacter } from './characters';
import { atCharacter, atEntry } from './pipeline/aim';
import { command } from './pipeline/command';

const showing = (name: string, visibility: Visibility) =>
  command<OfCharacter>()({
    name,
    allow: GAME_MASTERS,
    aim: atCharacter,
    run(table, input) {
      secrecy.setCharacterVisibility(table.scene, table.character(input), visibility);
    },
  });

export const hideCharacter = showing('hideCharacter', 'GAME_MASTER');
export const revealCharacter = showing('revealCharacter', 'TABLE');

export const setCharacterAlias = command<OfCharacter & { alias?: string | null }>()({
  name: 'setCharacterAlias',
  allow: GAME_MASTERS,
  aim: atCharacter,
  run(table, input) {
    secrecy.setAlias(table.scene, table.character(input), input.alias ?? null);
  },
});

export const setSheetVisibility = command<OfCharacter & { visibility?: Visibility | null }>()({
  name: 'setSheetVisibility',
  allow: GAME_MASTERS,
  aim: atCharacter,
  run(table, input) {
    secrecy.setSheetVisibility(table.scene, table.character(input), input.visibility ?? null);
  },
});

export const revealEntry = command<{ entryId: string }>()({
  name: 'revealEntry',
  allow: GAME_MASTERS,
  aim: atEntry,
  async run(table, { entryId }) {
    const sequence = table.entrySequence(entryId);
    await table.load([secrecy.veilOf(sequence)]);
    secrecy.liftVeil(table.scene, sequence);
  },
});
