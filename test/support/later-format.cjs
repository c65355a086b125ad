// Preloaded into a server, so that it is one of a later version: the kernel and each game have one more upgrade.
// Each step mends what `disguised`, in earlier-shapes.ts, does to a stored value.
require('../../dist/api/server/production');
require('reflect-metadata');
const { KERNEL_UPGRADES } = require('../../dist/api/kernel/rules/stored/upgrades');
const { MODULES } = require('../../dist/api/server/modules');

const unwrapped = ({ wrapped, ...rest }) => ({ ...rest, ...wrapped });
const parsed = (part) => (record) => ({ ...record, [part]: JSON.parse(record[part].text) });

KERNEL_UPGRADES.push({
  records: new Proxy({}, { get: () => unwrapped }),
  everyEvent: unwrapped,
  roll: unwrapped,
});

for (const { rules } of MODULES.games) {
  rules.upgrades.push({
    records: {
      campaign: parsed('settings'),
      world: parsed('world'),
      character: parsed('sheet'),
      encounter: parsed('fight'),
    },
    events: { POINTS_GIVEN: (event) => ({ ...event, type: 'PLUS_POINTS_AWARDED' }) },
  });
}
