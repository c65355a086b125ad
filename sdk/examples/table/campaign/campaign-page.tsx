import type { ComponentType } from 'react';
import { useSeat } from '../data/seat';
import { useLook } from '../games';
import { Heading } from '../parts/card';
import { type PageTab, Tabs, useTab } from '../parts/tabs';
import { Bots } from './bots';
import { Files } from './files';
import { People } from './people';
import { Recruiting } from './recruiting';
import { Settings } from './settings';
import { useFocusRescue } from './use-focus-rescue';

type Section = PageTab & { Part: ComponentType };

export function CampaignPage() {
  const { campaign, gameMaster } = useSeat();
  const { Awards } = useLook();
  const awards = { key: 'awards', name: 'Awards', waiting: campaign.pendingAwardCount };
  const recruiting = { key: 'recruiting', name: 'Recruiting', waiting: campaign.pendingApplicationCount };
  const sections: [Section, ...Section[]] = [
    { key: 'people', name: 'People', Part: People },
    ...(gameMaster && Awards && !campaign.archived ? [{ ...awards, Part: Awards }] : []),
    ...(gameMaster ? [{ ...recruiting, Part: Recruiting }] : []),
    { key: 'settings', name: 'Settings', Part: Settings },
    { key: 'bots', name: 'Bots', Part: Bots },
    { key: 'files', name: 'Files', Part: Files },
  ];
  const current = useTab(sections);
  const page = useFocusRescue();
  return (
    <div className="reading campaign" ref={page}>
      <Heading title={campaign.name} about={campaign.description} />
      <Tabs label="Sections" tabs={sections} current={current} />
      <current.Part />
    </div>
  );
}
