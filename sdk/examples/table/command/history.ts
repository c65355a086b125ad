const MOST_KEPT = 50;

const slotOf = (memberId: string) => `typed lines ${memberId}`;

/** The lines that worked in this tab, newest first. */
export const historyOf = (memberId: string): string[] => sessionStorage.getItem(slotOf(memberId))?.split('\n') ?? [];

export function addToHistory(memberId: string, line: string): void {
  const lines = [...new Set([line, ...historyOf(memberId)])];
  sessionStorage.setItem(slotOf(memberId), lines.slice(0, MOST_KEPT).join('\n'));
}
