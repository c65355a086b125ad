const MOST_KEPT = 50;

const slotOf = (campaignId: string) => `typed lines ${campaignId}`;

/** The lines that worked in this tab, newest first. */
export const historyOf = (campaignId: string): string[] =>
  sessionStorage.getItem(slotOf(campaignId))?.split('\n') ?? [];

export function addToHistory(campaignId: string, line: string): void {
  const lines = [...new Set([line, ...historyOf(campaignId)])];
  sessionStorage.setItem(slotOf(campaignId), lines.slice(0, MOST_KEPT).join('\n'));
}
