import type { Mention } from '../../markdown/mentions.ts';
import { resolvePath } from '../../model/repo-path.ts';
import type { ImportSyntax } from './model.ts';
import type { Source } from './source.ts';

export interface Import {
  mention: Mention;
  /** The path as the agent reads it. */
  written: string;
  /** From the root. It may not exist; undefined when it lies outside the repository. */
  target: string | undefined;
}

/** What `source` asks an agent to import, with paths resolved from `directory`. */
export function importsOf(source: Source, syntax: ImportSyntax, directory: string): Import[] {
  return source.mentions.flatMap((mention) => {
    const written = syntax.targetOf(mention);
    if (!written) return [];
    return { mention, written, target: /^[~/]/.test(written) ? undefined : resolvePath(directory, written) };
  });
}
