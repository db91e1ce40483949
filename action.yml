name: agents-init
description: Checks AGENTS.md files and the hooks behind them on each pull request, and reports stale rules.

branding:
  icon: shield
  color: blue

inputs:
  mode:
    description: Either `lint`, to check a change, or `report`, to keep the stale-rule issue.
    default: lint
  github-token:
    description: The token for the comment or the issue. It needs to write pull requests or issues.
    default: ${{ github.token }}
  fail-on:
    description: The least severity of a new finding that fails the step. One of `error`, `warning`, `notice` and `never`.
    default: error
  comment:
    description: Whether to keep one comment on the pull request.
    default: true
  working-directory:
    description: Where the repository is checked out, relative to the workspace.
    default: .
  sarif-file:
    description: Also write the findings to this file as SARIF, relative to the workspace.
    required: false

outputs:
  result:
    description: Either `pass` or `fail`.
  errors:
    description: The number of new errors.
  warnings:
    description: The number of new warnings.
  notices:
    description: The number of new notices.
  stale:
    description: In `report` mode, the number of entries in the report.
  url:
    description: The address of the comment or the issue, if there is one.

runs:
  using: node24
  main: dist/action.js
