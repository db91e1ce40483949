// Keeps a client's format check green. Generated files have Prettier's default layout; other set-ups need more.
import { parse } from 'jsonc-parser';
import { formatJson, isJsonObject } from '../model/json.ts';
import { HOME_DIRECTORY } from '../model/layout.ts';
import { isWithin } from '../model/repo-path.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import { lineEndOf } from '../repo/text.ts';
import type { Plan } from './plan.ts';

const PRETTIER_IGNORE = '.prettierignore';
const IGNORE_COMMENT = '# Written by agents-init';
const IGNORE_BLOCK = new RegExp(`(?:(?<=\\n)\\r?\\n)?${IGNORE_COMMENT}\\r?\\n((?:/.*\\r?\\n)*)`);

export function planFormatterTruce(plan: Plan): void {
  const biomeConfig = plan.after.text('biome.json') ?? plan.after.text('biome.jsonc');
  if (biomeConfig !== undefined || dependsOn(plan.after, '@biomejs/biome'))
    planForBiome(plan, biomeConfig ?? '');
  if (configuresPrettier(plan.after)) planForPrettier(plan);
}

export function planFormatterTruceRemoval(plan: Plan): void {
  const text = plan.after.text(PRETTIER_IGNORE);
  if (!text?.includes(IGNORE_COMMENT)) return;
  const remains = ignoredPaths(text).filter((path) => plan.after.exists(path.replace(/\/$/, '')));
  const rest = withIgnoreBlock(text, remains);
  plan.add(rest === '' ? { path: PRETTIER_IGNORE, remove: true } : { path: PRETTIER_IGNORE, text: rest });
}

function planForBiome(plan: Plan, config: string): void {
  const indent = biomeIndent(parse(config));
  if (/\/schemas\/1\./.test(config)) {
    if (!config.includes(HOME_DIRECTORY)) {
      plan.notes.push(
        `Biome 1 would check the guard: add \`${HOME_DIRECTORY}\` to \`files.ignore\` in its config.`,
      );
    }
  } else if (!plan.after.isFile(`${HOME_DIRECTORY}/biome.json`)) {
    const ignoreAll = { root: false, files: { includes: ['!**'] } };
    plan.add({ path: `${HOME_DIRECTORY}/biome.json`, text: formatJson(ignoreAll, indent) });
  }
  for (const { path, text } of newFiles(plan).filter((file) => file.path.endsWith('.json'))) {
    plan.add({ path, text: formatJson(JSON.parse(text), indent) });
  }
}

function biomeIndent(config: unknown): string {
  const formatterOf = (section: unknown) =>
    isJsonObject(section) && isJsonObject(section.formatter) ? section.formatter : {};
  const { indentStyle, indentWidth } = {
    ...formatterOf(config),
    ...formatterOf(isJsonObject(config) ? config.json : undefined),
  };
  return indentStyle === 'space' ? ' '.repeat(typeof indentWidth === 'number' ? indentWidth : 2) : '\t';
}

/** Prettier's config may be JavaScript, which is never run, so its style cannot be known. */
function planForPrettier(plan: Plan): void {
  const text = plan.after.text(PRETTIER_IGNORE) ?? '';
  const created = newFiles(plan)
    .map(({ path }) => (isWithin(path, HOME_DIRECTORY) ? `${HOME_DIRECTORY}/` : path))
    .filter((path) => !path.endsWith('.md') && path !== PRETTIER_IGNORE);
  if (created.length === 0) return;
  const paths = [...new Set([...ignoredPaths(text), ...created])].sort();
  plan.add({ path: PRETTIER_IGNORE, text: withIgnoreBlock(text, paths) });
}

function ignoredPaths(text: string): string[] {
  const lines = IGNORE_BLOCK.exec(text)?.[1]?.match(/^\/.*/gm) ?? [];
  return lines.map((line) => line.slice(1).replaceAll('\\', ''));
}

function withIgnoreBlock(text: string, paths: readonly string[]): string {
  const rest = text.replace(IGNORE_BLOCK, '');
  if (paths.length === 0) return rest;
  const lineEnd = lineEndOf(text);
  const gap = rest === '' ? '' : lineEnd.repeat(rest.endsWith('\n') ? 1 : 2);
  const lines = [IGNORE_COMMENT, ...paths.map((path) => `/${path.replace(/[[\]]/g, '\\$&')}`), ''];
  return rest + gap + lines.join(lineEnd);
}

function newFiles(plan: Plan): { path: string; text: string }[] {
  return plan.changes.flatMap((change) =>
    'text' in change && !plan.before.localText(change.path)?.trim() ? [change] : [],
  );
}

function configuresPrettier(snapshot: Snapshot): boolean {
  const hasFile = snapshot.namesIn('').some((name) => /^(\.prettierrc|prettier\.config\.)/.test(name));
  return hasFile || dependsOn(snapshot, 'prettier');
}

function dependsOn(snapshot: Snapshot, name: string): boolean {
  return snapshot.text('package.json')?.includes(`"${name}":`) ?? false;
}
