/** From the outside in: each folder of the kernel may import those after it. */
const LAYERS = ['web', 'graphql', 'delivery', 'pipeline', 'reading', 'identity', 'store', 'host', 'rules'];

/** Functions of plain objects and dice. */
const RULES = '^api/(kernel/rules/|(games|features)/[^/]+/rules/|features/[^/]+/(rules|stored|markup)\\.ts$)';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    forbid('no-circles', { path: '^(api|migrations)/' }, { circular: true }),
    {
      ...forbid(
        'no-circles-of-features',
        { path: '^api/features/[^/]+$' },
        { path: '^api/features/[^/]+$', circular: true },
      ),
      scope: 'folder',
    },
    forbid('kernel-knows-no-module', { path: '^api/kernel/' }, { path: '^api/', pathNot: '^api/kernel/' }),
    forbid('features-know-no-game', { path: '^api/features/' }, { path: '^api/(games|server)/' }),
    forbid(
      'games-stand-alone',
      { path: '^api/games/([^/]+)/' },
      { path: '^api/(games|server)/', pathNot: '^api/games/$1/' },
    ),
    forbid(
      'one-list-of-games',
      { path: '^api/', pathNot: '^api/(games/|server/modules\\.ts$)' },
      { path: '^api/games/' },
    ),
    ...LAYERS.slice(1).map((layer, index) =>
      forbid(
        `${layer}-imports-inward`,
        { path: `^api/kernel/${layer}/` },
        { path: `^api/kernel/(${LAYERS.slice(0, index + 1).join('|')})/` },
      ),
    ),
    forbid(
      'modules-are-handed-in',
      { path: '^api/kernel/[^/]+/', pathNot: '^api/kernel/(web|graphql)/' },
      { path: '^api/kernel/[^/]+$' },
    ),
    forbid('rules-are-pure', { path: RULES }, { pathNot: RULES }),
    // A column that is derived from names must hold what the running server would derive.
    forbid(
      'migrations-stand-alone',
      { path: '^migrations/' },
      { path: '^api/', pathNot: '^api/kernel/rules/text/spelling' },
    ),
    forbid('server-ships-alone', { path: '^api/', pathNot: '^api/tooling/' }, { path: '^(api/tooling|sdk|test)/' }),
    forbid(
      'server-needs-no-dev-package',
      { path: '^(api|migrations)/', pathNot: '^api/tooling/' },
      { dependencyTypes: ['npm-dev', 'npm-no-pkg'], dependencyTypesNot: ['type-only'] },
    ),
    forbid('sdk-knows-no-server', { path: '^sdk/' }, { path: '^(api|migrations)/' }),
    // `bamf-sdk` resolves to the package's build, so an example sees only what a user of the package would.
    forbid(
      'examples-use-the-package',
      { path: '^sdk/examples/' },
      {
        pathNot:
          '^sdk/(examples/|dist/(src|esm)/index\\.)|^node_modules/(react(-dom)?|@simplewebauthn/browser|@discordjs|discord-[a-z-]+)/',
        dependencyTypesNot: ['core'],
      },
    ),
    forbid(
      'table-runs-in-a-browser',
      { path: '^sdk/examples/table/' },
      {
        pathNot: '^sdk/(examples/table|dist)/|^node_modules/(react(-dom)?|@simplewebauthn/browser)/',
      },
    ),
    forbid('imports-resolve', {}, { couldNotResolve: true }),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules|/dist/' },
    // It imports a package that has only types, which cannot be resolved.
    exclude: { path: '^sdk/examples/table/generated/' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['require', 'node', 'import', 'default'] },
  },
};
