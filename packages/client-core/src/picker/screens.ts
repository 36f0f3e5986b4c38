// The screens before the game. They are a download of their own, which a game of guests may never need.
export { AccountPicker } from './account-picker.tsx';
export { OwnFirstScreen } from './first-screen.tsx';
export { Picker } from './picker.tsx';
