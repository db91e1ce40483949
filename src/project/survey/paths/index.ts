// Finders that need only a snapshot. Each answers once per snapshot and reads few files.
export { generatedPaths } from './generated.ts';
export { lockfilePaths } from './lockfiles.ts';
export { migrationPaths } from './migrations.ts';
export { secretPaths } from './secrets.ts';
export { isToolOutput } from './tool-output.ts';
export { vendoredPaths } from './vendored.ts';
