import { hasWildcard } from '../model/path-pattern.ts';
import type { PolicyRule } from '../model/policy.ts';
import { parentOf, resolvePath } from '../model/repo-path.ts';
import type { Restriction, Rule } from '../model/rule.ts';
import type { Snapshot } from '../repo/snapshot.ts';

/** An instruction file in one of these speaks for the directory above it. */
const AGENT_DIRECTORY = /(^|\/)\.(claude|github|cursor|gemini|codex|opencode|agents)(\/.*)?$/;

/** The enforceable rules, with their paths resolved from the root. */
export function compileRules(rules: readonly Rule[], snapshot: Snapshot): PolicyRule[] {
  return rules.flatMap(({ id, tier, kind, file, text, restrictions, instead, why, who }) => {
    if (kind !== 'enforceable' || tier === 'always') return [];
    const directory = directoryOfRules(file);
    const resolved = restrictions.flatMap((restriction) => resolve(restriction, directory, snapshot));
    if (resolved.length === 0) return [];
    const isScoped = directory !== '' && resolved.some(({ type }) => type !== 'path');
    const notes = { ...(instead && { instead }), ...(why && { why }), ...(who && { who }) };
    return [{ id, tier, file, text, ...notes, ...(isScoped && { directory }), restrictions: resolved }];
  });
}

/** The directory that the rules of an instruction file speak of. */
export function directoryOfRules(file: string): string {
  return parentOf(file).replace(AGENT_DIRECTORY, '');
}

function resolve(restriction: Restriction, directory: string, snapshot: Snapshot): Restriction[] {
  if (restriction.type !== 'path') return [restriction];
  const patterns = (written: string[]) =>
    written.flatMap((path) => resolveTarget(path, directory, snapshot) ?? []);
  const paths = patterns(restriction.paths);
  return paths.length > 0 ? [{ ...restriction, paths, except: patterns(restriction.except) }] : [];
}

/** A path as a rule writes it, as a pattern from the root. Undefined when it leaves the repository. */
export function resolveTarget(written: string, directory: string, snapshot: Snapshot): string | undefined {
  const path = written.replaceAll('\\', '/').replace(/<[^<>/]+>|\{[^{},/]+\}/g, '*');
  const anyDepth = hasWildcard(path) && !path.includes('/') ? '**/' : '';
  const [local, fromRoot] = [directory, ''].map((base) => resolvePath(base, anyDepth + path));
  const exists = (pattern?: string) => {
    const fixed = pattern?.replace(/(^|\/)[^/]*[*?{].*$/, '');
    return fixed !== undefined && fixed !== '' && snapshot.exists(fixed);
  };
  const pattern = exists(fromRoot) && (path.startsWith('/') || !exists(local)) ? fromRoot : local;
  if (pattern === '') return '**';
  return pattern !== undefined && path.endsWith('/') ? `${pattern}/` : pattern;
}
