import type { Action } from 'bamf-sdk';
import { type APIActionRowComponent, type APIButtonComponent, ButtonStyle, ComponentType } from 'discord-api-types/v10';

const [ROWS, BUTTONS_A_ROW, LABEL_LENGTH, ID_LENGTH] = [5, 5, 80, 100];

/** What a button's id begins with. The rest is the id of an action, or of a campaign, so the bot stores nothing. */
export const [DO, TURN] = ['do:', 'turn:'];

const type = ComponentType.Button;

const shortened = (label: string): string =>
  label.length <= LABEL_LENGTH ? label : `${label.slice(0, LABEL_LENGTH - 1).replace(/\p{Cs}$/u, '')}…`;

export const linkButton = (url: string): APIButtonComponent => ({ type, style: ButtonStyle.Link, label: 'Open', url });

export const turnButton = (campaignId: string): APIButtonComponent => ({
  type,
  style: ButtonStyle.Primary,
  label: 'Show my actions',
  custom_id: TURN + campaignId,
});

/** The suggested ones come first, so that they are never among those that do not fit. */
export const actionButtons = (actions: readonly Action[]): APIButtonComponent[] =>
  actions
    .filter(({ id }) => (DO + id).length <= ID_LENGTH)
    .sort((a, b) => Number(b.suggested) - Number(a.suggested))
    .map(({ id, text, suggested }) => ({
      type,
      style: suggested ? ButtonStyle.Primary : ButtonStyle.Secondary,
      label: shortened(text),
      custom_id: DO + id,
    }));

export const rowsOf = (buttons: readonly APIButtonComponent[]): APIActionRowComponent<APIButtonComponent>[] =>
  Array.from({ length: Math.min(ROWS, Math.ceil(buttons.length / BUTTONS_A_ROW)) }, (_, row) => ({
    type: ComponentType.ActionRow,
    components: buttons.slice(row * BUTTONS_A_ROW, (row + 1) * BUTTONS_A_ROW),
  }));
