// Installs and builds, each only if what it comes from has changed. It runs before anything is installed, so it is
// plain JavaScript with no dependencies. With --installed, npm itself has just installed. With --no-table, the
// table is left out, since it imports what the generator is about to write.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));

const SOURCES = [
  'api',
  'migrations',
  'schema',
  'sdk/src',
  'sdk/examples',
  'test/fourth-game',
  'tsconfig.json',
  'sdk/tsconfig.json',
  'sdk/tsconfig.esm.json',
  'package-lock.json',
];
// TypeScript 7 is native and several times quicker. `typescript` stays at 6 for the tools that call its API.
const COMPILER = 'node_modules/typescript-native/bin/tsc';
const SERVER_DATA = /^schema.+\.json$|^api.+\.zip$/;
const EXPLORER = 'sdk/examples/explorer';
const EXPLORER_PAGE = 'dist/api/server/explorer-page';
const EXPLORER_LIBRARIES = [
  'graphiql/graphiql.min.js',
  'graphiql/graphiql.min.css',
  'react/umd/react.production.min.js',
  'react-dom/umd/react-dom.production.min.js',
];
const TABLE = 'sdk/examples/table';
const TABLE_FILES = [
  'index.html',
  'icon.svg',
  'install/manifest.webmanifest',
  'install/icon-192.png',
  'install/icon-512.png',
];
const TABLE_PAGE = 'dist/api/server/table-page';

const filesIn = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .sort()
        .flatMap((name) => filesIn(join(path, name)))
    : [path];

function whenChanged(stamp, files, work) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  work();
  writeFileSync(stamp, digest);
}

/** Its output goes to standard error, so that it never mixes with what the script that follows prints. */
function run(command, args, options) {
  const { status } = spawnSync(command, args, { stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) process.exit(status ?? 1);
}

/** Sparing with memory, since `npm start` builds on the machine that will serve. */
function compile(project, ...options) {
  run(process.execPath, [COMPILER, '--project', project, '--noCheck', '--singleThreaded', ...options], {
    env: { GOGC: '50', ...process.env },
  });
}

/** With the license of every package that ends up in it. */
function bundleTable() {
  const { metafile } = createRequire(import.meta.url)('esbuild').buildSync({
    entryPoints: ['main.tsx', 'styles/main.css', 'own-pages/pages.ts', 'styles/pages.css', 'install/worker.ts'].map(
      (file) => join(TABLE, file),
    ),
    outdir: TABLE_PAGE,
    entryNames: '[name]',
    assetNames: '[name]',
    loader: { '.woff2': 'file' },
    target: ['chrome111', 'firefox115', 'safari16.4'],
    bundle: true,
    minify: true,
    metafile: true,
  });
  for (const file of TABLE_FILES) cpSync(join(TABLE, file), join(TABLE_PAGE, basename(file)));
  const packages = Object.keys(metafile.inputs).flatMap(
    (file) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? [],
  );
  for (const folder of new Set(packages))
    cpSync(
      ['LICENSE', 'LICENSE.md'].map((name) => join(folder, name)).find(existsSync),
      join(TABLE_PAGE, `${folder.split('node_modules/').at(-1).replace('@', '').replace('/', '-')}.LICENSE`),
    );
}

// An install without dev dependencies cannot build, and must not be stamped as if it could.
if (!existsSync(COMPILER)) {
  rmSync('node_modules/.bamf-stamp', { force: true });
  if (process.argv.includes('--installed')) process.exit(0);
}
whenChanged('node_modules/.bamf-stamp', ['package-lock.json'], () => {
  if (process.argv.includes('--installed')) return;
  console.error('Installing…');
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'], {
    shell: process.platform === 'win32',
  });
});

if (!existsSync('sdk/dist')) rmSync('dist/.bamf-stamp', { force: true });
const sources = SOURCES.filter(existsSync).flatMap(filesIn);
const ofTable = (file) => file.startsWith(join(TABLE, '/'));
whenChanged(
  'dist/.bamf-stamp',
  sources.filter((file) => !ofTable(file)),
  () => {
    console.error('Building…');
    for (const folder of ['dist', 'sdk/dist']) rmSync(folder, { recursive: true, force: true });
    // Reading the libraries' types would more than double the memory that this takes, and change nothing in its output.
    compile('.', '--noResolve');
    for (const project of ['sdk', 'sdk/tsconfig.esm.json']) compile(project);
    for (const file of sources.filter((each) => SERVER_DATA.test(each))) cpSync(file, join('dist', file));
    writeFileSync('sdk/dist/esm/package.json', JSON.stringify({ type: 'module', sideEffects: false }));
    cpSync('schema/schema.graphql', 'sdk/dist/schema.graphql');
    cpSync(EXPLORER, EXPLORER_PAGE, { recursive: true });
    for (const file of EXPLORER_LIBRARIES) cpSync(join('node_modules', file), join(EXPLORER_PAGE, basename(file)));
    for (const name of new Set(EXPLORER_LIBRARIES.map((file) => file.split('/')[0])))
      cpSync(join('node_modules', name, 'LICENSE'), join(EXPLORER_PAGE, `${name}.LICENSE`));
    chmodSync('dist/api/server/bamf.js', 0o755);
  },
);
if (!process.argv.includes('--no-table')) whenChanged('dist/.table-stamp', sources.filter(ofTable), bundleTable);
