import type { Action, CharacterSummary } from 'bamf-sdk';
import { useLook } from '../games';
import type { SummedCharacter } from '../generated/documents';
import { Gauges } from '../parts/summary';

interface Props {
  character: SummedCharacter;
  actions: readonly Action[];
  /** It is a draft that the viewer may change. */
  building?: boolean;
}

/** Whatever is crafted for the game, or else the plain sheet, under which a draft is built by its actions. */
export function AnySheet({ character, actions, building = false }: Props) {
  const { Sheet, Builder } = useLook();
  const Crafted = building ? Builder : Sheet;
  if (Crafted && isReadable(character)) return <Crafted character={character} actions={actions} />;
  return <PlainSheet summary={character.summary} closed={!isReadable(character)} />;
}

/** Gear is the part of a sheet that every game has. */
export const isReadable = ({ gear }: SummedCharacter): boolean => gear !== null;

const PlainSheet = ({ summary: { gauges, text }, closed }: { summary: CharacterSummary; closed: boolean }) => (
  <section className="card vitals" aria-label="Sheet">
    <Gauges gauges={gauges} />
    {closed ? <p className="empty">This sheet is closed to you.</p> : <p className="plain-text">{text}</p>}
  </section>
);
