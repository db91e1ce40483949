import { HOME_DIRECTORY } from '../../model/layout.ts';
import { isWithin } from '../../model/repo-path.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { lineEndOf } from '../../repo/text.ts';
import type { Plan } from '../plan.ts';
import { dependsOn, newFiles } from './shared.ts';

const PRETTIER_IGNORE = '.prettierignore';
const IGNORE_COMMENT = '# Written by agents-init';
/** The blank line before our comment, the comment, and the paths below it. */
const IGNORE_BLOCK = new RegExp(`(?:(?<=\\n)\\r?\\n)?${IGNORE_COMMENT}\\r?\\n((?:/.*\\r?\\n)*)`);

/** Prettier's config may be JavaScript, which is never run, so its style cannot be known. */
export function planForPrettier(plan: Plan): void {
  if (!configuresPrettier(plan.after)) return;
  const text = plan.after.text(PRETTIER_IGNORE) ?? '';
  const created = newFiles(plan)
    .map(({ path }) => (isWithin(path, HOME_DIRECTORY) ? `${HOME_DIRECTORY}/` : path))
    .filter((path) => !path.endsWith('.md') && path !== PRETTIER_IGNORE);
  if (created.length === 0) return;
  const paths = [...new Set([...ignoredPaths(text), ...created])].sort();
  plan.add({ path: PRETTIER_IGNORE, text: withIgnoreBlock(text, paths) });
}

export function undoForPrettier(plan: Plan): void {
  const text = plan.after.text(PRETTIER_IGNORE);
  if (!text?.includes(IGNORE_COMMENT)) return;
  const remains = ignoredPaths(text).filter((path) => plan.after.exists(path.replace(/\/$/, '')));
  const rest = withIgnoreBlock(text, remains);
  plan.add(rest === '' ? { path: PRETTIER_IGNORE, remove: true } : { path: PRETTIER_IGNORE, text: rest });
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

function configuresPrettier(snapshot: Snapshot): boolean {
  const hasFile = snapshot.namesIn('').some((name) => /^(\.prettierrc|prettier\.config\.)/.test(name));
  return hasFile || dependsOn(snapshot, 'prettier');
}
