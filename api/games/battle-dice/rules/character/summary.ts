import type { Summary } from '../../../../kernel/rules/system';
import { spoken } from '../../../../kernel/rules/text/wording';
import type { SheetView } from './view';

function itemText({ name, gear, state, active, shots }: SheetView['items'][number]): string {
  const notes = [
    state !== 'WORKING' && spoken(state),
    !active && 'not in use',
    gear.weapon?.magazine && `${shots}/${gear.weapon.magazine}`,
  ].filter(Boolean);
  return notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
}

export function summarize(sheet: SheetView): Summary {
  const { attributes, items, skills, spells, piloting, pace } = sheet;
  const score = (wanted: string) => attributes.find(({ key }) => key === wanted)?.score ?? 0;
  const cloaked = items.some(({ gear, active, state }) => gear.cloakUpkeep !== null && active && state === 'WORKING');
  const lists = {
    Attributes: attributes.map((each) => `${each.name} ${each.score}`),
    Skills: skills.filter(({ rank }) => rank > 0).map(({ name, pool }) => `${name} ${pool}`),
    Spells: spells.map(({ name }) => name),
    Gear: items.map(itemText),
  };
  return {
    gauges: [
      { key: 'hit-points', label: 'Hit points', ...sheet.hitPoints },
      { key: 'body', label: 'Body', ...sheet.bodyPoints },
      { key: 'fatigue', label: 'Fatigue', current: sheet.fatigue, max: score('health') },
      { key: 'learning-points', label: 'Learning points', ...sheet.learningPoints },
    ],
    statuses: [
      piloting !== null && { key: 'piloting', label: `Piloting the ${piloting}` },
      cloaked && { key: 'cloaked', label: 'Cloaked' },
      pace < score('speed') && { key: 'overloaded', label: 'Overloaded' },
    ].filter((status) => status !== false),
    lines: Object.entries(lists).flatMap(([title, list]) => (list.length > 0 ? `${title}: ${list.join(', ')}` : [])),
  };
}
