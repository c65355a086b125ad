// A first Bamf game, played through the SDK alone. Run it with `npm run demo`; add `-- --open` or `-- --no-open`
// to say whether it then stays open in the browser, as it does on a terminal.
import { isatty } from 'node:tty';
import { parseArgs } from 'node:util';
import { BamfClient, type Character, type Encounter } from 'bamf-sdk';
import { keepOpen } from './keep-open';
import { withThrowAwayServer } from './throw-away-server';

const { open } = parseArgs({
  options: { open: { type: 'boolean', default: isatty(0) && isatty(1) } },
  allowNegative: true,
}).values;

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
  const { character: captain } = await gameMaster.createBamfCharacter({
    campaignId,
    name: 'Captain Voss',
    abilityScores: scores({ strength: 50, agility: 40, endurance: 24 }),
    skills: [{ skill: 'Cutlass', ability: 'agility', rating: 40 }],
    weapons: [{ weapon: 'Cutlass' }],
    armor: 'Padded',
  });

  await player.checkBamfSkill({ characterId: mirela.id, skill: 'Stealth', difficulty: 'SLIGHTLY_CHALLENGING' });
  await player.activateSpecialAbility({ characterId: mirela.id, specialAbility: 'Detect Evil' });
  await duel(gameMaster, [
    { client: player, character: mirela },
    { client: gameMaster, character: seen(captain) },
  ]);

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
  if (open) await keepOpen(url, campaignId, { 'Game master': gameMaster, Player: player }, stopped);
}

/** Whoever must decide attacks the other, until one is left standing. */
async function duel(gameMaster: BamfClient, duellists: { client: BamfClient; character: Character }[]): Promise<void> {
  const started = await gameMaster.startBamfEncounter({
    campaignId: seen(duellists[0]).character.campaign.id,
    name: 'A duel on the quay',
    combatants: duellists.map(({ character }) => ({ characterId: character.id, side: character.name })),
  });
  let encounter: Encounter = seen(started.encounter);
  while (!encounter.ended) {
    const { id: encounterId, awaiting, combatants } = encounter;
    for (const combatant of awaiting) {
      const { client, character } = seen(duellists.find((each) => each.character.id === combatant.character?.id));
      const attack = {
        targetId: seen(combatants.find(({ id }) => id !== combatant.id)).id,
        weaponId: character.bamf?.weapons[0]?.id,
      };
      await client.declareBamfAction({ encounterId, combatantId: combatant.id, action: { attack } });
    }
    encounter = seen((await gameMaster.advanceEncounter({ encounterId })).encounter);
  }
}

async function printJournal(client: BamfClient, campaignId: string): Promise<void> {
  for await (const { sequence, events } of client.journal({ campaignId })) {
    for (const [index, { text }] of events.entries())
      console.log(`${String(index === 0 ? sequence : '').padStart(4)}  ${text}`);
  }
}

void withThrowAwayServer(play);
