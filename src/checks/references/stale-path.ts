import { hasWildcard } from '../../model/path-pattern.ts';
import { code } from '../../model/prose.ts';
import { TIER_NAMES } from '../../model/rule.ts';
import { staleReferences, type StalePath } from '../../project/references/index.ts';
import type { Check } from '../check.ts';
import { describeWhen, problemOf } from './problem.ts';

export const stalePath: Check = {
  id: 'stale-path',
  summary: 'A path, link or import names a file or directory that is not there.',
  run: (project, comparison) =>
    staleReferences(project, comparison)
      .filter((reference) => reference.kind === 'path')
      .map((reference) => {
        const { evidence } = reference;
        const lapsed = evidence.cause === 'case' || (evidence.cause === 'moved' && evidence.certain);
        return problemOf(reference, {
          message: describe(reference) + consequence(reference),
          help: advise(reference),
          lapsed,
        });
      }),
};

function describe({ subject, evidence }: StalePath): string {
  if (evidence.cause === 'case') {
    return `${code(subject)} differs in letter case from ${code(evidence.actual)}, so it is not found on Linux.`;
  }
  if (evidence.cause === 'misplaced') {
    return `In a rule, ${code(subject)} means ${code(evidence.guarded)}, but the repository has it at ${code(evidence.actual)}.`;
  }
  if (evidence.cause === 'absent') {
    const place = evidence.directory === '' ? '' : ` in ${code(`${evidence.directory}/`)}`;
    return `${code(subject)} was not found${place}.`;
  }
  const when = describeWhen(evidence.when);
  const isPlain = subject.replace(/^\.\/|\/$/g, '') === evidence.from;
  const opening = isPlain
    ? code(subject)
    : `${code(subject)} ${hasWildcard(subject) ? 'matches nothing' : 'is gone'}: ${code(evidence.from)}`;
  if (evidence.cause === 'removed') return `${opening} was removed ${when}.`;
  const to = code(evidence.to + (subject.endsWith('/') ? '/' : ''));
  return evidence.certain
    ? `${opening} was moved to ${to} ${when}.`
    : `${opening} was removed ${when}, and ${to} seems to have replaced it.`;
}

function consequence({ rule, evidence }: StalePath): string {
  if (!rule) return '';
  const isElsewhere = evidence.cause !== 'removed' && evidence.cause !== 'absent';
  return ` This ${TIER_NAMES[rule.tier]} rule ${isElsewhere ? 'does not protect it there' : 'protects nothing'}.`;
}

function advise({ evidence, fix, doubtful, rule }: StalePath): string {
  const thenSync = rule ? ', then run `agents-init sync`' : '';
  if (fix) return `Write the ${evidence.cause === 'case' ? 'exact name' : 'new path'}${thenSync}.`;
  if (evidence.cause === 'misplaced')
    return `Write the whole path, or start it with \`**/\` to mean any directory${thenSync}.`;
  const similar = 'similar' in evidence && evidence.similar ? `Did you mean ${code(evidence.similar)}? ` : '';
  const unlessMeant = doubtful ? 'If it means a path in this repository, correct' : 'Correct';
  const shallow =
    evidence.cause === 'absent' && evidence.shallow && !similar
      ? ' This clone is shallow; a full one may show where it went.'
      : '';
  return `${similar}${unlessMeant} or remove the ${rule ? 'rule' : 'reference'}${thenSync}.${shallow}`;
}
