import { appendItem, indentationOf, removeValue } from '../../agents/hooks/json-edit.ts';
import { formatJson } from '../../model/json.ts';
import { HOME_DIRECTORY } from '../../model/layout.ts';
import { isWithin } from '../../model/repo-path.ts';
import { manifestStrings, manifestValue } from '../../repo/manifest.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import type { Plan } from '../plan.ts';
import { dependsOn, newFiles, type TextFile } from './shared.ts';

const NESTED_CONFIG = `${HOME_DIRECTORY}/biome.json`;
const IGNORE_COMMENT = '# biome-ignore-all format: generated\n';
const IGNORE_LIST = ['files', 'ignore'];

export function planForBiome(plan: Plan): void {
  const { path, text } = configIn(plan.after);
  if (text === '' && !dependsOn(plan.after, '@biomejs/biome')) return;
  const indent = indentFor(plan.after, path);

  if (isVersionOne(plan.after, text)) ignoreInRootConfig(plan, { path, text }, indent);
  else if (!plan.after.isFile(NESTED_CONFIG)) {
    plan.add({ path: NESTED_CONFIG, text: formatJson({ root: false, files: { includes: ['!**'] } }) });
  }
  for (const file of newFiles(plan).filter((one) => !isWithin(one.path, HOME_DIRECTORY))) {
    if (file.path.endsWith('.json')) plan.add({ ...file, text: formatJson(JSON.parse(file.text), indent) });
    if (file.path.endsWith('.yml')) plan.add({ ...file, text: IGNORE_COMMENT + file.text });
  }
}

/** Version 1 reads no nested config, and needs none when it is given a list of files. */
function ignoreInRootConfig(plan: Plan, { path, text }: TextFile, indent: string): void {
  const listsFiles = manifestValue(plan.after, path, 'files', 'include') !== undefined;
  if (listsFiles || text.includes(HOME_DIRECTORY)) return;
  plan.add({
    path,
    text: appendItem(text || '{}\n', IGNORE_LIST, HOME_DIRECTORY, indentationOf(text) ?? indent),
  });
}

export function undoForBiome(plan: Plan): void {
  plan.add({ path: NESTED_CONFIG, remove: true });
  const { path, text } = configIn(plan.after);
  const index = manifestStrings(plan.after, path, ...IGNORE_LIST).indexOf(HOME_DIRECTORY);
  if (index >= 0) plan.add({ path, text: removeValue(text, [...IGNORE_LIST, index]) });
}

function configIn(snapshot: Snapshot): TextFile {
  const path = snapshot.isFile('biome.jsonc') ? 'biome.jsonc' : 'biome.json';
  const text = snapshot.text(path) ?? '';
  return { path, text: text.trim() === '' ? '' : text };
}

function isVersionOne(snapshot: Snapshot, config: string): boolean {
  return (
    config.includes('/schemas/1.') ||
    /"@biomejs\/biome":\s*"[~^]?1\./.test(snapshot.text('package.json') ?? '')
  );
}

function indentFor(snapshot: Snapshot, config: string): string {
  const setting = (key: string) =>
    manifestValue(snapshot, config, 'json', 'formatter', key) ??
    manifestValue(snapshot, config, 'formatter', key);
  const width = setting('indentWidth');
  return setting('indentStyle') === 'space' ? ' '.repeat(typeof width === 'number' ? width : 2) : '\t';
}
