// What jest's configuration knows of single files. What a file needs is in its suffix instead, such as .postgres.test.ts.

/** What they test differs between the databases, so CI runs them on both. */
exports.ON_BOTH = [
  'test/server/cli.test.ts',
  'test/kernel/migrations.test.ts',
  'test/kernel/pipeline.test.ts',
  'test/kernel/revisions.test.ts',
  'test/features/live/sync.test.ts',
  'test/features/search/search.test.ts',
  'test/features/backups/command.test.ts',
  'test/features/backups/fixtures.test.ts',
  'test/features/backups/upgrades.test.ts',
  'test/faults/kill.test.ts',
  'test/faults/npm-start.test.ts',
  'test/faults/shutdown.test.ts',
  'test/faults/start.test.ts',
  'test/faults/webhooks.test.ts',
];

/** CI runs these on the embedded database alone, and every file that is in neither list on Postgres alone. */
exports.ON_EMBEDDED = [
  // About the embedded database.
  'test/features/backups/snapshot.test.ts',
  'test/features/backups/taken-back.test.ts',
  'test/features/backups/way-back.test.ts',
  'test/faults/embedded-disk.test.ts',
  'test/faults/embedded-memory.test.ts',
  'test/faults/power-cut.test.ts',
  'test/sdk/demo.test.ts',
  // Each has a *.postgres.test.ts beside it.
  'test/features/accounts/device-codes.test.ts',
  'test/kernel/limits.test.ts',
  'test/features/live/live.test.ts',
  'test/features/accounts/operator.test.ts',
  'test/features/webhooks/webhooks.test.ts',
  // Between them they run all the features' SQL and read every field, as other files do on Postgres.
  'test/features/every-mutation.test.ts',
  'test/games/chaos-earth/campaign.test.ts',
  'test/features/transfer/campaign.test.ts',
  'test/features/undo/undo.test.ts',
];

/** Slowest first. They start first, so that a run does not end on one long file, and `npm run test:quick` leaves them out. */
exports.SLOWEST = [
  'test/games/bamf/every-mutation.test.ts',
  'test/features/every-mutation.test.ts',
  'test/games/battle-dice/every-mutation.test.ts',
  'test/games/chaos-earth/every-mutation.test.ts',
  'test/games/secrets-everywhere.test.ts',
  'test/games/any-game.test.ts',
  'test/features/transfer/campaign.test.ts',
  'test/features/mcp/tools.test.ts',
  'test/faults/power-cut.test.ts',
  'test/games/bamf/rules/combat/random-fights.test.ts',
  'test/features/backups/command.test.ts',
  'test/features/backups/taken-back.test.ts',
  'test/simulation/simulation.test.ts',
  'test/features/transfer/numbers.test.ts',
  'test/features/undo/undo.test.ts',
  'test/faults/hosts.cluster.test.ts',
  'test/faults/replicas.nginx.test.ts',
  'test/games/bamf/spreadsheet-repeats.test.ts',
  'test/features/backups/fixtures.test.ts',
  'test/server/cli.test.ts',
  'test/faults/start.test.ts',
  'test/faults/webhooks.test.ts',
  'test/sdk/demo.test.ts',
  'test/features/accounts/operator.test.ts',
  'test/faults/embedded-disk.test.ts',
  'test/faults/kill.test.ts',
  'test/features/backups/owners-and-applicants.test.ts',
  'test/games/bamf/spreadsheets.test.ts',
  'test/baseline/released.test.ts',
  'test/features/backups/upgrades.test.ts',
  'test/fuzz/executors.test.ts',
  'test/fuzz/exported-files.test.ts',
  'test/features/integrations/integrations.test.ts',
  'test/features/transfer/cli.test.ts',
  'test/features/webhooks/webhooks.test.ts',
  'test/features/accounts/first-user.test.ts',
];
