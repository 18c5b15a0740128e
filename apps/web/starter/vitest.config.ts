import { unitTests } from '../../../tooling/unitTests.config.js';

export default unitTests('starter', ['starter']);
