import type { CampaignView } from '../../../kernel/reading/campaign-view';
import { LIMITS } from '../../../kernel/rules/limits';
import { Refusal } from '../../../kernel/rules/refusal';
import { UNPRINTABLE } from '../../chat-text/escape';
import { type Digest, digestOf } from '../../posts/digest';
import { cursorAfterEntry } from '../../posts/unsent-posts';
import { declareOutlet } from '../../webhooks/delivery/outlet';
import { deliveryIdOf } from '../../webhooks/reading';
import { titleOf } from '../notice';
import { notifierOutlet } from '../notifier-outlet';
import { linkTo } from './links';
import { sendMail } from './smtp';

/** A cursor that is refused would hold up all later mail, so the digest then begins anew at this entry. */
async function digestAfter(view: CampaignView, cursor: string | null, sequence: number): Promise<Digest> {
  const after = (from: string | null) => digestOf(view, 'TEXT', { first: LIMITS.pageSize, after: from });
  return after(cursor).catch(async (error: unknown) => {
    if (error instanceof Refusal) return after(await cursorAfterEntry(view, sequence - 1));
    throw error;
  });
}

/** Nodemailer passes on what looks like an encoded word (RFC 2047), and a mail program would decode it. */
const asSubject = (title: string): string => title.replace(UNPRINTABLE, '').replaceAll('=?', '=\u200b?');

declareOutlet('EMAIL', ({ runtime, onError }) =>
  notifierOutlet(async ({ lane, pending, notice, memory }) => {
    const { mail } = runtime.settings;
    if (!mail) return null;
    const digest =
      memory.digest === undefined || !lane.topics.includes('POST')
        ? null
        : await digestAfter(notice.recipient.own, memory.digest, pending.sequence);
    if (notice.topic === 'POST' && !digest?.count) return null;
    const unsubscribe = linkTo(runtime, 'unsubscribe', { id: lane.webhookId, secret: lane.secret });
    const paragraphs = [
      notice.topic === 'POST' ? [] : notice.text.replace(UNPRINTABLE, ''),
      digest?.count ? digest.text.trimEnd() : [],
      digest?.hasMore ? 'More posts will come with the next mail.' : [],
      `-- \nTo get no more of these mails: ${unsubscribe}\n`,
    ];
    const message = {
      id: deliveryIdOf(lane.campaignId, pending.id),
      to: lane.url,
      subject: asSubject(titleOf(notice)),
      text: paragraphs.flat().join('\n\n'),
      headers: { 'List-Unsubscribe': `<${unsubscribe}>`, 'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click' },
    };
    return async () => ({
      ...(await sendMail(mail, message, onError)),
      memory: digest ? { ...memory, digest: digest.cursor } : memory,
    });
  }),
);
