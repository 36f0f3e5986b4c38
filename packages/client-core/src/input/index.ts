export type { Action, Device } from '../bindings/actions.ts';
export { createControls, type Controls, type EngineControls } from './controls.ts';
export { clickForSecondFingers } from './devices/second-finger.ts';
export type { Labelled } from '../bindings/labels.ts';
export { moveFocus } from './navigation/focus.ts';
export { startPadNavigation } from './navigation/pad-navigation.ts';
