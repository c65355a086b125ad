import { place } from '../data/address';
import { useSeat } from '../data/seat';
import { useStore } from '../data/store';
import { Heading } from '../parts/card';
import { type PageTab, Tabs, useTab } from '../parts/tabs';
import { RollTables } from '../roll-tables/roll-tables';
import { NoteEditor } from './editor';
import { ArchivedNotes, NoteList } from './list';
import { NotePage } from './note-page';
import { ViewAs } from './view-as';

const TABS: [PageTab, PageTab] = [
  { key: 'notes', name: 'Notes' },
  { key: 'tables', name: 'Roll tables' },
];

export function Notes() {
  const { gameMaster } = useSeat();
  const { note, edit, archived } = useStore(place);
  const tab = useTab(TABS);
  if (note) return <NotePage id={note} />;
  if (edit && tab.key === 'notes') return <NoteEditor />;
  return (
    <>
      <Heading title="Notes">{gameMaster && tab.key === 'notes' && !archived && <ViewAs />}</Heading>
      <Tabs label="Sections" tabs={TABS} current={tab} />
      {tab.key === 'tables' ? <RollTables /> : archived ? <ArchivedNotes /> : <NoteList />}
    </>
  );
}
