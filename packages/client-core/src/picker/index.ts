export { type FailedJoin, isBarredHero, isUnknownHero, joinAs } from './join-as.ts';
export { AccountPicker } from './account-picker.tsx';
export {
  OwnFirstScreen,
  heroRequestFor,
  type CheckedChoice,
  type FirstScreenProps,
  type JoinChoice,
} from './first-screen.tsx';
export { takeGuestSeat, type GuestSeat } from './guest-seat.ts';
export { joinAsGuest } from './join-as-guest.ts';
export { randomBody } from './random-hero.ts';
export { Picker } from './picker.tsx';
export { type HeroRequest, type SavedHero, savedHeroes, tabHero } from './saved-heroes.ts';
export { heroHasSomethingToLose } from './something-to-lose.ts';
