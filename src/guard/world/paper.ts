import { matchesPattern } from '../../model/path-pattern.ts';
import { nameOf, parentOf } from '../../model/repo-path.ts';
import { cached } from '../lazy.ts';
import type { Checkout, Kind, World } from './world.ts';

const PAPER_ROOT = '/checkout';

type Tree = Map<string, Map<string, Kind>>;

const treesByFileList = new WeakMap<readonly string[], Tree>();

/** A clean checkout that exists only as a list of paths. Every file is on the base branch; no content is known. */
export function paperWorld(files: readonly string[], branch?: string): World {
  const tree = treesByFileList.get(files) ?? treeOf(files);
  treesByFileList.set(files, tree);
  const kind = (path: string) => (tree.has(path) ? 'directory' : tree.get(parentOf(path))?.get(nameOf(path)));
  const tracked = (patterns: readonly string[]) =>
    files.filter((file) => patterns.some((pattern) => matchesPattern(pattern, file)));
  const checkout: Checkout = {
    root: PAPER_ROOT,
    branch: () => branch,
    onBase: (paths) => paths.filter((path) => kind(`${PAPER_ROOT}/${path}`) === 'file'),
    ignored: () => [],
    filesIn: (state, patterns) => (state === 'tracked' ? tracked(patterns) : []),
    differingFrom: (revision, patterns) => (revision === 'HEAD' ? [] : tracked(patterns)),
    rewoundBy: () => [],
    isBase: (revision) => revision === 'HEAD',
  };
  return {
    checkouts: [checkout],
    stateDirectory: `${PAPER_ROOT}/.git/agents-init`,
    home: '/home',
    windows: false,
    ignoresCase: false,
    kind,
    details: () => undefined,
    linkTarget: (path) => path,
    entries: (directory) => tree.get(directory) ?? new Map(),
    text: () => undefined,
  };
}

function treeOf(files: readonly string[]): Tree {
  const tree: Tree = new Map([[PAPER_ROOT, new Map<string, Kind>()]]);
  const add = (path: string, kind: Kind) => {
    const parent = parentOf(path);
    if (!tree.has(parent)) add(parent, 'directory');
    cached(tree, parent, () => new Map<string, Kind>()).set(nameOf(path), kind);
  };
  for (const file of files) add(`${PAPER_ROOT}/${file}`, 'file');
  return tree;
}
