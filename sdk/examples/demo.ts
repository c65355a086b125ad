// A first Bamf game and a round of each other, through the SDK alone. Run it with `npm run demo`; add `-- --open` or
// `-- --no-open` to say whether it then stays open in the browser, as it does on a terminal.
import { isatty } from 'node:tty';
import { parseArgs } from 'node:util';
import { BamfClient } from 'bamf-sdk';
import { keepOpen } from './keep-open';
import { withThrowAwayServer } from './throw-away-server';

const { open } = parseArgs({
  options: { open: { type: 'boolean', default: isatty(0) && isatty(1) } },
  allowNegative: true,
}).values;

const A_ROUND_OR_SO = 12;

const scores = (values: Record<string, number>) =>
  Object.entries(values).map(([ability, score]) => ({ ability, score }));

/** Payloads leave out what the caller may not see; in this game, the caller always may. */
function seen<Value>(value: Value | null | undefined): Value {
  if (value == null) throw new Error('The server left out something that this game needs.');
  return value;
}

async function play(operator: BamfClient, url: string, stopped: Promise<unknown>): Promise<void> {
  const gameMaster = operator.withToken((await operator.createUser({ name: 'Game Master' })).token);
  const { campaign } = await gameMaster.createCampaign({ name: 'The Glass Coast', system: 'BAMF' });
  const campaignId = campaign.id;

  const { code } = await gameMaster.createInvite({ campaignId, role: 'PLAYER' });
  const joined = await new BamfClient({ url }).acceptInvite({ code, name: 'Player One' });
  const player = operator.withToken(seen(joined.token));

  const draft = await player.createBamfCharacter({
    campaignId,
    name: 'Mirela',
    abilityScores: scores({
      strength: 50,
      agility: 70,
      endurance: 60,
      comeliness: 40,
      intelligence: 50,
      wisdom: 40,
      willpower: 70,
      charisma: 30,
      power: 50,
      control: 50,
      resistance: 40,
      purity: 50,
    }),
    skills: [
      { skill: 'Fencing', ability: 'agility', rating: 75 },
      { skill: 'Stealth', rating: 55 },
      { skill: 'Lock Picking', rating: 40 },
    ],
    specialAbilities: [{ specialAbility: 'Detect Evil' }],
    weapons: [{ weapon: 'Rapier', skill: 'Fencing' }],
    armor: 'Leather',
    profile: {
      baseAge: 27,
      appearance: 'Salt-stained coat, quick grin.',
      biography: 'Once a harbor pilot, until the sphere came.',
    },
  });
  const mirela = seen(draft.character);
  await gameMaster.approveCharacter({ characterId: mirela.id });
  await gameMaster.createBamfCharacter({
    campaignId,
    name: 'Captain Voss',
    abilityScores: scores({ strength: 50, agility: 40, endurance: 24 }),
    skills: [{ skill: 'Cutlass', ability: 'agility', rating: 40 }],
    weapons: [{ weapon: 'Cutlass' }],
    armor: 'Padded',
  });

  await player.checkBamfSkill({ characterId: mirela.id, skill: 'Stealth', difficulty: 'SLIGHTLY_CHALLENGING' });
  await player.activateSpecialAbility({ characterId: mirela.id, specialAbility: 'Detect Evil' });
  await fight(gameMaster, campaignId, 'start fight Mirela against Captain Voss', [player]);

  // The dice may have gone against her, and the game master has the last word.
  await gameMaster.overrideBamfSheet({
    characterId: mirela.id,
    deepHitPoints: seen(mirela.bamf?.deepHitPoints).max,
    condition: { state: 'CONSCIOUS' },
  });

  const integration = await gameMaster.createIntegration({
    campaignId,
    name: 'Applause Bot',
    scopes: ['AWARD_PLUS_POINTS'],
  });
  const bot = operator.withToken(integration.token);
  await bot.awardPlusPoints({
    characterIds: [mirela.id],
    amount: 3,
    reason: 'A duel well fought',
    idempotencyKey: 'duel-on-the-quay',
  });
  await player.improveBamfSkill({ characterId: mirela.id, skill: 'Lock Picking' });

  await gameMaster.closePlaySession({ campaignId });
  await gameMaster.startBamfEncounter({
    campaignId,
    name: 'Ambush in the fish market',
    combatants: [
      { characterId: mirela.id, side: 'Party', instigator: true },
      { name: 'Smuggler', count: 2, improvised: { weapon: 'Cutlass', skill: 50, hitPoints: 15 }, side: 'Smugglers' },
    ],
  });

  await printJournal(gameMaster, campaignId);
  await skirmish(gameMaster, 'The Asteroid Belt', 'BATTLE_DICE');
  await skirmish(gameMaster, 'After the Cataclysm', 'CHAOS_EARTH');
  if (open) await keepOpen(url, campaignId, { 'Game master': gameMaster, Player: player }, stopped);
}

/** Starts a fight with a typed line. Everyone then does as the server suggests, to its end or for so many decisions. */
async function fight(gameMaster: BamfClient, campaignId: string, text: string, players: BamfClient[], most = Infinity) {
  let encounter = seen((await gameMaster.performText({ campaignId, text })).encounter);
  for (let decisions = 0; !encounter.ended && decisions < most; decisions++) {
    for (const client of [...players, gameMaster]) {
      const action = (await client.encounterActions({ id: encounter.id })).find(({ suggested }) => suggested);
      if (!action) continue;
      encounter = seen((await client.performAction({ actionId: action.id })).encounter);
      break;
    }
  }
}

/** The same calls play any game. */
async function skirmish(gameMaster: BamfClient, name: string, system: 'BATTLE_DICE' | 'CHAOS_EARTH'): Promise<void> {
  const campaignId = (await gameMaster.createCampaign({ name, system })).campaign.id;
  for (const text of ['create Ana', 'create Raider']) {
    const { id: characterId, draft } = seen((await gameMaster.performText({ campaignId, text })).character);
    if (draft) await gameMaster.approveCharacter({ characterId, overrule: true });
  }
  await fight(gameMaster, campaignId, 'start fight Ana against Raider', [], A_ROUND_OR_SO);
  console.log();
  await printJournal(gameMaster, campaignId);
}

async function printJournal(client: BamfClient, campaignId: string): Promise<void> {
  for await (const { sequence, events } of client.journal({ campaignId })) {
    for (const [index, { text }] of events.entries())
      console.log(`${String(index === 0 ? sequence : '').padStart(4)}  ${text}`);
  }
}

void withThrowAwayServer(play);
