import * as z from 'zod';
import { AGENT_IDS } from '../model/agent-id.ts';
import { LANGUAGES } from '../model/config.ts';
import { formatJson } from '../model/json.ts';
import { asRepositoryPath } from '../model/repo-path.ts';
import { PATH_VERBS } from '../model/rule.ts';
import { PURPOSES, type Proposal, type SurveyCommand } from '../project/survey/types.ts';
import { keyword, readVersionedJson } from '../project/versioned-json.ts';
import { asDirectory, onOneLine, withoutBackticks } from './typed-text.ts';

const ANSWERS_VERSION = 1;

// A line break would end the bullet, and what follows could become a rule of its own.
const line = z
  .string()
  .overwrite(onOneLine)
  .min(1, 'expected some text')
  .regex(/^\P{Cc}*$/u, 'expected text without control characters');
// Two lines are two commands, and joined they would be neither.
const commandLine = z
  .string()
  .trim()
  .regex(/^[^\r\n]*$/, 'expected one line; join commands with &&')
  .overwrite(withoutBackticks)
  .pipe(line);
const path = line.overwrite(asRepositoryPath);
const directory = line.overwrite(asDirectory);
const notes = { instead: line.optional(), why: line.optional(), who: line.optional() };

const restriction = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('path'),
    verbs: z.array(keyword(PATH_VERBS)).min(1).default(['edit']),
    paths: z.array(path).min(1),
    except: z.array(path).default([]),
  }),
  z.strictObject({
    type: z.literal('command'),
    commands: z.array(commandLine).min(1),
    except: z.array(commandLine).default([]),
    branches: z.array(line).default([]),
  }),
  z.strictObject({ type: z.literal('dependency') }),
]);

const command = z.strictObject({
  purpose: keyword(PURPOSES),
  command: commandLine,
  directory: directory.optional(),
});

const boundary = z.strictObject({ restriction, ...notes });

/** A string is a rule in the user's own words, and is written as it stands. */
const boundaries = z.array(
  // A union would not say which key of a boundary is wrong.
  z.unknown().transform((rule, context) => {
    const result = (typeof rule === 'string' ? line : boundary).safeParse(rule);
    for (const issue of result.error?.issues ?? []) context.addIssue({ ...issue });
    return result.data ?? z.NEVER;
  }),
);

const answersSchema = z.strictObject({
  version: z.literal(ANSWERS_VERSION).optional(),
  agents: z.array(keyword(AGENT_IDS)).min(1).optional(),
  language: keyword(LANGUAGES).optional(),
  failClosed: z.boolean().optional(),
  commands: z.array(command).optional(),
  always: z.array(line).optional(),
  ask: boundaries.optional(),
  never: boundaries.optional(),
  guidanceOnly: z.array(line).optional(),
  children: z.array(directory).optional(),
  moveBoundaries: z.boolean().optional(),
});

/** An Ask-first or Never rule that a hook can enforce. */
export type Boundary = z.output<typeof boundary>;

export type ListedCommand = z.output<typeof command>;

export const BOUNDARY_TIERS = ['ask', 'never'] as const;

export type BoundaryTier = (typeof BOUNDARY_TIERS)[number];

/** What the interview decides. docs/configuration.md describes each key. */
export type Answers = Required<Omit<z.output<typeof answersSchema>, 'version'>>;

export function parseAnswers(name: string, bytes: Buffer): Partial<Answers> {
  return readVersionedJson(name, bytes, answersSchema, ANSWERS_VERSION);
}

export function formatAnswers(answers: Answers): string {
  return formatJson({ version: ANSWERS_VERSION, ...answers });
}

export function asListed({ purpose, command, directory }: SurveyCommand): ListedCommand {
  return { purpose, command, ...(directory !== '' && { directory }) };
}

export function asBoundary({ restriction, instead, why, who }: Proposal): Boundary {
  return { restriction, instead, why, who };
}
