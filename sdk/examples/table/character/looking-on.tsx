// A sheet as it was, or as someone else sees it. Nothing can be done from either.
import { type Reading, useQuery } from '../data/reading';
import { SeatContext, useSeat } from '../data/seat';
import { PastSheetQueryDocument, SheetAsMemberQueryDocument, type SummedCharacter } from '../generated/documents';
import { Unread } from '../parts/refusal';
import { AnySheet } from './any-sheet';

export function PastSheet({ id, sequence }: { id: string; sequence: number }) {
  const { client } = useSeat();
  const reading = useQuery(
    async (options) =>
      (await client.request(PastSheetQueryDocument, { id, sequence }, options)).character?.asOf ?? null,
    [client, id, sequence],
  );
  return (
    <LookingOn reading={reading} how={`as it was after entry ${sequence}`} ifNone="It had not been made by then." />
  );
}

export function SheetAsMember({ id, asMemberId }: { id: string; asMemberId: string }) {
  const { client, news } = useSeat();
  const reading = useQuery(
    async (options) => (await client.request(SheetAsMemberQueryDocument, { id, asMemberId }, options)).character,
    [client, id, asMemberId],
    news,
  );
  return <LookingOn reading={reading} how="as they see it" ifNone="They do not know that this character exists." />;
}

function LookingOn({
  reading,
  how,
  ifNone,
}: {
  reading: Reading<SummedCharacter | null>;
  how: string;
  ifNone: string;
}) {
  const seat = useSeat();
  const character = reading.value;
  if (character === null) return <p className="empty">{ifNone}</p>;
  if (!character) return <Unread reading={reading} />;
  return (
    <SeatContext.Provider
      value={{ ...seat, gameMaster: false, campaign: { ...seat.campaign, viewerRole: 'SPECTATOR' } }}
    >
      <p className="advice">
        This is {character.name} {how}.
      </p>
      <AnySheet character={character} actions={[]} />
    </SeatContext.Provider>
  );
}
