import type { Topic } from '../webhooks/tables';
import type { Recipient } from './recipients';

export interface Named {
  id: string;
  name: string;
}

export interface ToldDecision {
  encounter: Named;
  /** Both are null for a step of the game masters', and for a combatant whom the audience does not know. */
  combatantId: string | null;
  character: Named | null;
}

/** One piece of news for one member, as every outlet has it. */
export interface Notice {
  topic: Topic;
  recipient: Recipient;
  /** One line, with whatever users typed. */
  text: string;
  /** It tells of something that its audience is not otherwise shown. */
  confidential: boolean;
  decisions: ToldDecision[];
  /** Of the entry that it tells of; null for a turn. */
  sequence: number | null;
}

const HEADLINES: Record<Topic, string> = {
  TURN: 'Your turn',
  WHISPER: 'A whisper',
  AWARD: 'An award',
  POST: 'New posts',
};

export const titleOf = ({ topic, recipient }: Notice): string =>
  `${HEADLINES[topic]} in ${recipient.audience.campaign.name}`;
