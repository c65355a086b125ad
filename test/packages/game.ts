// An app's program. It is copied into a fresh project, compiled strictly there, and run against an installed server.
import { BamfClient, ForbiddenError } from 'bamf-sdk';
import { character } from 'bamf-sdk/operations';

declare const process: { argv: string[] };

async function play(url: string, token: string) {
  const gm = new BamfClient({ url, token });
  const campaignId = (await gm.createCampaign({ name: 'The Glass Coast', system: 'BAMF' })).campaign.id;
  const { code } = await gm.createInvite({ campaignId, role: 'PLAYER' });
  const player = gm.withToken((await new BamfClient({ url }).acceptInvite({ code, name: 'Pat' })).token!);

  const combatants = [];
  for (const name of ['Mirela', 'Voss']) {
    const abilityScores = ['strength', 'agility', 'endurance'].map((ability) => ({ ability, score: 50 }));
    const made = await gm.createBamfCharacter({ campaignId, name, abilityScores });
    combatants.push({ characterId: made.character!.id, side: name });
  }
  const { characterId } = combatants[0];
  const before = (await gm.call(character, { id: characterId }))!.bamf!.plusPoints!;
  const award = { characterIds: [characterId], amount: 3, reason: 'Wit' };
  await gm.awardPlusPoints(award);
  const gained: number = (await gm.character({ id: characterId }))!.bamf!.plusPoints! - before;
  const playerIsRefused = await player.awardPlusPoints(award).catch((error) => error instanceof ForbiddenError);

  const { encounter } = await gm.startBamfEncounter({ campaignId, name: 'Duel', combatants });
  // A forecast runs in a worker, from a file of its own.
  const { fights } = (await gm.bamfForecast({ encounterId: encounter!.id, fights: 20 }))!;
  return { gained, playerIsRefused, fights };
}

// @ts-expect-error -- If the package's types were lost, this would compile.
export const misspelt = (client: BamfClient) => client.createCampaign({ name: 'Typo', system: 'BAMPH' });

void play(process.argv[2], process.argv[3]).then((outcome) => console.log(JSON.stringify(outcome)));
