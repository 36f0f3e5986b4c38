import { Ending, type Connection, type ConnectOptions } from '@tidewake/netcode';
import { Refusal } from '@tidewake/schema';
import { createContext } from 'preact';
import type { MenuProps } from '../game/own-pieces.tsx';
import { roomFor } from './wanted-room.ts';

export const ChangeRoomContext = createContext<MenuProps['changeRoom'] | undefined>(undefined);

interface RoomChangeSteps<Joined> {
  /** Joins as the hero in play. */
  connect(options: Pick<ConnectOptions, 'room' | 'beforeEntering'>): Promise<Joined>;
  onArrived(connection: Joined): void;
  /** The old room has been left, and the new one did not let the hero in after all. */
  onStranded(error: unknown): void;
}

/** Takes the hero of one connection to another room. They log out of the old one only once they have a seat in the new. */
export class RoomChange<Joined> {
  hasLeft = false;
  private underWay: Promise<void> | undefined;

  constructor(
    private readonly current: Connection,
    private readonly steps: RoomChangeSteps<Joined>,
  ) {}

  readonly start: MenuProps['changeRoom'] = (choice) =>
    (this.underWay ??= this.goTo(roomFor(choice)).finally(() => (this.underWay = undefined)));

  private async goTo(room: string | undefined): Promise<void> {
    if (room === this.current.roomCode) throw new Refusal('You are in that room already.');
    let next: Joined;
    try {
      next = await this.steps.connect({ room, beforeEntering: () => this.leave() });
    } catch (error) {
      if (!this.hasLeft) throw error;
      return this.steps.onStranded(error);
    }
    this.steps.onArrived(next);
  }

  private async leave(): Promise<void> {
    // The player has left the game while waiting, or another tab has their hero.
    if (this.current.status === 'ended') throw new Ending('left');
    this.hasLeft = true;
    await this.current.leave();
  }
}
