import { guardedRepo, testCommands } from '../../../support/guarded-repo.ts';

const repo = guardedRepo();

describe('wrappers and runners', () => {
  testCommands(repo, {
    destroy: [
      'sudo -u deploy env -i A=1 nohup pulumi destroy',
      'timeout -s KILL 5m pulumi --cwd infra destroy --yes',
      'command pulumi destroy',
      'exec pulumi destroy',
      'yes | pulumi destroy',
      'npx --yes pulumi@3 destroy',
      'npm exec -- pulumi destroy',
      'pnpm pulumi destroy',
      'bundle exec pulumi destroy',
      'uv run --with x pulumi destroy',
      'aws-vault exec prod -- pulumi destroy',
      'dotenv -e .env.sample -- pulumi destroy',
      'bin/pulumi destroy',
      'env - pulumi destroy',
      'mise x pulumi@3 -- pulumi destroy',
      'nix develop .#ops -c pulumi destroy',
      "nix-shell -p pulumi --run 'pulumi destroy'",
      "script -qc 'pulumi destroy' /dev/null",
      "su deploy -c 'pulumi destroy'",
      "tmux new -d -s ops 'pulumi destroy'",
      'watch -n 5 pulumi destroy',
      '"$(which pulumi)" destroy',
      '$(command -v pulumi) destroy',
      "flock /tmp/lock -c 'pulumi destroy'",
      "echo 'pulumi destroy' | sh",
      "bash <<'END'\npulumi destroy\nEND",
      'bash -lc "zsh -c \'pulumi destroy\'"',
      'echo destroy | xargs pulumi',
      "echo 'pulumi destroy' > go.sh && chmod +x go.sh && ./go.sh",
    ],
    gen: [
      'env -C lib rm gen/api.ts',
      'printf \'#!/usr/bin/env python3\\nopen("lib/gen/api.ts", "w")\' > go.py; ./go.py',
      "echo 'rm -r lib/gen' > go.sh; bash go.sh",
      "echo 'rm -r lib/gen' > go.sh; . ./go.sh",
    ],
    pass: [
      'command -v pulumi destroy',
      'pulumi destroy --help',
      'pulumi preview destroy',
      'man pulumi destroy',
      "gh pr create --title 'pulumi destroy' --body 'rm -r lib/gen'",
      "echo 'pulumi destroy' > go.sh && bash -n go.sh",
    ],
  });
});
