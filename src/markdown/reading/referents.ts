import type { Topic } from '../../model/rule.ts';
import { looksLikePath } from './literals.ts';
import type { Prose, Range } from './prose.ts';
import { literalsOf, tokenize, topicOf } from './tokens.ts';

const LIST_OF_SPANS = /[\ue000-\uf8ff](?:(?:[ ,/、和与と]|and|or)+[\ue000-\uf8ff])*/g;

/**
 * The paths that "them", "generated files" or a missing object stands for in the clause at `start`.
 * The nearest sentence that names paths decides, and only when it leaves no doubt.
 */
export function pathsBefore(
  prose: Prose,
  sentences: readonly Range[],
  start: number,
  topic: Topic | undefined,
): string[] {
  const earlier = sentences.filter((sentence) => sentence.start < start).slice(-2);
  for (const sentence of earlier.reverse()) {
    const text = prose.slice({ start: sentence.start, end: Math.min(sentence.end, start) });
    const lists = listsOfPaths(prose, text);
    if (lists.length === 0) continue;
    if (topic && topicOf(tokenize(prose, text)) !== topic) return [];
    const [first = [], ...later] = lists;
    if (later.length === 0) return first;
    // "`shared/`: generated types (`shared/types.ts`)" means the files that it singles out.
    const singledOut = later.flat();
    return singledOut.every((path) => first.some((parent) => path.startsWith(parent))) ? singledOut : [];
  }
  return [];
}

function listsOfPaths(prose: Prose, text: string): string[][] {
  const lists = [...text.matchAll(LIST_OF_SPANS)]
    .filter(({ index }) => !prose.lexicon.cues.source.ends(text.slice(0, index).replace(/\bthe $/i, '')))
    .map(([list]) => literalsOf(tokenize(prose, list)).filter(looksLikePath))
    .filter((paths) => paths.length > 0);
  return lists;
}
