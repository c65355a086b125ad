import { newWorld } from './specimens/world';
import { roll } from './table';

/** A campaign with one secret of every kind. Whatever must stay with the game master is marked "Xyzzy". */
export async function newSecretWorld() {
  const world = await newWorld();
  const { gm, campaignId, characterId, character } = world;
  const marked = (what) => `Xyzzy ${what}`;
  const markedSkill = (what) => ({
    skills: [{ skill: marked(what), ability: 'agility', rating: 60 }],
    weapons: [{ weapon: 'Katana', skill: marked(what) }],
  });
  const armed = async (made, what) =>
    (await gm.overrideBamfSheet({ characterId: (await made).id, ...markedSkill(what) })).character;

  const lurker = await armed(character(marked('lurker'), { visibility: 'GAME_MASTER' }), 'stalking');
  const stranger = await armed(character(marked('old name'), { alias: 'The Stranger' }), 'fencing');
  await gm.renameCharacter({ characterId: stranger.id, name: marked('prince') });
  await gm.awardPlusPoints({ characterIds: [lurker.id], amount: 3, reason: marked('award') });
  await gm.improveBamfSkill({ characterId: lurker.id, skill: marked('stalking') });

  // Catalog names cannot be marked, so these two abilities are markers themselves: one stays, one is taken away again.
  const abilities = ['Clairvoyance', 'Telekinesis'];
  await gm.overrideBamfSheet({
    characterId,
    specialAbilities: abilities.map((specialAbility) => ({ specialAbility, rating: 90, hidden: true })),
  });
  for (const specialAbility of abilities) await gm.activateSpecialAbility({ characterId, specialAbility });
  await gm.overrideBamfSheet({ characterId, removeSpecialAbilities: ['Telekinesis'] });

  const { note } = await gm.createNote({
    campaignId,
    name: marked('plot'),
    text: marked('butler'),
    characterIds: [characterId],
  });
  const handout = (await gm.createNote({ campaignId, name: marked('draft title'), text: marked('draft') })).note;
  await gm.updateNote({
    noteId: handout.id,
    name: 'Handout',
    text: 'A map.',
    noteIds: [note.id],
    characterIds: [lurker.id, stranger.id],
  });
  await gm.revealNote({ noteId: handout.id });

  const { rollTable } = await gm.createRollTable({
    campaignId,
    name: marked('perils'),
    rows: [{ text: marked('d4 wolves') }],
  });
  await gm.createRollTable({
    campaignId,
    name: 'Road',
    visibility: 'TABLE',
    rows: [{ text: 'Rustling', leadsToIds: [rollTable.id] }],
  });
  await gm.rollOnTable({ tableId: rollTable.id });

  const { template } = await gm.saveTemplate({ characterId: lurker.id, name: marked('shade') });
  const groups = [
    { template: template.id, count: 2, side: marked('shades'), position: { x: 5, y: 5 } },
    { template: 'Zombie' },
  ];
  const { preparedEncounter } = await gm.prepareEncounter({ campaignId, name: marked('trap'), groups });

  const secretRoll = (await gm.rollDice({ campaignId, notation: 'd20', reason: marked('omen'), secret: true })).entry;
  await gm.undoEntry({
    entryId: (await gm.rollDice({ campaignId, notation: 'd20', reason: marked('undone'), secret: true })).entry.id,
  });
  await gm.checkBamfSkill({ characterId, skill: marked('intuition'), ability: 'agility', secret: true });

  const offstage = await character(marked('offstage'), { visibility: 'GAME_MASTER' });
  const hiddenFight = (
    await gm.startBamfEncounter({
      campaignId,
      name: marked('rehearsal'),
      combatants: [{ characterId: offstage.id, side: marked('alone') }],
    })
  ).encounter;
  const { encounter } = await gm.startBamfEncounter({
    campaignId,
    name: 'Ambush',
    combatants: [
      { characterId: lurker.id, side: marked('assassins'), instigator: true },
      { characterId, side: 'us', rolls: [roll('INITIATIVE', 10)] },
      { characterId: stranger.id, side: 'us', rolls: [roll('INITIATIVE', 10)] },
    ],
  });
  const [hiddenCombatant, victim, gripped] = encounter.combatants;
  const attack = { targetId: victim.id, weaponId: lurker.bamf.weapons[0].id };
  await gm.declareBamfAction({
    encounterId: encounter.id,
    combatantId: hiddenCombatant.id,
    action: { attack },
    rolls: [roll('ATTACK', 50), roll('INITIATIVE', 1)],
  });
  const encounterId = encounter.id;
  const blow = (await gm.advanceEncounter({ encounterId })).entry;

  // When Mirela must decide, the lurker is nearest, on the move, about to strike her again, and has hold of the stranger.
  const ofLurker = { encounterId, combatantId: hiddenCombatant.id };
  await gm.addBamfEffect({ characterId: lurker.id, name: marked('haste'), seconds: 60 });
  await gm.declareBamfAction({
    ...ofLurker,
    action: {
      moveFeet: 20,
      other: { description: marked('gloat'), segments: 3 },
      attack,
      stance: { kind: 'CAUTIOUS' },
    },
  });
  await gm.updateBamfCombatant({ encounterId, combatantId: gripped.id, heldById: hiddenCombatant.id });
  const circumstances = { fromBehind: true };
  await gm.setBamfCircumstances({ ...ofLurker, targetId: victim.id, circumstances });
  await gm.setBamfCircumstances({ encounterId, combatantId: victim.id, targetId: hiddenCombatant.id, circumstances });
  await gm.advanceEncounter({ encounterId });
  await gm.closePlaySession({ campaignId });

  return {
    ...world,
    lurker,
    stranger,
    abilities,
    note,
    handout,
    rollTable,
    template,
    preparedEncounter,
    secretRoll,
    hiddenFight,
    encounter,
    hiddenCombatant,
    blow,
  };
}
