export interface DiscordMessage { content: string; allowed_mentions: { parse: [ ]; }; flags: number; }
export interface SlackMessage { text: string; unfurl_links: false; unfurl_media: false; }
export declare const discordMessages: (escaped: string) => DiscordMessage[];
export declare const slackMessages: (escaped: string) => SlackMessage[];
