// While Redis is away its commands queue. These two keep a join, a leave or a shutdown from queueing behind them.
import { matchMaker, ServerError, type IRoomCache, type SortOptions } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import type { Redis } from 'ioredis';

const SERVICE_UNAVAILABLE = 503;

/** The command's answer, or `meanwhile` at once if Redis is away, in which case it is sent on its return. */
function unlessAway<Answer>(redis: Redis, command: Promise<Answer>, meanwhile: Answer): Promise<Answer> {
  if (redis.status === 'ready') return command;
  command.catch(() => {});
  return Promise.resolve(meanwhile);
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

  override findOne(conditions: Partial<IRoomCache>, sort?: SortOptions): Promise<IRoomCache> {
    if (this.redis.status === 'ready') return super.findOne(conditions, sort);
    // A player whose connection drops can still get back to an island of this process.
    const local: IRoomCache | undefined = matchMaker.getLocalRoomById(conditions.roomId ?? '')?.['_listing'];
    if (local) return Promise.resolve(local);
    return Promise.reject(
      new ServerError(
        SERVICE_UNAVAILABLE,
        'The server cannot find an island right now. Try again in a moment.',
      ),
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
    if (this.redis.status === 'ready') await this.redis.quit();
    else this.redis.disconnect();
  }
}
