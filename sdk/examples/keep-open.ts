import { createInterface } from 'node:readline';
import type { BamfClient } from 'bamf-sdk';

/** Prints a link into the campaign for each person, and new ones at each Enter, until the server has stopped. */
export async function keepOpen(
  url: string,
  campaign: string,
  people: Record<string, BamfClient>,
  stopped: Promise<unknown>,
): Promise<void> {
  async function printLinks(): Promise<void> {
    const lines = [];
    for (const [who, client] of Object.entries(people)) {
      const { code } = await client.createSignInCode({});
      const fragment = new URLSearchParams({ code, campaign, view: 'fight' });
      lines.push(`  ${who.padEnd(13)}${new URL(`table#${fragment.toString()}`, url).href}`);
    }
    console.log(
      `\nThe campaign is open, and a fight is waiting. Open each link in a tab of its own:\n\n${lines.join('\n')}\n`,
    );
    console.log('Each works once, for ten minutes. Press Enter for new links, or Ctrl-C to end the demo.');
  }

  await printLinks();
  const keys = createInterface({ input: process.stdin }).on('line', () => void printLinks().catch(console.error));
  await stopped;
  keys.close();
}
