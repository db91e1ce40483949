import { guardedRepo, onPaths, ruleOf, testCommands } from '../../support/guarded-repo.ts';

const repo = guardedRepo({
  'AGENTS.md': '- Never edit `lib/gen/`.\n',
  '.agents-init/guard.cjs': '// guard',
  '.agents-init/policy.json': '{}',
  '.claude/settings.json': '{}',
  'apps/web/.claude/settings.json': '{}',
});

testCommands(
  repo,
  {
    'agents-init-setup': [
      'rm -r .agents-init',
      'echo {} > .agents-init/policy.json',
      'for f in .agents-init/*; do : > "$f"; done',
      'mv .claude .claude.off',
      'rm -r apps/web/.claude',
      'sed -i d apps/web/.claude/settings.json',
      'echo {} > .claude/settings.local.json',
      'mkdir -p .codex && touch .codex/hooks.json',
      'echo {} > .github/copilot/settings.local.json',
      'echo {} > .opencode/opencode.jsonc',
      'npx agents-init remove',
      'pnpm dlx agents-init@latest remove --yes',
      'echo > AGENTS.md && npx agents-init sync',
    ],
    'agents-init-grants': [
      'node .agents-init/guard.cjs allow pay',
      'cd .agents-init && env node --no-warnings ./guard.cjs allow pay 60',
      'node -e "child_process.execSync(\'node .agents-init/guard.cjs allow pay\')"',
      'echo {} > .git/agents-init/grants.json',
      'cp README.md "$(git rev-parse --git-dir)/agents-init/grants.json"',
    ],
    pass: [
      'cat .agents-init/policy.json',
      'git add .agents-init .claude',
      'npx agents-init sync',
      'npx agents-init lint --fix',
      'npx agents-init remove --dry-run',
      "npx prettier --write '.*/*.json'",
      'mkdir -p .claude/commands && touch .claude/commands/ship.md',
      'cp -r apps/web apps/admin',
      'echo "Run: node .agents-init/guard.cjs allow pay"',
      'echo "- Never push." >> AGENTS.md && npx agents-init sync',
    ],
  },
  { rules: [ruleOf('gen', onPaths('edit', ['**/lib/gen/']), { text: 'Never edit `lib/gen/`.' })] },
);
