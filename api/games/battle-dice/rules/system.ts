import { defineRuleSystem } from '../../../kernel/rules/define-system';
import { TEMPLATES } from './campaign/opponents';
import { shelfOf } from './campaign/catalog';
import { defaultSettings } from './campaign/settings';
import { TIME } from './campaign/time';
import { guidanceFor } from './character/guidance';
import { outwardState } from './character/outward-state';
import { SHEET_WORDS } from './character/events';
import { summarize } from './character/summary';
import { type SheetView, viewSheet } from './character/view';
import { CombatContext, Lineup } from './combat/context';
import { settle } from './combat/ending';
import { awaited, momentOf, play, resumeAround } from './combat/flow';
import { summarizeFighter } from './combat/summary';
import { type FightView, viewFight } from './combat/view';
import { BATTLE_DICE_TELLERS } from './events';
import { brokenInvariants } from './invariants';
import { freshSheet, homebrew, joining } from './preparation';
import { tactics } from './tactics/pilot';
import type { BattleDice } from './types';
import { UPGRADES } from './upgrades';

/** Which die is thrown depends on a pool, a tier or a weapon, so an entered face is held only to the largest. */
const [POOL, ANY] = [{ sides: 20 }, { sides: 100 }];

export const battleDice = defineRuleSystem<BattleDice, SheetView, FightView>({
  key: 'BATTLE_DICE',
  name: 'Battle Dice',
  dice: {
    ABILITY_SCORE: { sides: 6, count: 3 },
    INITIATIVE: { sides: 10, count: 1 },
    ACTION_POINTS: POOL,
    ATTACK: POOL,
    DEFENSE: POOL,
    DURATION: { sides: 20, count: 1 },
    FATIGUE: { sides: 100, count: 3 },
    MALFUNCTION: { sides: 100, count: 1 },
    CHECK: ANY,
    CONTEST: ANY,
    IMPROVEMENT: ANY,
    DAMAGE: ANY,
    HEALING: ANY,
  },
  defaultSettings,
  upgrades: UPGRADES,
  newWorld: () => ({}),
  time: TIME,
  viewSheet,
  sheetWords: SHEET_WORDS,
  summarize,
  summarizeFighter,
  positionsIn: ({ fighters }) => new Map(fighters.map(({ id, position }) => [id, position])),
  outwardState,
  guidanceFor,
  gear: { specialNames: ({ settings }) => shelfOf(settings, 'gear').map(({ name }) => name) },
  viewFight,
  awaiting: (field) => awaited(new Lineup(field)).map(({ id }) => id),
  advance: (scene, encounter) => play(new CombatContext(scene, encounter)),
  momentOf,
  tactics,
  templates: () => TEMPLATES,
  afterArchiving: resumeAround,
  beforeEnd: (scene, encounter) => settle(new CombatContext(scene, encounter)),
  freshSheet,
  joining,
  homebrew,
  tellers: BATTLE_DICE_TELLERS,
  // Only an exact roll earns a try at growth, and what grows is on the sheet.
  impliedSecrets: (event) =>
    event.type === 'ATTRIBUTE_CHECKED' && event.rolls.some(({ purpose }) => purpose === 'IMPROVEMENT')
      ? [{ kind: 'sheet', id: event.actor }]
      : [],
  othersBehind: (event) => (event.type === 'INITIATIVE_ROLLED' && event.witOf !== undefined ? [event.witOf] : []),
  brokenInvariants,
});
