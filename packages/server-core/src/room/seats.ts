/** A large classroom. */
const MOST_SEATS = 60;
/** A room of up to this many seats is for one party, who may well share a home. */
const PARTY = 8;

/** How many of a room's seats one address may hold. Its further players are seated in another room. */
export function seatsForOneAddress(capacity: number): number {
  return capacity <= PARTY ? capacity : Math.min(MOST_SEATS, capacity - 1);
}
