import { posix } from 'node:path';
import type { PathMention } from '../../../markdown/references/paths.ts';
import type { TextEdit } from '../../../model/finding.ts';
import { isWithin, nameOf, parentOf } from '../../../model/repo-path.ts';

/** Rewrites a mention so that it names `target`, from the same `base` where it can and in the same style. */
export function pathFix(
  mention: PathMention,
  source: string,
  base: string,
  target: string,
): TextEdit | undefined {
  const { form, start, end, label, parent } = mention;
  const climbs = form === 'link' || form === 'import' || /^\.\.?[/\\]/.test(mention.written);
  const path = isWithin(target, base) || climbs ? posix.relative(`/${base}`, `/${target}`) : target;
  if (path === '' || (form !== 'link' && /\s/.test(path) && !/\s/.test(mention.path))) return undefined;
  if (parent) {
    if (!path.startsWith(`${parent.path}/`)) return undefined;
    return replaced(mention, mention.path.slice(parent.path.length + 1), path.slice(parent.path.length + 1));
  }
  if (form !== 'link') return replaced(mention, mention.path, path);

  const isBracketed = source[start - 1] === '<';
  const url = restyled(mention.written, isBracketed ? path : path.replace(/[\s()#?%]/g, percentEncoded));
  if (!label) return { start, end, text: url };
  const oldLabel = source.slice(label.start, label.end);
  const isNameOnly = parentOf(oldLabel.replace(/\/$/, '')) === '';
  const longLabel = oldLabel === mention.written ? path : target;
  const newLabel = isNameOnly ? nameOf(path) : longLabel;
  return {
    start: label.start,
    end,
    text: restyled(oldLabel, newLabel) + source.slice(label.end, start) + url,
  };
}

function replaced({ written, start }: PathMention, oldPath: string, newPath: string): TextEdit | undefined {
  const styled = (path: string) => (written.includes('\\') ? path.replaceAll('/', '\\') : path);
  const index = written.indexOf(styled(oldPath));
  if (index < 0) return undefined;
  const from = newPath.startsWith('../') ? 0 : index;
  return { start: start + from, end: start + index + oldPath.length, text: styled(newPath) };
}

function restyled(written: string, path: string): string {
  const lead = path.startsWith('../') ? '' : (/^\.?\//.exec(written)?.[0] ?? '');
  return lead + path + (written.endsWith('/') ? '/' : '');
}

function percentEncoded(character: string): string {
  return /[()]/.test(character) ? `%${character.charCodeAt(0).toString(16)}` : encodeURIComponent(character);
}
