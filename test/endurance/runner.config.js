import usual from '../../web-test-runner.config.js';

export default { ...usual, files: 'test/endurance/*.test.js', testsFinishTimeout: 1_500_000 };
