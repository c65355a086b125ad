import { z } from 'zod';
import { notFound } from '../../../kernel/identity/ids';
import { operation, tool } from '../tool';
import { ENTRY, entry, entryLines, FIGHT, fight, fightLines, inBrackets, lowered, mention, named } from './parts';

const MOST_OF_A_NOTE = 2_000;

const campaignId = z.string().describe('From "campaigns".');
const after = z.string().optional().describe('To go on from an earlier result, which gives it.');

const MORE = 'pageInfo { hasNextPage endCursor }';
const pageOf = <Node extends z.ZodType>(node: Node) =>
  z.object({ nodes: node.array(), pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }) });

function listed<Node>(
  { nodes, pageInfo }: { nodes: Node[]; pageInfo: { hasNextPage: boolean; endCursor: string | null } },
  none: string,
  linesOf: (node: Node) => string | string[],
): string[] {
  if (pageInfo.hasNextPage) return [...nodes.flatMap(linesOf), `For more, pass after: ${pageInfo.endCursor ?? ''}`];
  return nodes.length > 0 ? nodes.flatMap(linesOf) : [none];
}

const HEADING = 'id name system viewerRole';
const heading = named.extend({ system: z.string(), viewerRole: z.string() });
const headingOf = (campaign: z.infer<typeof heading>) =>
  mention(campaign) + inBrackets(lowered(campaign.system), `you are a ${lowered(campaign.viewerRole)}`);

const readCampaigns = operation(
  `query ($after: String) { viewer {
    campaigns(after: $after) { nodes { ${HEADING} } ${MORE} }
    pendingDecisions { combatant { name } encounter { id name } }
    gameMasterSteps { encounter { id name } }
  } }`,
  z.object({
    viewer: z.object({
      campaigns: pageOf(heading),
      pendingDecisions: z.object({ combatant: z.object({ name: z.string() }), encounter: named }).array(),
      gameMasterSteps: z.object({ encounter: named }).array(),
    }),
  }),
);

const readCampaign = operation(
  `query ($campaignId: ID!, $after: String) { campaign(id: $campaignId) {
    ${HEADING} description viewerMember { id }
    characters(after: $after) { nodes { id name condition visibility player { id name } } ${MORE} }
    encounters(ended: false, first: 20) { nodes { ${FIGHT} } }
  } }`,
  z.object({
    campaign: heading
      .extend({
        description: z.string().nullable(),
        viewerMember: z.object({ id: z.string() }),
        characters: pageOf(named.extend({ condition: z.string(), visibility: z.string(), player: named.nullable() })),
        encounters: z.object({ nodes: fight.array() }),
      })
      .nullable(),
  }),
);

export const campaigns = tool({
  name: 'campaigns',
  description:
    'Lists your campaigns, and the fights that wait for you. With a campaignId, shows that campaign’s characters and running fights.',
  input: z.object({ campaignId: z.string().optional(), after }),
  async run(exchange, input) {
    if (input.campaignId === undefined) {
      const { viewer } = await readCampaigns(exchange, input);
      return [
        ...listed(viewer.campaigns, 'You are in no campaign.', headingOf),
        ...viewer.pendingDecisions.map((due) => `Your turn: ${due.combatant.name}, in ${mention(due.encounter)}`),
        ...viewer.gameMasterSteps.map((due) => `Your turn as game master, in ${mention(due.encounter)}`),
      ];
    }
    const campaign = (await readCampaign(exchange, input)).campaign ?? notFound('campaign', 'campaignId');
    return [
      headingOf(campaign),
      ...(campaign.description ? [`About: ${campaign.description}`] : []),
      ...listed(campaign.characters, 'It has no characters.', ({ player, condition, visibility, ...character }) => {
        const whose = player && (player.id === campaign.viewerMember.id ? 'yours' : `played by ${player.name}`);
        const notes = inBrackets(
          whose,
          condition !== 'STANDING' && lowered(condition),
          visibility !== 'TABLE' && 'hidden',
        );
        return `- ${mention(character)}${notes}`;
      }),
      ...campaign.encounters.nodes.flatMap(fightLines),
    ];
  },
});

const readSheet = operation(
  'query ($characterId: ID!) { character(id: $characterId) { summary { text } encounter { id name } } }',
  z.object({
    character: z.object({ summary: z.object({ text: z.string() }), encounter: named.nullable() }).nullable(),
  }),
);

export const sheet = tool({
  name: 'sheet',
  description: 'Shows a character’s state, figures and gear, as far as you may know them.',
  input: z.object({ characterId: z.string().describe('From "campaigns", with a campaignId.') }),
  async run(exchange, input) {
    const { summary, encounter } = (await readSheet(exchange, input)).character ?? notFound('character', 'characterId');
    return [...summary.text.split('\n'), ...(encounter ? [`In the fight ${mention(encounter)}`] : [])];
  },
});

const readJournal = operation(
  `query ($campaignId: ID!, $count: Int, $before: String) { campaign(id: $campaignId) {
    journal(last: $count, before: $before) { nodes { ${ENTRY} } pageInfo { hasPreviousPage startCursor } }
  } }`,
  z.object({
    campaign: z
      .object({
        journal: z.object({
          nodes: entry.array(),
          pageInfo: z.object({ hasPreviousPage: z.boolean(), startCursor: z.string().nullable() }),
        }),
      })
      .nullable(),
  }),
);

export const journal = tool({
  name: 'journal',
  description: 'Tells what has happened lately in a campaign, oldest first.',
  input: z.object({
    campaignId,
    count: z.int().min(1).default(15).describe('How many entries.'),
    before: z.string().optional().describe('To go back from an earlier result, which gives it.'),
  }),
  async run(exchange, input) {
    const campaign = (await readJournal(exchange, input)).campaign ?? notFound('campaign', 'campaignId');
    const { nodes, pageInfo } = campaign.journal;
    const earlier = pageInfo.hasPreviousPage ? [`For earlier entries, pass before: ${pageInfo.startCursor ?? ''}`] : [];
    return [...earlier, ...nodes.flatMap(entryLines)];
  },
});

const readHits = operation(
  `query ($campaignId: ID!, $text: String, $characterId: ID, $after: String) { campaign(id: $campaignId) {
    search(text: $text, characterId: $characterId, first: 10, after: $after) {
      nodes { kind sequence text undone note { name text } } ${MORE}
    }
  } }`,
  z.object({
    campaign: z
      .object({
        search: pageOf(
          z.object({
            kind: z.string(),
            sequence: z.number(),
            text: z.string(),
            undone: z.boolean(),
            note: z.object({ name: z.string(), text: z.string() }).nullable(),
          }),
        ),
      })
      .nullable(),
  }),
);

export const search = tool({
  name: 'search',
  description: 'Searches a campaign’s notes, posts and journal, newest first.',
  input: z.object({
    campaignId,
    text: z.string().optional().describe('Words that must all be there.'),
    characterId: z.string().optional().describe('Only what concerns this character.'),
    after,
  }),
  async run(exchange, input) {
    const campaign = (await readHits(exchange, input)).campaign ?? notFound('campaign', 'campaignId');
    return listed(campaign.search, 'Nothing was found.', ({ kind, sequence, text, undone, note }) =>
      note
        ? `Note "${note.name}": ${note.text.length > MOST_OF_A_NOTE ? text : note.text}`
        : `#${sequence}${inBrackets(kind === 'POST' && 'post', undone && 'undone')} ${text}`,
    );
  },
});
