import { LIMITS } from '../../../../../kernel/rules/limits';
import { refuse } from '../../../../../kernel/rules/refusal';
import { lookUp, sameName } from '../../../../../kernel/rules/text/names';
import { MINUTE } from '../../../../../kernel/rules/time/units';
import { catalogOf } from '../../catalog/catalog';
import { type MonsterDefinition, WISP, ZOMBIE } from '../../catalog/monsters';
import { creatureSheet, newExtra } from '../../creatures/creature';
import { beginEffect } from '../../effects/course';
import { isWorkOf } from '../../effects/workings';
import { newGoods } from '../../items/item';
import { definitionOf } from '../ability';
import type { Attempt, Behavior } from '../behavior';
import type { Casting } from '../casting';
import { activationCost } from '../cost';
import { durationOf, rangeFeet, sizeOf } from '../measures';
import { knownAbilities } from '../own-ability';
import { isColumn, TAL_LINE } from '../tal-line';
import { chosenFrom } from './body';

const HOLY_WATER = 'Holy water (quart)';
const ONE_VESSEL = chosenFrom(1, 'one vessel');

/** They are played by whoever plays their maker, and are as hidden as their maker is. Those for whom the campaign has no room by now stay away. */
function summon({ scene, character, ability }: Casting, wanted: MonsterDefinition, count: number): void {
  const monster = catalogOf(scene.campaign.settings, 'monsters').find(({ key }) => key === wanted.key) ?? wanted;
  for (let number = 1; number <= count; number++) {
    const { player, visibility } = character;
    const creature = newExtra(
      scene,
      count > 1 ? `${monster.name} ${number}` : monster.name,
      creatureSheet(scene, monster),
      { player, visibility },
    );
    if (!scene.addCharacterIfRoom(creature)) return;
    scene.emit({ type: 'CREATURE_APPEARED', actor: creature.id });
    beginEffect(scene, creature, {
      name: 'A summons',
      remaining: durationOf(character.sheet, ability),
      cause: { character: character.id, effect: null },
      does: { statuses: ['SUMMONED'] },
    });
  }
}

const summoning = (monster: MonsterDefinition): Behavior => ({
  check: ({ scene, use }) => scene.requireRoomForCharacters(use.times),
  apply(casting) {
    summon(casting, monster, casting.use.times);
  },
});

const lifting: Behavior = {
  apply(casting) {
    const { character, ability } = casting;
    casting.begin({
      does: {
        modifiers: [
          { figure: ability.key === 'minor-telekinesis' ? 'LIFT_OUNCES' : 'LIFT_POUNDS', amount: ability.rating },
          { figure: 'LIFT_RANGE', amount: rangeFeet(character.sheet, ability) ?? 0 },
        ],
      },
    });
  },
};

const storedBy = ({ character, use }: Attempt) =>
  character.sheet.specialAbilities.find(({ key }) => key === use.subject);

/** Abilities that make, call or work on things and creatures. */
export const THINGS: Record<string, Behavior> = {
  telekinesis: lifting,
  'minor-telekinesis': lifting,
  'create-undead': summoning(ZOMBIE),
  'create-wisps': summoning(WISP),
  'summon-animal-or-bird': {
    check({ scene, character, ability, use }, subject) {
      if (subject === null) return;
      if (!scene.sight.gameMaster)
        refuse('FORBIDDEN', 'subject', 'Only a game master may say what kind of creature comes.');
      use.subject = lookUp(catalogOf(scene.campaign.settings, 'monsters'), subject, 'monster', 'subject').key;
      scene.requireRoomForCharacters(sizeOf(character.sheet, ability, 'creatures') * use.times);
    },
    apply(casting) {
      const { scene, character, ability, use } = casting;
      const count = casting.size('creatures') * use.times;
      const monster = catalogOf(scene.campaign.settings, 'monsters').find(({ key }) => key === use.subject);
      if (monster) summon(casting, monster, count);
      else
        casting.add({
          detail: `${count} × ${use.detail ?? 'animal or bird'}`,
          remaining: durationOf(character.sheet, ability),
        });
    },
  },
  'find-a-familiar': {
    needsDetail: 'the animal',
    check({ scene, character, ability }) {
      if (!character.sheet.effects.some((effect) => effect.ability?.key === ability.key)) return;
      refuse(
        'RULE_VIOLATION',
        'specialAbility',
        `${scene.nameOf(character)} has a familiar, or is bonding with one; end that effect when it dies or the bond fails.`,
      );
    },
    apply: (casting) =>
      void casting.add({ name: 'Bonding with a familiar', next: { name: 'Familiar', remaining: null } }),
  },
  'fog-weave': {
    apply: (casting) =>
      void casting.add({
        name: 'Gathering fog',
        remaining: 10 * MINUTE,
        next: { name: casting.ability.name, remaining: casting.duration },
      }),
  },
  'cause-vessel-to-fly-restricted': {
    needsDetail: 'the vessel',
    check: ONE_VESSEL.check,
    apply(casting) {
      ONE_VESSEL.choose(casting);
      casting.begin();
    },
  },
  'cast-spells-through-projected-image': {
    check({ scene, character }) {
      if (
        character.sheet.effects.some(
          (effect) => isWorkOf(effect, 'image-projection') && (scene.sight.gameMaster || !effect.ability?.hidden),
        )
      )
        return;
      refuse('RULE_VIOLATION', 'specialAbility', `${scene.nameOf(character)} is projecting no image.`);
    },
    apply: (casting) => void casting.begin(),
  },
  'create-holy-water': {
    pushable: true,
    check({ scene, character }) {
      if (character.sheet.items.length >= LIMITS.listLength)
        refuse(
          'LIMIT_EXCEEDED',
          'characterId',
          `${scene.nameOf(character)} carries ${LIMITS.listLength} items already.`,
        );
    },
    apply({ scene, character: { sheet }, use }) {
      const flask = sheet.items.find(({ type, name }) => type === 'GEAR' && sameName(name, HOLY_WATER));
      if (flask) flask.quantity += use.times;
      else sheet.items.push(newGoods(scene.newId(), 'GEAR', HOLY_WATER, use.times));
    },
  },
  'gem-spell-storage': {
    needsDetail: 'the gem',
    check({ scene, character, ability, use }, subject) {
      const wanted = subject ?? refuse('BAD_USER_INPUT', 'subject', 'Say which special ability goes into the gem.');
      const stored = lookUp(
        knownAbilities(scene, character),
        wanted,
        'special ability on this sheet called',
        'subject',
        catalogOf(scene.campaign.settings, 'specialAbilities'),
      );
      const { cost, type } = definitionOf(stored);
      const own = stored.cost ?? cost;
      const base = typeof own === 'number' ? own : isColumn(own) ? TAL_LINE[own] : Infinity;
      if (stored === ability || type === 'LATENT' || !isColumn(cost) || base > TAL_LINE.O) {
        refuse(
          'RULE_VIOLATION',
          'subject',
          `A gem holds another ability that is activated, with a base cost of column O or less; ${stored.name} will not go in.`,
        );
      }
      use.subject = stored.key;
    },
    surcharge(attempt) {
      const stored = storedBy(attempt);
      return {
        name: 'the stored ability',
        amount: ((stored && activationCost(attempt.scene.campaign.settings, stored)) ?? 0) * attempt.use.times,
      };
    },
    apply(casting) {
      const stored = storedBy(casting);
      if (!stored) return;
      // A gem that holds a hidden ability is as secret as that is.
      const { key, hidden } = casting.ability.hidden ? casting.ability : stored;
      for (let gem = 0; gem < casting.use.times; gem++)
        casting.add({ name: `${stored.name} in a gem`, ability: { key, hidden }, does: { stores: stored.key } });
    },
  },
};
