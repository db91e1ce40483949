import { code } from '../../../model/prose.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { filesCovered } from '../../covered-files.ts';
import { readData, stringsOf, valuesAt } from '../data-files.ts';
import type { PathGroup } from '../types.ts';

/** Translations that Transifex or Crowdin overwrites. The source language stays editable. */
export function managedTranslations(snapshot: Snapshot): PathGroup[] {
  const transifex = (key: string) =>
    [...(snapshot.text('.tx/config') ?? '').matchAll(new RegExp(`^${key} *= *(\\S+)`, 'gm'))].flatMap(
      (match) => match[1] ?? [],
    );
  const crowdin = (key: string) => valuesAt(readData(snapshot, 'crowdin.yml'), key).flatMap(stringsOf);
  const services = [
    { config: '.tx/config', translations: transifex('file_filter'), sources: transifex('source_file') },
    { config: 'crowdin.yml', translations: crowdin('translation'), sources: crowdin('source') },
  ];
  return services.flatMap(({ config, translations, sources }) => {
    const [paths, except] = [translations.map(asPattern), sources.map(asPattern)];
    if (filesCovered(snapshot, paths, except).length === 0) return [];
    // Many teams also mend translations in the repository.
    return [
      { paths, except, evidence: `${code(config)} has a translation service write them`, confident: false },
    ];
  });
}

function asPattern(template: string): string {
  return template.replace(/^\.?\//, '').replace(/<lang>|%\w+%/g, '*');
}
