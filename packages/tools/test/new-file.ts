// Runs before each test file, in suites whose files share their modules.
import { forgetFeaturesInPlay } from '../src/servers/features-in-play.ts';

forgetFeaturesInPlay();
