import { reasonOf, type Log } from '../observe/index.ts';
import type { Storage } from '../storage/index.ts';
import type { Roster } from './roster.ts';

const CHECK_EVERY_MS = 1000;
const FORGET_EVERY_MS = 3_600_000;

/** Carries out, in this process's rooms, what `tidewake admin` has written to the database. */
export class Moderator {
  readonly rosters = new Set<Roster>();
  private readonly timers: NodeJS.Timeout[];
  private isChecking = false;

  constructor(
    private readonly storage: Storage,
    private readonly log: Log,
  ) {
    const forget = () => storage.forgetExpired().catch((error: unknown) => this.report(error));
    this.timers = [
      setInterval(() => void this.check(), CHECK_EVERY_MS),
      setInterval(() => void forget(), FORGET_EVERY_MS),
    ];
    void forget();
  }

  stop(): void {
    this.timers.forEach(clearInterval);
  }

  private async check(): Promise<void> {
    if (this.isChecking || this.rosters.size === 0) return;
    this.isChecking = true;
    try {
      const revision = await this.storage.readRevision();
      await Promise.all(Array.from(this.rosters, (roster) => this.catchUp(roster, revision)));
    } catch (error) {
      this.report(error);
    } finally {
      this.isChecking = false;
    }
  }

  private async catchUp(roster: Roster, revision: number): Promise<void> {
    const behind = roster.claims().filter((claim) => claim.revision !== revision);
    if (behind.length === 0) return;
    const guestsBefore = behind.map(({ guest }) => guest);
    const statuses = await this.storage.readModeration(behind);
    for (const [index, claim] of behind.entries()) {
      const status = statuses[index]!;
      // A guest who has renamed themselves meanwhile may have been read with their old name. The next check reads again.
      const hasRenamed = claim.guest !== guestsBefore[index];
      if (!hasRenamed) claim.revision = revision;
      roster.enforce(claim, hasRenamed ? { ...status, name: undefined, guest: undefined } : status);
    }
  }

  /** The next check makes up for it, and the saving of positions already reports an outage. */
  private report(error: unknown): void {
    this.log.debug({ reason: reasonOf(error) }, 'Bans and mutes could not be checked');
  }
}
