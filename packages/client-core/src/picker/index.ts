export { type FailedJoin, isBarredHero, joinAs } from './join-as.ts';
export { AccountPicker } from './account-picker.tsx';
export { Picker } from './picker.tsx';
export { type HeroRequest, tabHero } from './saved-heroes.ts';
export { heroHasSomethingToLose } from './something-to-lose.ts';
