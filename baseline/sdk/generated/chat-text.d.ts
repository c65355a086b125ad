export type ChatService = "DISCORD" | "SLACK";
export declare const UNPRINTABLE: RegExp;
export declare const escapeForChat: (service: ChatService, text: string) => string;
