import { chainTo, childOf, nameOf, parentOf } from '../../../model/repo-path.ts';
import { shellWord } from '../../../model/shell-word.ts';
import type { CommandsByPurpose, Ecosystem, Place } from './place.ts';

const SETTINGS = [
  'pyproject.toml',
  'setup.cfg',
  'tox.ini',
  'requirements.txt',
  'requirements-dev.txt',
  'Pipfile',
  '.pre-commit-config.yaml',
];
const RUNNERS = {
  'uv.lock': 'uv run ',
  'poetry.lock': 'poetry run ',
  'pdm.lock': 'pdm run ',
  Pipfile: 'pipenv run ',
};
const TEST_FILE = /(^|\/)(test_[^/]*|tests|[^/]*_test)\.py$/;

export const python: Ecosystem = {
  manifest: /^(pyproject\.toml|setup\.py|manage\.py|requirements\.txt|Pipfile)$/,
  commands(place, manifest) {
    const settings = place.text(...SETTINGS);
    const uses = (tool: string, ...files: string[]) =>
      new RegExp(`\\b${tool}\\b`).test(settings) || files.some((file) => place.has(file));
    const ruff = uses('ruff', 'ruff.toml', '.ruff.toml');
    const mypy = settings.includes('[tool.mypy]') || place.has('mypy.ini');
    const commands: CommandsByPurpose = {
      ...(uses('pytest', 'pytest.ini', 'conftest.py', 'tests/conftest.py') ? pytest(place) : django(place)),
      lint: ruff ? 'ruff check .' : uses('flake8', '.flake8') && 'flake8',
      typecheck: mypy ? 'mypy .' : uses('tool.pyright', 'pyrightconfig.json') && 'pyright',
      format: /ruff[.-]format/.test(settings) ? 'ruff format .' : !ruff && uses('black') && 'black .',
    };
    const runner = runnerOf(place);
    return place.offer(manifest, commands).map((found) => ({ ...found, command: runner + found.command }));
  },
};

function runnerOf({ snapshot, directory }: Place): string {
  const isHereOrAbove = (file: string) =>
    chainTo(directory).some((above) => snapshot.lists(childOf(above, file)));
  return Object.entries(RUNNERS).find(([file]) => isHereOrAbove(file))?.[1] ?? '';
}

function pytest(place: Place): CommandsByPurpose {
  const file = place.someTests(TEST_FILE);
  return file ? { test: 'pytest', 'test-one': `pytest ${shellWord(file)}` } : {};
}

function django(place: Place): CommandsByPurpose {
  const manage = place.find(/^([\w-]+\/)?manage\.py$/);
  if (!manage) return {};
  const home = parentOf(manage);
  const test = `python ${manage} test`;
  const tests = place.find(new RegExp(`^${childOf(home, '\\w+')}/tests(\\.py|/test\\w*\\.py)$`));
  const app = tests && nameOf(tests.replace(/\/tests[./].*/, ''));
  // Django looks for tests below the working directory, not below manage.py.
  return { test: home === '' ? test : `${test} ${home}/`, 'test-one': app && `${test} ${app}` };
}
