export { createControls, type Controls, type EngineControls } from './controls.ts';
export { clickForSecondFingers } from './devices/second-finger.ts';
export { startPadNavigation } from './navigation/pad-navigation.ts';
