export { Picker } from './picker.tsx';
export { type HeroIdentity, tabHero } from './saved-heroes.ts';
export { heroHasSomethingToLose } from './something-to-lose.ts';
