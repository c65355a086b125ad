import type { Summary } from '../../../../kernel/rules/system';
import { counted } from '../../../../kernel/rules/text/wording';
import type { SheetView } from './view';

const BEST_SKILLS = 5;

export function summarize(sheet: SheetView): Summary {
  const { hitPoints, sdc, armor, weapons } = sheet;
  const skills = sheet.skills
    .toSorted((a, b) => b.percent - a.percent)
    .slice(0, BEST_SKILLS)
    .map(({ name, percent }) => `${name} ${percent}%`);
  const arms = weapons.map(({ name, kind, loaded, magazine }) =>
    kind === 'MELEE' ? name : `${name} (${loaded}/${magazine})`,
  );
  const gems = sheet.gems + sheet.giftOnlyGems;
  return {
    gauges: [
      { key: 'hit-points', label: 'Hit points', ...hitPoints },
      { key: 'sdc', label: 'SDC', ...sdc },
      ...(armor ? [{ key: 'armor', label: armor.name, current: armor.points, max: null }] : []),
      ...(gems > 0 ? [{ key: 'gems', label: 'Gems', current: gems, max: null }] : []),
    ],
    statuses: sheet.watch ? [{ key: 'on-watch', label: 'On watch' }] : [],
    lines: [
      `Level ${sheet.level}, ${counted(sheet.attacksPerMelee, 'action')} a melee`,
      ...[skills, arms].filter((list) => list.length > 0).map((list) => list.join(', ')),
    ],
  };
}
