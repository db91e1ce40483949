import type { JsonObject } from '../../../model/json.ts';
import { parentOf, resolvePath } from '../../../model/repo-path.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { objectOf, readData, stringsOf, valuesAt } from '../data-files.ts';
import { ownFilesNamed } from '../scope.ts';

export interface Generator {
  command: string;
  directory: string;
}

export interface ConfiguredOutput {
  config: string;
  /** A file or directory, which need not exist. */
  output: string;
  generator: Generator;
}

interface GeneratorConfig {
  names: string[];
  command: string;
  outputs(data: JsonObject, text: string): string[];
}

const stringsAt = (key: string) => (data: JsonObject) => valuesAt(data, key).flatMap(stringsOf);
const captured = (pattern: RegExp) => (_: JsonObject, text: string) =>
  [...text.matchAll(pattern)].flatMap((match) => match[1] ?? []);

const GENERATORS: GeneratorConfig[] = [
  { names: ['buf.gen.yaml', 'buf.gen.yml'], command: 'buf generate', outputs: stringsAt('out') },
  { names: ['sqlc.yaml', 'sqlc.yml', 'sqlc.json'], command: 'sqlc generate', outputs: stringsAt('out') },
  { names: ['openapitools.json'], command: 'openapi-generator-cli generate', outputs: stringsAt('output') },
  {
    names: ['gqlgen.yml', 'gqlgen.yaml'],
    command: 'go run github.com/99designs/gqlgen generate',
    outputs: (data) => [data.exec, data.model].flatMap((part) => stringsOf(objectOf(part).filename)),
  },
  {
    names: ['codegen.yml', 'codegen.yaml', 'codegen.json'],
    command: 'graphql-codegen',
    outputs: (data) => Object.keys(objectOf(data.generates)),
  },
  {
    names: ['codegen.ts', 'codegen.js'],
    command: 'graphql-codegen',
    outputs: captured(/["']([\w./-]+)["']: *\{/g),
  },
  { names: ['schema.prisma'], command: 'prisma generate', outputs: captured(/^ *output *= *"(.+)"/gm) },
];

/** Where the code generators that are configured in the repository write. */
export function configuredOutputs(snapshot: Snapshot): ConfiguredOutput[] {
  return GENERATORS.flatMap((tool) =>
    ownFilesNamed(snapshot, ...tool.names).flatMap((config) => {
      const directory = parentOf(config);
      const data = /\.(ya?ml|json)$/.test(config) ? readData(snapshot, config) : {};
      const written = tool.outputs(data, snapshot.text(config) ?? '');
      const outputs = new Set(written.map((output) => resolvePath(directory, output)));
      const generator = { command: tool.command, directory };
      return [...outputs].flatMap((output) => (output ? [{ config, output, generator }] : []));
    }),
  );
}
