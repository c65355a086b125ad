import all from '../../jest.config.mjs';

export default { transform: all.transform, testTimeout: 900_000 };
