import { defineRuleSystem } from '../../../kernel/rules/define-system';
import { afterApproval } from './character/creation';
import { OUTWARDLY } from './character/health-events';
import { brokenSheetInvariants } from './character/invariants';
import { withoutHiddenParts, withoutTies } from './character/portable';
import { SHEET_WORDS } from './character/sheet-words';
import { summarize } from './character/summary';
import { type SheetView, viewSheet } from './character/view';
import { advance, awaiting } from './combat/clock';
import { CombatContext } from './combat/context';
import { brokenFightInvariants } from './combat/invariants';
import { afterFight } from './combat/refereeing';
import { retime } from './combat/retiming';
import { summarizeFighter } from './combat/summary';
import { type FightView, viewFight } from './combat/view';
import { brokenAuctionInvariants, brokenSettingsInvariants } from './creation/invariants';
import { guidanceFor } from './creation/view';
import { freshSheet } from './creatures/mustering';
import { requireRestorable } from './creatures/restoring';
import { BAMF_TELLERS } from './events';
import { BAMF_GEAR } from './items/ordinary-gear';
import { linksOf } from './links';
import { homebrew, joining, templates } from './preparation';
import { defaultSettings } from './settings';
import { BAMF_TACTICS } from './tactics';
import { termsOf } from './terms';
import { BAMF_TIME } from './time/passing';
import type { Bamf } from './types';
import { BAMF_UPGRADES } from './upgrades';
import { newWorld } from './world';

const PERCENTILE = { sides: 100, count: 1 };
export const bamf = defineRuleSystem<Bamf, SheetView, FightView>({
  key: 'BAMF',
  name: 'Bamf',
  dice: {
    ABILITY_SCORE: PERCENTILE,
    CHECK: PERCENTILE,
    IMPROVEMENT: PERCENTILE,
    ATTACK: PERCENTILE,
    DEFENSE: PERCENTILE,
    SHIELD: PERCENTILE,
    SURVIVAL: PERCENTILE,
    ARMOR_CHECK: { sides: 10, count: 2 },
    CONTEST: { sides: 10, count: 2 },
    HEALING: { sides: 10 },
    INITIATIVE: { sides: 10 },
    DAMAGE: { sides: 10 },
    DURATION: { sides: 10 },
    MANEUVER: { sides: 10 },
    SCATTER: { sides: 10, count: 1 },
  },
  floats: ['x', 'y', 'nextCall.seconds'],
  upgrades: BAMF_UPGRADES,
  defaultSettings,
  newWorld,
  viewSheet,
  sheetWords: SHEET_WORDS,
  summarize,
  summarizeFighter,
  positionsIn: ({ fighters }) => new Map(fighters().map(({ combatant, position }) => [combatant, position])),
  outwardState: ({ sheet }) => ({ condition: OUTWARDLY[sheet.condition.state], afflictions: [] }),
  guidanceFor,
  gear: BAMF_GEAR,
  afterApproval,
  viewFight,
  awaiting,
  advance: (scene, encounter) => void advance(new CombatContext(scene, encounter)),
  clock: {
    field: 'untilSegment',
    units: 'segments',
    advanceTo: (scene, encounter, until) => void advance(new CombatContext(scene, encounter), until),
  },
  time: { ...BAMF_TIME, retime },
  tactics: BAMF_TACTICS,
  awardEvents: ['PLUS_POINTS_AWARDED'],
  pendingAwardCount: ({ proposals }) => proposals.length,
  momentOf: ({ fight }) => String(fight.segment),
  afterFight,
  requireRestorable,
  hidesPart: ({ sheet }, part) => sheet.specialAbilities.find(({ key }) => key === part)?.hidden,
  withoutHiddenParts,
  withoutTies,
  templates,
  freshSheet,
  joining,
  homebrew,
  termsOf,
  tellers: BAMF_TELLERS,
  impliedSecrets: (event) =>
    event.type === 'PROFILE_EDITED' && event.fields.join() === 'notes' ? [{ kind: 'intent', id: event.actor }] : [],
  linksOf,
  brokenInvariants(record) {
    if (record.kind === 'character') return brokenSheetInvariants(record.sheet);
    if (record.kind === 'campaign') return brokenSettingsInvariants(record.settings);
    if (record.kind === 'world') return brokenAuctionInvariants(record.world.auction);
    return record.kind === 'encounter' ? brokenFightInvariants(record) : [];
  },
});
