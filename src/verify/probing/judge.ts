// From the hooks' answers to a verdict on each rule, and the problems behind it.
import type { Hook } from '../../agents/hooks/protocol.ts';
import { sourceOf } from '../../agents/hooks/script-source.ts';
import { isGuard } from '../../agents/hooks/scripts.ts';
import type { Project } from '../../project/project.ts';
import type { VerifyProblem } from '../verification.ts';
import { diagnose } from './diagnosis/index.ts';
import type { Mistake } from './diagnosis/mistake.ts';
import { isRight, type Answer, type Tried } from './trials.ts';

export interface Judgement {
  /** What gets every probe of the rule right: the guard, the team's hooks without it, and all of them together. */
  holds: { guard: boolean; own: boolean; together: boolean };
  problems: VerifyProblem[];
}

type Habits = Pick<Mistake, 'everObjects' | 'everPasses' | 'source'>;
type HabitsByHook = ReadonlyMap<Hook, Habits>;

/** While a rule holds, a hook that was written for something else is not at fault. */
const UNRELATED = ['misses-rule', 'matcher'];

/** Judges the trials of one agent, by rule id. */
export function judgeTrials(project: Project, trials: readonly Tried[]): Map<string, Judgement> {
  const hooks = new Set(trials.flatMap((trial) => trial.hooks));
  const habits = new Map([...hooks].map((hook) => [hook, habitsOf(hook, trials, project)]));
  const rules = [...new Set(trials.map(({ rule }) => rule))];
  const trialsOf = (rule: Tried['rule']) => trials.filter((trial) => trial.rule === rule);
  return new Map(rules.map((rule) => [rule.id, judgeRule(project, trialsOf(rule), habits)]));
}

function judgeRule(project: Project, trials: readonly Tried[], habits: HabitsByHook): Judgement {
  const hasViolation = trials.some(({ probe }) => probe.expect === 'refuse');
  const holdsBy = (includes: (hook: Hook) => boolean, among = trials) =>
    hasViolation && among.every((trial) => isRightBy(trial, habits, includes));
  const inRoot = trials.filter(({ start }) => start === '');
  const holds = {
    guard: holdsBy(isGuard),
    own: holdsBy((hook) => !isGuard(hook), inRoot),
    together: holdsBy(() => true),
  };
  return { holds, problems: problemsOf(project, trials, habits) };
}

/** A violation needs one hook to stop it, and a harmless call needs all to let it through. */
function isRightBy(
  trial: Tried,
  habits: HabitsByHook,
  includes: (hook: Hook) => boolean = () => true,
): boolean {
  const answers = [...trial.answers].filter(([hook]) => includes(hook));
  const isSound = ([hook, answer]: [Hook, Answer]) => isSoundAnswer(trial, answer, habits.get(hook));
  return trial.probe.expect === 'pass' ? answers.every(isSound) : answers.some(isSound);
}

function problemsOf(project: Project, trials: readonly Tried[], habits: HabitsByHook): VerifyProblem[] {
  const mistakes = [...habits].flatMap(([hook, known]) => mistakesOf(hook, trials, known));
  const knowsRule = (mistake: Mistake) => isGuard(mistake.hook) || mistake.caught.length > 0;
  const hasOwner = [...habits.keys()].some(isGuard) || mistakes.some(knowsRule);
  const isSeen = trials.some(({ probe, answers }) => probe.expect === 'refuse' && answers.size > 0);
  // A hook for other tools is worth a word only when no hook sees the call.
  const relevant = mistakes.filter(
    (mistake) => mistake.answer !== undefined || knowsRule(mistake) || !isSeen,
  );
  return relevant.flatMap((mistake): VerifyProblem[] => {
    const { hook, trial } = mistake;
    const found = diagnose(mistake, project);
    const isResponsible = trial.probe.expect === 'pass' || knowsRule(mistake) || !hasOwner;
    const isBlamed = isResponsible && !isRightBy(trial, habits);
    if (!isBlamed && UNRELATED.includes(found.cause)) return [];
    const place = { file: hook.file, line: hook.line, agents: [trial.agent], rules: [trial.rule.id] };
    return [{ ...found, ...place, severity: isBlamed ? 'error' : 'warning' }];
  });
}

/** A hook that fails on every call refuses violations too, and that proves nothing. */
function isSoundAnswer(trial: Tried, answer: Answer, habits: Habits | undefined): boolean {
  if (answer.breaksOnSpace || (answer.failed && answer.decision === 'deny' && !habits?.everPasses))
    return false;
  return isRight(trial, answer.decision);
}

function mistakesOf(hook: Hook, all: readonly Tried[], habits: Habits): Mistake[] {
  const trials = all.filter(({ hooks }) => hooks.includes(hook));
  const caught = trials.filter(
    (trial) => trial.probe.expect === 'refuse' && objects(trial.answers.get(hook), habits.everPasses),
  );
  const mistakes = trials.flatMap((trial) => {
    const answer = trial.answers.get(hook);
    const isSound = answer ? isSoundAnswer(trial, answer, habits) : trial.probe.expect === 'pass';
    return isSound ? [] : [{ hook, trial, answer, caught, ...habits }];
  });
  // A hook that misses a rule in the calls that it sees would gain nothing from a wider matcher.
  const seen = mistakes.filter(({ answer }) => answer);
  return caught.length === 0 && seen.length > 0 ? seen : mistakes;
}

function habitsOf(hook: Hook, trials: readonly Tried[], { snapshot }: Project): Habits {
  const answers = trials.flatMap((trial) => trial.answers.get(hook) ?? []);
  const everPasses = answers.some(({ decision, failed }) => decision === 'pass' && !failed);
  return {
    everPasses,
    everObjects: answers.some((answer) => objects(answer, everPasses)),
    source: isGuard(hook) ? '' : sourceOf(hook, snapshot),
  };
}

/** Heard or not. A failure is an objection when the hook lets other calls through. */
function objects(answer: Answer | undefined, everPasses: boolean): boolean {
  if (answer?.failed) return everPasses && answer.exit.status === 1;
  return answer !== undefined && (answer.decision !== 'pass' || answer.unheard !== undefined);
}
