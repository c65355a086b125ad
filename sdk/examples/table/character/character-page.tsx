import { useLive } from '../data/reading';
import { controls, useSeat } from '../data/seat';
import { Approval } from '../games/bamf/builder/approval';
import { Draft } from '../games/bamf/builder/draft';
import { Heading } from '../parts/card';
import { Unread } from '../parts/refusal';
import { dotted, spoken } from '../wording';
import { Sheet } from '../games/bamf/sheet/bamf-sheet';
import { AnyGame, BattleDice, ChaosEarth, sheetOf } from './other-systems';

export function CharacterPage({ id }: { id: string }) {
  const seat = useSeat();
  const { client } = seat;
  const live = useLive((options) => client.watchCharacter({ id }, options), [client, id]);
  if (!live.value) return <Unread reading={live} />;
  const character = live.value;
  const { name, player, campaign, bamf, battleDice, chaosEarth } = character;
  const condition = bamf?.condition.state ?? battleDice?.condition ?? chaosEarth?.condition;
  const withOwnPage = bamf ?? battleDice ?? chaosEarth;
  const sheet = withOwnPage ?? sheetOf(character, seat.campaign.system);
  const about = dotted(
    character.draft ? 'Draft' : condition && spoken(condition),
    bamf?.profession?.name ?? bamf?.creature,
    player && `Played by ${player.name}`,
    campaign.name,
  );
  return (
    <>
      <Heading title={name} about={about}>
        {sheet && !character.draft && <button onClick={() => print()}>Print</button>}
      </Heading>
      {character.draft && controls(seat, character) && <Approval character={character} draft={character.draft} />}
      {bamf?.draft && controls(seat, character) && <Draft character={character} />}
      {bamf && !(bamf.draft && controls(seat, character)) && <Sheet character={character} />}
      {battleDice && <BattleDice character={character} sheet={battleDice} />}
      {chaosEarth && <ChaosEarth character={character} sheet={chaosEarth} />}
      {sheet && !withOwnPage && <AnyGame character={character} sheet={sheet} />}
      {!sheet && <p className="empty">This sheet is closed to you.</p>}
    </>
  );
}
