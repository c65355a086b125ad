import { told } from '../../kernel/rules/events';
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
    told(`${author} opens play session ${number}${name === null ? '' : `, "${name}"`}.`, {
      kind: 'PlaySession',
      session: number,
      title: name,
    }),
  PLAY_SESSION_CLOSED: ({ number, nextCommitment }, { author }) =>
    told(
      `${author} closes play session ${number} and reveals its seeds. The next open seed has the hash ${nextCommitment}.`,
      { kind: 'PlaySession', session: number, nextCommitment },
    ),
});
