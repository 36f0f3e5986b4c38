// While Redis is away its commands queue. These two keep a join, a leave or a shutdown from queueing behind them.
import { matchMaker, ServerError, type IRoomCache, type SortOptions } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { translatable } from '@tidewake/schema';
import type { Redis } from 'ioredis';

const SERVICE_UNAVAILABLE = 503;

/** The command's answer, or `meanwhile` as soon as Redis is known to be away. The command is sent on its return. */
function unlessAway<Answer>(redis: Redis, command: Promise<Answer>, meanwhile: Answer): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const giveUp = () => resolve(meanwhile);
    if (redis.status === 'ready') redis.once('close', giveUp);
    else giveUp();
    void command.then(resolve, reject).finally(() => redis.off('close', giveUp));
  });
}

export class SteadyPresence extends RedisPresence {
  constructor(private readonly redis: Redis) {
    super(redis);
    // The library logs each failed attempt to reconnect. One line for the whole outage is logged elsewhere.
    for (const connection of [this.pub, this.sub])
      connection.removeAllListeners('error').on('error', () => {});
  }

  override hdel(key: string, field: string): Promise<boolean> {
    return unlessAway(this.redis, super.hdel(key, field), false);
  }

  override unsubscribe(...args: Parameters<RedisPresence['unsubscribe']>): Promise<this> {
    // Nobody waits for this, and shutting down may cut it short.
    return super.unsubscribe(...args).catch(() => this);
  }

  /** The other connection is shared with the driver, which closes it. */
  override shutdown(): void {
    this.sub.disconnect();
  }
}

export class SteadyDriver extends RedisDriver {
  constructor(private readonly redis: Redis) {
    super(redis);
  }

  override async findOne(conditions: Partial<IRoomCache>, sort?: SortOptions): Promise<IRoomCache> {
    if (this.redis.status === 'ready') {
      // The library's answer only looks like a promise.
      const asking = Promise.resolve(super.findOne(conditions, sort));
      const found = await unlessAway<IRoomCache | 'away'>(this.redis, asking, 'away');
      if (found !== 'away') return found;
    }
    // A player whose connection drops can still get back to a room of this process.
    const local: IRoomCache | undefined = matchMaker.getLocalRoomById(conditions.roomId ?? '')?.['_listing'];
    if (local) return local;
    throw new ServerError(
      SERVICE_UNAVAILABLE,
      translatable('The server cannot find a room right now. Try again in a moment.'),
    );
  }

  override update(...args: Parameters<RedisDriver['update']>): Promise<boolean> {
    return unlessAway(this.redis, super.update(...args), true);
  }

  override remove(roomId: string): Promise<boolean> {
    return unlessAway(this.redis, super.remove(roomId), true);
  }

  override cleanup(processId: string): Promise<void> {
    return unlessAway(this.redis, super.cleanup(processId), undefined);
  }

  override async shutdown(): Promise<void> {
    await unlessAway(this.redis, this.redis.quit(), 'OK');
    this.redis.disconnect();
  }
}
