// The command line is CommonJS: Node starts that sooner than an ES module, and can be handed its compiled code.
import { build } from 'esbuild';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { inAscii } from './in-ascii.js';

/** Large, and seldom needed. So each is a file of its own in dist/vendor/. */
const HEAVY_PACKAGES = {
  'node-plop': 'node-plop',
  handlebars: 'handlebars',
  '@babel/parser': 'babel-parser',
  'js-tiktoken/ranks/cl100k_base': 'cl100k_base',
};

const COMMON_JS = {
  format: 'cjs',
  // Names stay, for stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 500,
  define: { 'import.meta.url': 'importMetaUrl' },
  banner: { js: '"use strict";const importMetaUrl = require("node:url").pathToFileURL(__filename).href;' },
};

const heavyPackagesApart = {
  name: 'heavy-packages-apart',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^.]/ }, ({ path: name }) =>
      name in HEAVY_PACKAGES ? { path: `./vendor/${HEAVY_PACKAGES[name]}.js`, external: true } : undefined,
    );
  },
};

/** Commander asks for both at once. Each loads Node's streams, which takes a third of the time of `--help`. */
const LIGHTER_MODULES = {
  'node:process': 'module.exports = process;',
  'node:child_process': "module.exports = { get spawn() { return require('child_process').spawn; } };",
};

const lighterModules = {
  name: 'lighter-modules',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path: name }) =>
      name in LIGHTER_MODULES ? { path: name, namespace: 'lighter' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'lighter' }, ({ path: name }) => ({
      contents: LIGHTER_MODULES[name],
    }));
  },
};

/** Writes cli.js, work.js, plop.js and vendor/. Returns esbuild's results. */
export async function buildCommandLine(shared) {
  const write = (file, text) => fs.writeFileSync(path.join(shared.outdir, file), text);
  const vendors = Object.entries(HEAVY_PACKAGES).map(([name, file]) =>
    build({
      ...shared,
      ...COMMON_JS,
      stdin: {
        contents: `const all = require('${name}'); module.exports = all.default ?? all;`,
        resolveDir: shared.absWorkingDir,
      },
      outdir: undefined,
      outfile: path.join(shared.outdir, 'vendor', `${file}.js`),
    }),
  );
  const work = await build({
    ...shared,
    ...COMMON_JS,
    entryPoints: { work: 'src/cli/work.ts' },
    // A vm.Script cannot import.
    supported: { 'dynamic-import': false },
    plugins: [heavyPackagesApart],
    write: false,
  });
  const source = inAscii(work.outputFiles[0].text);
  write('work.js', source);
  const cli = await build({
    ...shared,
    ...COMMON_JS,
    entryPoints: { cli: 'src/cli/main.ts' },
    define: { WORK_DIGEST: JSON.stringify(createHash('sha256').update(source).digest('hex')) },
    banner: {},
    plugins: [lighterModules],
  });
  write('plop.js', "module.exports = require('./work.js').plopfile;\n");
  write('package.json', '{ "type": "commonjs" }\n');
  return [work, cli, ...(await Promise.all(vendors))];
}
