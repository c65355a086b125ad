import type { Action, Position } from 'bamf-sdk';
import { useState } from 'react';
import { ActionButton, ActionDialog } from '../actions/action-button';
import { type Chosen, revise } from '../actions/performing';
import { useSeat } from '../data/seat';
import type { Fight, Fighter } from '../generated/documents';
import { FieldMap } from '../map/field-map';
import { Action as Press } from '../parts/action';
import { Card } from '../parts/card';
import { atCombatant, atPoint, whomOf } from './aiming';
import { askOnMap } from './place-field';
import { tokensOf } from './tokens';

interface Props {
  fight: Fight;
  actor: Fighter | undefined;
  /** The actor's, and those that run the fight. */
  actions: readonly Action[];
}

interface Offer {
  action: Action;
  given: Chosen;
  words: string;
  movesToken?: boolean;
}

/** The map of a fight that has positions. Tapping a token or a place lists what can be aimed at it. */
export function Battlefield({ fight, actor, actions }: Props) {
  const [{ tokenId, point }, pick] = useState<{ tokenId?: string; point?: Position }>({});
  const [asked, setAsked] = useState<Pick<Offer, 'action' | 'given'> | null>(null);
  const { client } = useSeat();
  const tokens = tokensOf(fight);
  if (tokens.length === 0) return null;
  const token = tokens.find(({ id }) => id === tokenId);

  const ask = askOnMap(fight, actor, point !== undefined);
  const clear = () => pick({});

  /** Its cost and its area are seen first, even where nothing is left to ask. */
  async function preview({ action, given }: Offer) {
    const { id } = action;
    setAsked({ action: { ...((await revise(client, { id, chosen: {}, given })) ?? action), id }, given });
  }
  function aimed(action: Action): Omit<Offer, 'action'> | null {
    const atToken = token && atCombatant(action, fight, token.id);
    if (!point) return atToken ? { given: atToken, words: `${action.label}: ${token.name}` } : null;
    const there = atPoint(action, point);
    // A game master's action that takes both a combatant and a point moves the token.
    if (!there || action.actor || !whomOf(action, fight))
      return there && { given: there, words: `${action.label}: here` };
    return atToken ? { given: { ...atToken, ...there }, words: `Put ${token.name} here`, movesToken: true } : null;
  }
  const offers = actions.flatMap((action) => {
    const offer = action.refusal === null && aimed(action);
    return offer ? { action, ...offer } : [];
  });
  offers.sort((a, b) => Number(b.movesToken ?? false) - Number(a.movesToken ?? false));

  return (
    <Card title="Map">
      <FieldMap
        sides={fight}
        tokens={tokens}
        fromId={actor?.id ?? fight.awaiting[0]?.id}
        selectedId={token?.id}
        point={point}
        onPick={(picked) => pick({ tokenId, point: picked })}
        onSelect={(id) => pick(id === tokenId && !point ? {} : { tokenId: id })}
      />
      {offers.length > 0 && (
        <div className="buttons ways aimed" role="group" aria-label="Aimed on the map">
          {offers.map((offer) => {
            const { action, given, words, movesToken } = offer;
            const key = `${action.actor?.id ?? ''} ${action.key}`;
            return movesToken ? (
              <ActionButton key={key} action={action} given={given} ask={ask} className="primary" onDone={clear}>
                {words}
              </ActionButton>
            ) : (
              <Press key={key} act={() => preview(offer)}>
                {words}
              </Press>
            );
          })}
        </div>
      )}
      {offers.length === 0 && actions.length > 0 && (
        <p className="hint">
          {token || point
            ? 'Nothing can be aimed there just now.'
            : 'Tap someone or a place, to see what can be done there.'}
          {actions.some((action) => !action.actor && atPoint(action, { x: 0, y: 0 })) &&
            ' To move a token, tap it and then its new place.'}
        </p>
      )}
      {asked && <ActionDialog {...asked} ask={ask} onDone={clear} onClose={() => setAsked(null)} />}
    </Card>
  );
}
