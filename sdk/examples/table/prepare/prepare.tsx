import type { ComponentType } from 'react';
import { useLook } from '../games';
import { Heading } from '../parts/card';
import { type PageTab, Tabs, useTab } from '../parts/tabs';
import { RollTables } from '../roll-tables/roll-tables';
import { Bestiary } from './bestiary';
import { Encounters } from './encounters';
import { Packs } from './packs';

export function Prepare() {
  const { Homebrew } = useLook();
  const tabs: [PageTab & { Page: ComponentType }, ...(PageTab & { Page: ComponentType })[]] = [
    { key: 'encounters', name: 'Encounters', Page: Encounters },
    { key: 'bestiary', name: 'Bestiary', Page: Bestiary },
    { key: 'tables', name: 'Roll tables', Page: RollTables },
    ...(Homebrew ? [{ key: 'homebrew', name: 'Homebrew', Page: Homebrew }] : []),
    { key: 'packs', name: 'Packs', Page: Packs },
  ];
  const tab = useTab(tabs);
  return (
    <>
      <Heading title="Prepare" />
      <Tabs label="Sections" tabs={tabs} current={tab} />
      <tab.Page />
    </>
  );
}
