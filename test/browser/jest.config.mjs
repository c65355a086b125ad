import base from '../../jest.config.mjs';

export default {
  ...base,
  rootDir: '../..',
  roots: ['<rootDir>/test/browser'],
  testPathIgnorePatterns: [],
  setupFilesAfterEnv: ['<rootDir>/test/browser/support/matchers.ts'],
  maxWorkers: 2,
  testTimeout: 240_000,
};
