// The games that `npm run fixture` keeps: one for each rule system, with every kind of record and a fight under way.
import { newDuel, recruit } from './battle-dice';
import { newMelee, newSoldier, shoot } from './chaos-earth';
import { stock } from './packs';
import { SPECIMENS } from './specimens';
import { newFight, newWorld } from './specimens/world';
import { anonymous, roll } from './table';

async function sendSpecimens(world, ...names) {
  for (const name of names) await world.gm[name](await SPECIMENS[name].input(world));
}

/** Each stops where someone must act, and returns the fight with the mutation and the input that go on from there. */
const PLAYS = {
  async BAMF(world) {
    const { gm, owner, campaignId, characterId, awardingBot } = world;
    const homebrew = Object.keys(SPECIMENS).filter((name) => name.startsWith('saveBamfHomebrew'));
    await sendSpecimens(world, 'configureBamfCampaign', ...homebrew, 'travelToBamfWorld', 'passBamfTime');
    await sendSpecimens(world, 'chooseMartialArtsMove', 'updateBamfProfile', 'offerBamfCharacter', 'addBamfEffect');
    await owner.createBamfCharacter({ campaignId, name: 'Draft', profession: 'Law Enforcement Officer' });
    await gm.grantBamfItems({ characterId, items: [{ item: 'Katana' }, { item: 'Rope', type: 'GEAR' }] });
    await gm.awardPlusPoints({ characterIds: [characterId], amount: 9, reason: 'Daring' });
    await gm.awardPlusPointsFromCsv({ campaignId, csv: 'Date,Character,Amount\n2026-03-01,Mirela,2' });
    await owner.improveBamfSkill({ characterId, skill: 'Stealth' });
    await gm.updateIntegration({ memberId: awardingBot.memberId, needsApproval: true, dailyBudget: 20 });
    await awardingBot.awardPlusPoints({ characterIds: [characterId], amount: 2, reason: 'Wit', source: 'message 1' });
    await sendSpecimens(world, 'bidInBamfAuction', 'setMemberEmailAddresses');

    const { id: encounterId, combatants } = await newFight(world);
    const [combatantId, targetId] = combatants.map(({ id }) => id);
    await gm.addBamfCombatants({
      encounterId,
      combatants: [{ monster: 'Zombie', side: 'them', rolls: [roll('INITIATIVE', 10)] }],
    });
    await owner.setBamfOrders({ encounterId, combatantId, orders: [{ kind: 'ATTACK', targetId }] });
    await owner.declareBamfAction({ encounterId, combatantId, action: { attack: { targetId } } });
    return { encounterId, next: ['advanceEncounter', { encounterId }] };
  },

  async BATTLE_DICE(world) {
    const { gm, owner, mirela } = world;
    await sendSpecimens(world, 'configureBattleDiceCampaign', 'trainBattleDiceSkill', 'checkBattleDiceSkill');
    await sendSpecimens(world, 'castBattleDiceSpell', 'passBattleDiceTime');
    const { encounterId, one, two } = await newDuel(world, mirela, await recruit(world, 'Thug'), { answerSeconds: 0 });
    await owner.takeBattleDiceAction({ ...one, action: { attack: { targetId: two.combatantId, bid: { aim: 2 } } } });
    await gm.createBattleDiceCharacter({ campaignId: world.campaignId, name: 'Pilot', gear: ['Light Gunner'] });
    return { encounterId, next: ['answerBattleDiceAttack', { ...two, answer: 'EVADE', evasion: 1 }] };
  },

  async CHAOS_EARTH(world) {
    const { gm, owner, mirela } = world;
    await sendSpecimens(world, 'configureChaosEarthCampaign', 'overrideChaosEarthSheet', 'setChaosEarthWatch');
    await sendSpecimens(world, 'checkChaosEarthSkill', 'awardGems', 'giveGems');
    const raider = await newSoldier(world, 'Raider');
    const { encounterId, fighters } = await newMelee(world, [mirela, raider]);
    const [hers, his] = fighters;
    await owner.declareChaosEarthActions({ ...hers, actions: [shoot(mirela, his), shoot(mirela, his)] });
    await gm.declareChaosEarthActions({ ...his, actions: [shoot(raider, hers)] });
    await gm.closeChaosEarthDeclarations({ encounterId });
    await gm.takeChaosEarthAction({ ...hers, rolls: [roll('ATTACK', 15)] });
    return { encounterId, next: ['answerChaosEarthAttack', { ...his, defense: 'NONE' }] };
  },
};

/** What any campaign can hold, whatever it plays. */
async function furnish(world) {
  const { gm, owner, campaignId, characterId, url } = world;
  await gm.openPlaySession({ campaignId, name: 'The first night' });
  await gm.createNote({ campaignId, name: 'Plot', text: 'The butler.' });
  await sendSpecimens(world, 'rollOnTable', 'addGear');
  await owner.createNote(await SPECIMENS.createNote.input(world));
  await gm.rollDice({ campaignId, notation: 'd20', secret: true });
  await owner.rollDice({ campaignId, notation: '(2d6!r1d1[fire] + dF)/2' });
  await owner.createPost({ campaignId, characterId, text: '"Who goes there?"', dice: [{ notation: '2d6' }] });
  await owner.createPost({ campaignId, text: 'Psst.', whisperToIds: [] });
  await stock(world, world.system);
  await gm.prepareEncounter({ campaignId, name: 'The gate', groups: [{ template: 'Warden', count: 2 }] });
  const announcement = {
    name: 'At the gates',
    text: 'A slow mystery.',
    seats: 2,
    closesInSeconds: 3600,
    questions: ['Why?'],
  };
  const { recruitment } = await gm.openRecruitment({ campaignId, ...announcement });
  const answers = [{ question: 'Why?', answer: 'For the mystery.' }];
  const { application } = await anonymous(url).sendApplication({ recruitmentId: recruitment.id, name: 'Ada', answers });
  return { applicationId: application.id };
}

/** Plays one system's game, and returns what a test needs to take it up again. */
export async function playGame(system) {
  const world = await newWorld(undefined, system);
  const { gm, campaignId, characterId } = world;
  return {
    system,
    token: gm.token,
    campaignId,
    characterId,
    ...(await furnish(world)),
    ...(await PLAYS[system](world)),
  };
}
