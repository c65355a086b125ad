import type { Action } from 'bamf-sdk';
import { type Ref, useState } from 'react';
import { ActionList } from '../actions/action-list';
import { OwnDiceSwitch } from '../actions/own-dice';
import { useSeat } from '../data/seat';
import type { SummedCharacter } from '../generated/documents';
import { Card } from '../parts/card';
import { AnySheet } from './any-sheet';
import { Approval } from './approval';
import { Gear } from './gear';
import type { Offers } from './offers';

interface Props {
  character: SummedCharacter;
  /** Its own, and then the campaign's. */
  actions: readonly Action[];
  offers: Offers;
  building: boolean;
  listRef: Ref<HTMLDivElement>;
}

/** The sheet or its builder, and under it all that can be done. */
export function SheetAndActions({ character, actions, offers, building, listRef }: Props) {
  const { gameMaster } = useSeat();
  const { draft, gear } = character;
  // The guidance grows and shrinks with each choice, so it goes under the builder, except for one who came to approve.
  const [approving] = useState(gameMaster && draft?.ready);
  const approval = building && draft && <Approval character={character} draft={draft} />;
  return (
    <>
      {building && draft?.note && <p className="advice">Sent back: {draft.note}</p>}
      {approving && approval}
      <AnySheet character={character} actions={actions} building={building} />
      {!approving && approval}
      <Gear gear={gear ?? []} actions={actions} />
      {offers.actions.length > 0 && (
        <div className="screen-only" ref={listRef} tabIndex={-1}>
          <Card title="Actions" aside={<OwnDiceSwitch />}>
            <ActionList {...offers} searchable />
          </Card>
        </div>
      )}
    </>
  );
}
