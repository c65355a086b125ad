import { declareTellers } from '../../kernel/rules/tell';

type PlaySessionEvent =
  | { type: 'PLAY_SESSION_OPENED'; number: number; name: string | null }
  | { type: 'PLAY_SESSION_CLOSED'; number: number; nextCommitment: string };

declare module '../../kernel/rules/events' {
  interface FeatureEvents {
    dice: PlaySessionEvent;
  }
}

declareTellers<PlaySessionEvent>({
  PLAY_SESSION_OPENED: ({ number, name }, { author }) =>
    `${author} opens play session ${number}${name === null ? '' : `, "${name}"`}.`,
  PLAY_SESSION_CLOSED: ({ number, nextCommitment }, { author }) =>
    `${author} closes play session ${number} and reveals its seeds. The next open seed has the hash ${nextCommitment}.`,
});
