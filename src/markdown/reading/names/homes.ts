import type { Topic } from '../../../model/rule.ts';
import { words } from './word-set.ts';

/** Paths that hold nothing but the topic, so "generated files in `gen/`" is all of `gen/`. */
const HOMES: Record<Topic, RegExp> = {
  generated:
    /(?<![a-z])(gen|generated|autogen|codegen|dist|build|out|output|target|swagger|pb|stubs|bindings)(?![a-z])|\*\.\w+\.\w/i,
  migrations: /migrat|alembic|changelog/i,
  secrets: /secret|credential|\.env(\.local|rc\.local)?$/i,
  lockfiles: /lock/i,
  vendored: /vendor|third.?party|external/i,
  ci: /workflows|\bci\b/i,
};

/** Directories that hold written code too, so "generated files in `src/`" is only a part. */
const MIXED_DIRECTORIES = words(`
  api apis app apps assets backend client cmd common components config core crates data doc docs frontend internal lib libs
  models modules packages pkg public scripts server services shared source src test tests tools utils web
  .agents .claude .codex .config .cursor .devcontainer .github .husky .storybook .vscode`);

export function isHomeOf(topic: Topic, path: string): boolean {
  return HOMES[topic].test(path);
}

/** Whether "generated files in `path`" is all that it holds. */
export function holdsOnly(topic: Topic, path: string): boolean {
  return isHomeOf(topic, path) || ((topic === 'generated' || topic === 'vendored') && holdsOneKind(path));
}

/** Whether `path` is a directory that was made for one kind of file. */
export function holdsOneKind(path: string): boolean {
  const segments = path.split('/').filter((segment) => !/^([.*]*|\*\.\w+)$/.test(segment));
  const name = segments.at(-1) ?? '';
  // A file that has generated parts is not generated, and `packages/x/` is a whole package.
  const isPackage = /^(packages|apps|crates|services)$/.test(segments.at(-2) ?? '');
  const isClient = segments.length > 1 && /^(api|client)$/.test(name);
  const isDeep = segments.length > 2 && /^(assets|data|models)$/.test(name);
  return /^\.?[\w-]+$/.test(name) && !isPackage && (isClient || isDeep || !MIXED_DIRECTORIES.has(name));
}
