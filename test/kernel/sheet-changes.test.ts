import { differences } from '../../api/kernel/rules/stored/differences';
import { sheetChangesText } from '../../api/kernel/rules/text/sheet-changes';

const WORDS = { lists: { items: '' }, fields: { current: '', state: '', derived: null } };
const told = (before, after) => sheetChangesText(differences(before, after), WORDS);
const rifle = { id: 'a', name: 'Rifle', state: 'WORKING', active: true };

test.each([
  [{ hitPoints: { current: 30 } }, { hitPoints: { current: 19 } }, 'hit points from 30 to 19'],
  [{ items: [rifle] }, { items: [{ id: 'b', name: 'McGuffin' }] }, 'loses Rifle; gains McGuffin'],
  [
    { items: [rifle] },
    { items: [{ ...rifle, state: 'VERY_JAMMED', active: false }] },
    'Rifle from working to very jammed; Rifle active from yes to no',
  ],
  [{ armor: null }, { armor: { name: 'Body Armor', points: 50 } }, 'armor from none to Body Armor'],
  [{ derived: 1 }, { derived: 2 }, 'nothing changes'],
])('%j becoming %j is told in a player’s words', (before, after, text) => {
  expect(told(before, after)).toBe(text);
});
