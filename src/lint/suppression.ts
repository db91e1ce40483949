import type { Html, Nodes } from 'mdast';
import { visitParents } from 'unist-util-visit-parents';
import type { Document } from '../markdown/document.ts';
import type { Config } from '../model/config.ts';
import type { Finding } from '../model/finding.ts';
import { matchesPattern } from '../model/path-pattern.ts';
import { asRepositoryPath } from '../model/repo-path.ts';

const KEYWORD = 'agents-init-ignore';
const COMMENT = /<!--\s*agents-init-ignore(-file)?(?=\s|-->)(.*?)-->/gs;

/** The lines that one comment covers. No ids means every check. */
interface Exemption {
  ids: string[];
  first: number;
  last: number;
}

/** Tells whether the config, or a comment in one of `documents`, leaves a finding out. */
export function suppressor(config: Config, documents: readonly Document[]): (finding: Finding) => boolean {
  const exemptions = new Map(documents.map((document) => [document.path, exemptionsIn(document)]));
  return (finding) =>
    config.suppress.some((entry) => entryCovers(entry, finding)) ||
    (exemptions.get(finding.file) ?? []).some((exemption) => commentCovers(exemption, finding));
}

function entryCovers({ check, file, subject }: Config['suppress'][number], finding: Finding): boolean {
  return (
    check === finding.check &&
    (file === undefined || matchesPattern(asRepositoryPath(file), finding.file)) &&
    (subject === undefined || subject.normalize() === finding.subject.normalize())
  );
}

function commentCovers({ ids, first, last }: Exemption, { check, line }: Finding): boolean {
  return line >= first && line <= last && (ids.length === 0 || ids.includes(check));
}

function exemptionsIn({ text, tree }: Document): Exemption[] {
  if (!text.includes(KEYWORD)) return [];
  const exemptions: Exemption[] = [];
  visitParents(tree, 'html', (node, ancestors) => {
    for (const [, wholeFile, words = ''] of node.value.matchAll(COMMENT)) {
      const ids = words.split(/:|：|\s--\s/)[0]?.match(/[\w-]+/g) ?? [];
      exemptions.push({ ids, ...(wholeFile ? { first: 1, last: Infinity } : reachOf(node, ancestors)) });
    }
  });
  return exemptions;
}

/** Beside text, a comment covers its own paragraph or row. Alone on its line, it covers the next one. */
function reachOf(comment: Html, ancestors: readonly Nodes[]): { first: number; last: number } {
  const block = ancestors.findLast(({ type }) => ['paragraph', 'heading', 'tableRow'].includes(type));
  if (block) return linesOf(block);
  const isAlone = comment.value.replace(COMMENT, '').trim() === '';
  if (!isAlone) return linesOf(comment);
  const end = comment.position?.end.offset ?? 0;
  const next = ancestors.map((ancestor) => childAfter(ancestor, end)).findLast((node) => node !== undefined);
  return linesOf((next?.type === 'list' ? next.children[0] : next) ?? comment);
}

function childAfter(parent: Nodes, offset: number): Nodes | undefined {
  if (!('children' in parent)) return undefined;
  return parent.children.find(
    ({ type, position }) => type !== 'html' && (position?.start.offset ?? 0) >= offset,
  );
}

function linesOf({ position }: Nodes): { first: number; last: number } {
  return { first: position?.start.line ?? 0, last: position?.end.line ?? 0 };
}
