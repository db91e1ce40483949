import { restricts, type Meaning } from './meaning.ts';
import type { Place } from '../statements/place.ts';
import type { Predicate } from '../words/predicates.ts';
import { has } from '../words/tokens.ts';

const LOCALE_FILE = /^(.*\/)?[a-z]{2}(?:[-_][A-Za-z]{2,4})?(\.\w+)$/;
const LOCALE_DIRECTORY = /(locales?|i18n|l10n|langs?|translations|messages)\/?$/i;

/** "Add strings to `locales/en.json`; do not edit other locale files" forbids the files beside that one. */
export function otherLocalesMeaning(
  { verbs, objects, limited }: Predicate,
  { prose }: Place,
): Meaning | undefined {
  const words = objects.flat();
  if (!has(words, 'otherLocales') || has(words, 'word')) return undefined;
  if (!verbs.includes('edit') && !verbs.includes('change')) return undefined;
  const names = prose.spansIn(prose.whole);
  const [source, ...others] = new Set(names.filter((name) => LOCALE_FILE.test(name)));
  if (source === undefined || others.some((name) => !source.endsWith(name))) return undefined;
  const [, own, extension = ''] = LOCALE_FILE.exec(source) ?? [];
  const directory = own ?? names.find((name) => LOCALE_DIRECTORY.test(name))?.replace(/\/?$/, '/');
  if (directory === undefined) return undefined;
  return restricts(
    { type: 'path', verbs: ['edit'], paths: [`${directory}*${extension}`], except: [source] },
    !limited,
  );
}
