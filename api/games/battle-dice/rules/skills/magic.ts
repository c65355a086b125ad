import { explain, inEffect, sum } from '../../../../kernel/rules/dice/explained-roll';
import { refuse } from '../../../../kernel/rules/refusal';
import { lookUp } from '../../../../kernel/rules/text/names';
import { shelfOf, TORSO } from '../campaign/catalog';
import { requireAble } from '../character/readiness';
import type { KnownSpell } from '../character/sheet';
import { inflict } from '../damage/inflict';
import { heal } from '../damage/injury';
import { shifted, SPEEDS, type Tier, TIERS } from '../scales';
import type { DiceCharacter, DiceScene } from '../types';
import { checkAttribute, type Trial } from './checks';
import type { Improvement } from './events';
import { checkFatigue, exert } from './fatigue';

export interface Casting {
  spell: KnownSpell;
  actionPoints: number;
  target: DiceCharacter;
  /** The spells that the caster has cast this round already, or outside a fight since time last passed. */
  earlier: number;
  /** False where exact rolls earn nothing. */
  mayGrow: boolean;
}

export const spellOf = (scene: DiceScene, { sheet }: DiceCharacter, wanted: string, field: string): KnownSpell =>
  lookUp(sheet.spells, wanted, 'known spell', field, shelfOf(scene.campaign.settings, 'spells'));

/** "Casting Rapid Fire". */
export const castingTier = ({ tier, ease }: KnownSpell, earlier: number): Tier =>
  shifted(TIERS, tier, Math.floor(earlier / (ease + 1)));

/** "Powering Up Magic" and "Making Magic Better". */
export function cast(scene: DiceScene, caster: DiceCharacter, casting: Casting): void {
  const { spell, actionPoints, target, earlier, mayGrow } = casting;
  const tier = castingTier(spell, earlier);
  const check = checkAttribute(scene, caster, {
    attribute: 'will',
    tier,
    reason: `casting ${spell.name}`,
    counts: false,
  });
  if (check.passed) {
    const purpose = spell.heals ? 'HEALING' : 'DAMAGE';
    const thrown = spell.diceCount > 0 && scene.roll(purpose, spell.diceCount, spell.sides, { by: caster.id });
    const usual = sum(thrown ? thrown.faces : []) + spell.bonus;
    const magnitude = Math.floor((usual * actionPoints) / spell.actionPoints);
    const modifiers = inEffect({ name: 'spell', amount: spell.bonus }, { name: 'power', amount: magnitude - usual });
    const rolls = thrown ? [explain(thrown, `an effect of ${magnitude}`, { modifiers })] : [];
    scene.emit({
      type: 'SPELL_CAST',
      actor: caster.id,
      target: target.id,
      spell: spell.name,
      actionPoints,
      magnitude,
      rolls,
    });
    const { damageType: type, intensity } = spell;
    if (type) inflict(scene, target, { amount: magnitude, type, intensity, part: TORSO, source: caster.id });
    if (spell.heals) heal(scene, target, magnitude);
  }
  const growth: Trial = {
    attribute: 'will',
    tier: 'MEDIUM',
    reason: 'spell growth',
    purpose: 'IMPROVEMENT',
    counts: false,
  };
  if (mayGrow && check.exact && checkAttribute(scene, caster, growth).passed) {
    spell.improvements++;
    tellOfSpell(scene, caster, spell, null);
  }
  exert(caster.sheet, actionPoints);
  checkFatigue(scene, caster, { spell: true, mayGrow });
}

/** A player could cast until something grew, so only a game master's cast earns growth. */
export function castAtLeisure(
  scene: DiceScene,
  caster: DiceCharacter,
  request: { spell: string; actionPoints: number | null; target: DiceCharacter },
): void {
  const { target } = request;
  requireAble(scene, caster, 'SPEND_LEISURE');
  requireAble(scene, target, 'BE_TARGETED', 'targetId');
  requireAble(scene, target, 'BE_VISITED', 'targetId');
  const spell = spellOf(scene, caster, request.spell, 'spell');
  if (spell.damageType && !scene.sight.gameMaster)
    refuse('FORBIDDEN', 'spell', 'Outside an encounter, only a game master may cast a spell that harms.');
  cast(scene, caster, {
    spell,
    actionPoints: request.actionPoints ?? spell.actionPoints,
    target,
    earlier: caster.sheet.recentCasts++,
    mayGrow: scene.sight.gameMaster,
  });
}

export function improveSpell(scene: DiceScene, caster: DiceCharacter, wanted: string, how: Improvement): void {
  requireAble(scene, caster, 'CHECK');
  const spell = spellOf(scene, caster, wanted, 'spell');
  if (spell.improvements === 0) refuse('RULE_VIOLATION', 'spell', `${spell.name} has earned no improvement.`);
  if (how === 'QUICKER' && spell.speed === 'VERY_FAST')
    refuse('RULE_VIOLATION', 'how', 'No spell is quicker than very fast.');
  spell.improvements--;
  if (how === 'QUICKER') spell.speed = shifted(SPEEDS, spell.speed, -1);
  else if (spell.tier === 'VERY_EASY') spell.ease++;
  else spell.tier = shifted(TIERS, spell.tier, -1);
  tellOfSpell(scene, caster, spell, how);
}

function tellOfSpell(scene: DiceScene, { id }: DiceCharacter, { name }: KnownSpell, how: Improvement | null): void {
  scene.emit({ type: 'SPELL_GREW', actor: id, spell: name, how, secrets: [{ kind: 'sheet', id }] });
}
