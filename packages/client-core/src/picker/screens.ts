// The hero picker is a download of its own, which a game of guests never needs.
export { AccountPicker } from './account-picker.tsx';
export { Picker } from './picker.tsx';
