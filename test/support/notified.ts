import { newReceiver, until } from './receiver';
import { mutate } from './table';

/** A webhook notifier of `owner` with a receiver of its own. */
export async function newListener(owner, { answer = undefined, ...choices } = {}) {
  const receiver = await newReceiver(answer);
  const { notifier, secret } = await owner.createWebhookNotifier({ url: receiver.url, ...choices });
  const news = (type) => receiver.requests.flatMap(({ message }) => (message.type === type ? message.data : []));
  return Object.assign(receiver, {
    notifierId: notifier.id,
    secret,
    turns: () => news('member.turn'),
    whispers: () => news('member.whisper'),
    awards: () => news('member.award'),
  });
}

/** Whispers to a member and waits until that is told. A lane keeps its order, so all that it listed earlier has then gone. */
export async function caughtUp(listener, from, campaignId, memberId) {
  const { entry } = await mutate(
    from,
    'createPost',
    { campaignId, text: 'Psst', whisperToIds: [memberId] },
    'entry { id }',
  );
  await until(() => listener.whispers().some(({ entryId }) => entryId === entry.id));
}

/** The action that is suggested to a client, if it has a decision. */
export async function suggestedTo(client, id) {
  const { encounter } = await client.request(`{ encounter(id: "${id}") { actions { id suggested } } }`);
  return encounter.actions.find(({ suggested }) => suggested)?.id;
}

export const perform = (client, actionId) => mutate(client, 'performAction', { actionId }, 'entry { id }');

/** Starts a Bamf matchup of one against one, and runs it until it waits for Pat, or else for the game master. The other only waits. */
export async function untilTurn({ gm, pat, campaignId, start }, awaited = pat) {
  const { encounterId } = await start();
  const [other, name] = awaited === pat ? [gm, 'Foe 1'] : [pat, 'Hero 1'];
  while ((await awaited.pendingDecisions()).length === 0) {
    if ((await other.pendingDecisions()).length === 0) await mutate(gm, 'advanceEncounter', { encounterId });
    else await mutate(other, 'performText', { campaignId, text: `${name}: spend segments 30 to wait` });
  }
  return encounterId;
}
