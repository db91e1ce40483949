import { build } from 'esbuild';
import { createHash } from 'node:crypto';
import { inAscii } from './in-ascii.js';

// src/guard/start/compiled-code.ts reads these back.
const SOURCE_HOLDER = 'sourceOfTheGuard';
const COMMENT_END = '*/';
const ESCAPED_COMMENT_END = '*_/';

const EXPLANATION = `//
// This file has two parts. A short launcher comes first. The guard's own source follows, unminified, in a comment:
// as code, Node would parse all of it before every tool call, which takes longer than the guard runs.
// The launcher runs that source and nothing else, and keeps Node's compiled form of it in .git/agents-init/.
// The guard uses no network, and the only program that it starts is git.`;

/** esbuild's options for dist/guard.cjs, and the files that go into the source inside it. */
export async function guardBundle(shared, { banner, footer, format }) {
  const { outputFiles, metafile } = await build({
    ...shared,
    entryPoints: ['src/guard/program.ts'],
    format,
    write: false,
  });
  const source = `(function (require, module) {\n${outputFiles[0].text}})\n`;
  const options = {
    entryPoints: { guard: 'src/guard/main.ts' },
    outExtension: { '.js': '.cjs' },
    format,
    define: { SOURCE_DIGEST: JSON.stringify(createHash('sha256').update(source).digest('hex').slice(0, 16)) },
    banner: { js: `${banner.js}\n${EXPLANATION}` },
    footer: { js: `function ${SOURCE_HOLDER}() {\n${asComment(source)}\n}\n${footer.js}` },
  };
  return { options, inputs: Object.keys(metafile.inputs) };
}

/** In ASCII, which is the quickest for Node to read. */
function asComment(source) {
  if (source.includes(ESCAPED_COMMENT_END))
    throw new Error(`The guard's source must not hold ${ESCAPED_COMMENT_END}.`);
  const ascii = inAscii(source);
  return `/*\n${ascii.replaceAll(COMMENT_END, ESCAPED_COMMENT_END)}${COMMENT_END}`;
}
