// Runs before each of the party's test files. The harness finds a project's features and data from the working directory.
import { PARTY } from './link-party.js';

process.chdir(PARTY);
