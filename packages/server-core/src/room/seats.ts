/** A large classroom. */
const MOST_SEATS = 60;
/** An island of up to this many seats is for one party, who may well share a home. */
const PARTY = 8;

/** How many of an island's seats one address may hold. Its further players are seated on another island. */
export function seatsForOneAddress(capacity: number): number {
  return capacity <= PARTY ? capacity : Math.min(MOST_SEATS, capacity - 1);
}
