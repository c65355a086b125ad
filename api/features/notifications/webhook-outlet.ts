import { escapeForChat } from '../chat-text/escape';
import { declareOutlet, postSigned } from '../webhooks/delivery/outlet';
import type { Notice } from './notice';
import { notifierOutlet } from './notifier-outlet';

/** A released format, of which the SDK has a copy: fields may be added, and anything else takes a new `version`. */
function messageOf({ topic, recipient, text, confidential, decisions, sequence }: Notice): object {
  const { own, audience, externalIds } = recipient;
  return {
    type: `member.${topic.toLowerCase()}`,
    version: 1,
    timestamp: new Date().toISOString(),
    data: {
      campaign: { id: audience.globalId('campaign'), name: audience.campaign.name },
      member: { id: audience.globalId('member', own.seat.id), name: own.seat.name, externalIds },
      text,
      chatText: { discord: escapeForChat('DISCORD', text), slack: escapeForChat('SLACK', text) },
      private: confidential || audience === own,
      decisions,
      entryId: sequence === null ? null : audience.globalId('entry', sequence),
    },
  };
}

declareOutlet('WEBHOOK', ({ sender }) =>
  notifierOutlet(({ lane, pending, notice }) =>
    Promise.resolve(() => postSigned(sender, lane, pending, messageOf(notice))),
  ),
);
