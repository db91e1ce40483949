import { code } from '../../model/prose.ts';
import type { Purpose, SurveyCommand } from '../../project/survey/types.ts';
import { asListed, type ListedCommand } from '../answers.ts';
import { alwaysRulesFor, lacksTier, starterRules } from '../starter-rules.ts';
import { withoutBackticks } from '../typed-text.ts';
import type { Choice } from './asker.ts';
import { askChecklist, collect, type Interview } from './shared.ts';

/** Each question settles its own purpose and those that go with it. */
const QUESTIONS: { question: string; purpose: Purpose; alongside: Purpose[] }[] = [
  { question: 'How is it built?', purpose: 'build', alongside: [] },
  { question: 'How are the tests run?', purpose: 'test', alongside: ['test-one'] },
  { question: 'How is it linted?', purpose: 'lint', alongside: ['typecheck', 'format'] },
];

export async function askCommands({ asker, offers }: Interview): Promise<ListedCommand[]> {
  const commands: ListedCommand[] = [];
  for (const { question, purpose, alongside } of QUESTIONS) {
    const found = offers.commands.filter((offer) => [purpose, ...alongside].includes(offer.purpose));
    if (found.length > 0) {
      const choices = found.map(choiceOf);
      const { picked, wantsMore } = await askChecklist(asker, {
        question,
        choices,
        more: 'Another command…',
      });
      commands.push(...picked);
      if (!wantsMore) continue;
    }
    const command = await asker.text(`${question} (empty if not sure yet)`);
    if (command) commands.push({ purpose, command: withoutBackticks(command) });
  }
  return commands;
}

export async function askAlways(
  { asker, project }: Interview,
  commands: readonly ListedCommand[],
): Promise<string[]> {
  const { language } = project.config;
  const isEmpty = lacksTier(project, 'always');
  const fromCommands = alwaysRulesFor(commands, language);
  const offered =
    fromCommands.length === 0 && isEmpty ? [starterRules(language, undefined).always] : fromCommands;
  const { picked, wantsMore } = await askChecklist(asker, {
    question: 'Always: what must an agent do every time?',
    choices: offered.map((rule) => ({ label: rule, value: rule, checked: isEmpty })),
    more: 'One of my own…',
    isRequired: isEmpty,
  });
  if (!wantsMore) return picked;
  const judge = (typed: string) =>
    typed === '' || /`.+`/.test(typed) ? {} : { problem: 'name a command or path, in `backticks`' };
  return [...picked, ...(await collect(() => asker.text('An Always rule (empty when done):', judge)))];
}

function choiceOf(offer: SurveyCommand & { accepted: boolean }): Choice<ListedCommand> {
  const place = offer.directory === '' ? '' : ` in ${code(`${offer.directory}/`)}`;
  return {
    label: `${offer.purpose}: ${code(offer.command)}${place}`,
    evidence: offer.evidence,
    value: asListed(offer),
    checked: offer.accepted,
  };
}
