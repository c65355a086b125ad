import { passMinutes } from '../../../../api/games/battle-dice/rules/campaign/time';
import { UPGRADES } from '../../../../api/games/battle-dice/rules/upgrades';
import { upgradeRecord } from '../../../../api/kernel/rules/stored/upgrades';
import { alone, fight, skill } from './support';

const WEEK = 10_080;

test.each([
  [3, 0, WEEK / 3],
  [6, 3, WEEK],
])(
  'a skill that 0.1.0 stored as idle for %i weeks, at -%i, fades next in %i minutes',
  (idleWeeks, forgotten, minutes) => {
    const { scene, a } = alone({ skills: { guns: 2 }, gear: ['Rifle'] });
    const today = structuredClone(a.sheet);
    const sheet = structuredClone(today);
    for (const field of ['restedSeconds', 'recentCasts', 'wetSeconds']) delete sheet[field];
    sheet.growthTried = ['wit'];
    for (const old of sheet.skills) {
      delete old.idleSeconds;
      delete old.recalled;
      Object.assign(old, { idleWeeks, forgotten });
    }
    delete sheet.items[0].overhauled;
    delete sheet.items[0].gear.price;
    a.sheet = upgradeRecord(UPGRADES, { ...a, sheet }).sheet;
    expect({ ...a.sheet, skills: today.skills }).toEqual(today);
    const after = (span) => (passMinutes(scene, span), skill(a, 'guns').forgotten);
    expect([after(minutes - 1), after(1)]).toEqual([forgotten, forgotten + 1]);
  },
);

test('of those whom a fight of 0.1.0 let act at once with another, only a foe still may', () => {
  const { combat, a, b, c } = fight({}, {}, {});
  Object.assign(b.fighter.round, { simultaneous: true, slot: { place: 'WITH', other: a.id } });
  Object.assign(c.fighter.round, { simultaneous: true, slot: { place: 'WITH', other: b.id } });
  const { fighters } = upgradeRecord(UPGRADES, combat.encounter).fight;
  expect(fighters.map(({ round }) => round.simultaneous)).toEqual([false, true, false]);
});

test.each([
  [
    { trackingCap: 5, momentumCap: 1000, battleDiceFade: false },
    { trackingCap: 1000, momentumCap: 100_000, battleDiceFade: true },
  ],
  [
    { trackingCap: 3, momentumCap: 40 },
    { trackingCap: 3, momentumCap: 40 },
  ],
])('a campaign of 0.1.0 with %j has %j', (stored, figures) => {
  const { campaign } = alone().scene;
  Object.assign(campaign.settings.figures, stored);
  expect(upgradeRecord(UPGRADES, campaign).settings.figures).toMatchObject(figures);
});
