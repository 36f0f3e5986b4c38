export { type FailedJoin, isBarredHero, isUnknownHero, joinAs } from './join-as.ts';
export {
  OwnFirstScreen,
  type CheckedChoice,
  type FirstScreenProps,
  type JoinChoice,
} from './first-screen.tsx';
export { heroRequestFor } from './hero-request.ts';
export { takeGuestSeat, type GuestSeat } from './guest-seat.ts';
export { joinAsGuest } from './join-as-guest.ts';
export { randomBody } from './random-hero.ts';
export { type HeroRequest, type SavedHero, savedHeroes, tabHero } from './saved-heroes.ts';
export { heroHasSomethingToLose } from './something-to-lose.ts';
