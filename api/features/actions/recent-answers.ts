import { LRUCache } from 'lru-cache';
import type { CampaignView } from '../../kernel/reading/campaign-view';

/** A little of an answer can depend on the real clock, such as an integration's budget for the day. */
const KEEP_MS = 5_000;

interface Kept<Answer> {
  answer: Answer;
  sequence: number;
  /** The record cache makes a new one after a restore, which can bring a sequence round again. */
  campaign: object;
}

/** What a member was last told of a campaign. It holds until the next entry, so a write never has to clear it. */
export class RecentAnswers<Answer> {
  private readonly kept: LRUCache<string, Kept<Answer>>;

  constructor(maxSize: number, sizeOf: (answer: Answer) => number) {
    this.kept = new LRUCache({ maxSize, sizeCalculation: ({ answer }) => 1 + sizeOf(answer), ttl: KEEP_MS });
  }

  async to(question: string, view: CampaignView, work: () => Promise<Answer>): Promise<Answer> {
    const { id, seat, sequence, campaign } = view;
    const key = JSON.stringify([id, seat.id, seat.role, seat.scopes, seat.via?.id, seat.limits?.scopes, question]);
    const kept = this.kept.get(key);
    if (kept?.sequence === sequence && kept.campaign === campaign) return kept.answer;
    const answer = await work();
    this.kept.set(key, { answer, sequence, campaign });
    return answer;
  }
}
