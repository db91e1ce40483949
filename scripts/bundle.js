// Builds dist/, or the directory given as the first argument.
import { build } from 'esbuild';
import fs from 'node:fs';
import path from 'node:path';
import { licenceNotices } from './licence-notices.js';

const root = path.resolve(import.meta.dirname, '..');
const outdir = path.resolve(process.argv[2] ?? path.join(root, 'dist'));

// Bundled CommonJS packages call require(), which ES modules lack.
const REQUIRE = `import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);`;

const shared = {
  absWorkingDir: root,
  outdir,
  bundle: true,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  legalComments: 'none',
  metafile: true,
};

const bundles = [
  { entryPoints: { guard: 'src/guard/main.ts' }, format: 'cjs', outExtension: { '.js': '.cjs' } },
  { entryPoints: { action: 'src/action/main.ts' }, format: 'esm', banner: { js: REQUIRE } },
  {
    entryPoints: { cli: 'src/cli/main.ts', plop: 'src/cli/plopfile.ts' },
    format: 'esm',
    splitting: true,
    chunkNames: 'chunks/[name]-[hash]',
    banner: { js: REQUIRE },
  },
];

fs.rmSync(outdir, { recursive: true, force: true });
const results = await Promise.all(bundles.map((bundle) => build({ ...shared, ...bundle })));
const inputs = results.flatMap((result) => Object.keys(result.metafile.inputs));
fs.writeFileSync(path.join(outdir, 'THIRD-PARTY-NOTICES.txt'), licenceNotices(root, inputs));
