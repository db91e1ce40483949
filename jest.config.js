export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  // These need the pinned agents or act; `test:clients` and `test:workflow` run them.
  testPathIgnorePatterns: ['<rootDir>/__tests__/(clients|workflow)/'],
  modulePathIgnorePatterns: ['<rootDir>/.tools/'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': '<rootDir>/scripts/jest-transform.js' },
  coverageProvider: 'v8',
  // Most of the time goes to waiting for child processes, so no core is kept back.
  maxWorkers: '100%',
  testTimeout: 120_000,
};
