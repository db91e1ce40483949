/** Where agents-init keeps its files in a repository. */
export const HOME_DIRECTORY = '.agents-init';
export const CONFIG_PATH = `${HOME_DIRECTORY}/config.json`;
export const POLICY_PATH = `${HOME_DIRECTORY}/policy.json`;
export const GUARD_PATH = `${HOME_DIRECTORY}/guard.cjs`;
export const PROOFS_PATH = `${HOME_DIRECTORY}/proofs.json`;
export const LOCAL_ACTION_DIRECTORY = `${HOME_DIRECTORY}/action`;
export const WORKFLOW_PATH = '.github/workflows/agents-init.yml';
export const ROOT_INSTRUCTIONS = 'AGENTS.md';
