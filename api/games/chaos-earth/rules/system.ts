import { defineRuleSystem } from '../../../kernel/rules/define-system';
import { guidanceFor } from './character/guidance';
import { CHAOS_EARTH_TIME } from './character/recovery';
import { conditionOf } from './character/sheet';
import { SHEET_WORDS } from './character/events';
import { summarize } from './character/summary';
import { type SheetView, viewSheet } from './character/view';
import { CHAOS_EARTH_TELLERS } from './events';
import { remindOfGifts } from './gems/gems';
import { brokenFight, brokenSettings, brokenSheet } from './invariants';
import { meetDeadline } from './melee/declarations';
import { advance, afterFight, awaiting, awaitsGameMaster } from './melee/flow';
import { Lineup, runningMelee } from './melee/melee';
import { summarizeFighter } from './melee/summary';
import { type FightView, viewFight } from './melee/view';
import { freshSheet, homebrew, joining } from './preparation';
import { TEMPLATES } from './opponents';
import { defaultSettings } from './settings';
import { CHAOS_EARTH_TACTICS } from './tactics/pilot';
import type { ChaosEarth } from './types';
import { CHAOS_EARTH_UPGRADES } from './upgrades';

const D20 = { sides: 20, count: 1 };

export const chaosEarth = defineRuleSystem<ChaosEarth, SheetView, FightView>({
  key: 'CHAOS_EARTH',
  name: 'Chaos Earth',
  dice: {
    ABILITY_SCORE: { sides: 6, count: 3 },
    HIT_POINTS: { sides: 100, count: 1 },
    CHECK: { sides: 100, count: 1 },
    PERCEPTION: D20,
    LUCK: { sides: 1000, count: 1 },
    INITIATIVE: D20,
    ATTACK: D20,
    DEFENSE: D20,
    DAMAGE: { sides: 100 },
  },
  floats: ['countedMs', 'runningSince'],
  upgrades: CHAOS_EARTH_UPGRADES,
  defaultSettings,
  newWorld: () => null,
  viewSheet,
  sheetWords: SHEET_WORDS,
  summarize,
  summarizeFighter,
  outwardState: ({ sheet }) => ({ condition: conditionOf(sheet), afflictions: [] }),
  guidanceFor,
  gear: { specialNames: ({ settings }) => [...settings.weapons, ...settings.armor].map(({ name }) => name) },
  viewFight,
  awaiting,
  awaitsGameMaster: (field) => awaitsGameMaster(new Lineup(field)),
  advance: (scene, encounter) => advance(runningMelee(scene, encounter)),
  meetDeadline: (scene, encounter) => meetDeadline(runningMelee(scene, encounter)),
  awardEvents: ['GEMS_AWARDED'],
  momentOf: ({ fight }) => `${fight.melee} ${fight.phase} ${fight.step}`,
  afterFight,
  tactics: CHAOS_EARTH_TACTICS,
  templates: () => TEMPLATES,
  time: CHAOS_EARTH_TIME,
  atSessionClose: remindOfGifts,
  withoutTies: (sheet) => ({ ...sheet, gemSessions: [] }),
  freshSheet,
  joining,
  homebrew,
  tellers: CHAOS_EARTH_TELLERS,
  othersBehind: (event) => (event.type === 'DEFENSE_ROLLED' ? [event.attacker] : []),
  brokenInvariants(record) {
    if (record.kind === 'character') return brokenSheet(record.sheet);
    if (record.kind === 'campaign') return brokenSettings(record.settings);
    return record.kind === 'encounter' ? brokenFight(record) : [];
  },
});
