import { code, list } from '../../model/prose.ts';
import type { Purpose, SurveyCommand } from '../../project/survey/types.ts';
import type { ListedCommand } from '../answers.ts';
import { alwaysRulesFor, asListed, lacksTier, starterRules } from '../offers.ts';
import type { Choice } from './asker.ts';
import { collect, isListed, OWN, type Interview } from './interview.ts';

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
    const choices = found.map((offer) => ({ ...choiceOf(offer), checked: offer.accepted }));
    const picked =
      found.length > 0
        ? await asker.many<ListedCommand | typeof OWN>(question, [
            ...choices,
            { label: 'Another command…', value: OWN },
          ])
        : ([OWN] as const);
    commands.push(...picked.filter(isListed));
    if (!picked.includes(OWN)) continue;
    const command = await asker.text(`${question} (empty if not sure yet)`);
    if (command) commands.push({ purpose, command: command.replace(/^`|`$/g, '') });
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
  const picked = await asker.many<string | typeof OWN>(
    'Always: what must an agent do every time?',
    [
      ...offered.map((rule) => ({ label: rule, value: rule, checked: isEmpty })),
      { label: 'One of my own…', value: OWN },
    ],
    isEmpty ? 1 : 0,
  );
  const rules = picked.filter(isListed);
  if (!picked.includes(OWN)) return rules;
  const judge = (typed: string) =>
    typed === '' || /`.+`/.test(typed) ? {} : { problem: 'name a command or path, in `backticks`' };
  const askOne = async () => (await asker.text('An Always rule (empty when done):', judge)) || undefined;
  return [...rules, ...(await collect(askOne))];
}

function choiceOf(found: SurveyCommand): Choice<ListedCommand> {
  const place = found.directory === '' ? [] : [code(`${found.directory}/`)];
  return {
    label: `${found.purpose}: ${list([code(found.command), ...place], { joiner: 'in' })}`,
    evidence: found.evidence,
    value: asListed(found),
  };
}
