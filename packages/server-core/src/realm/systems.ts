import type { FeatureFaults } from '@tidewake/schema/internal';
import { withinSeconds } from '../faults/index.ts';
import type { EnginePlayer } from './player.ts';
import type { EngineSystem, RunningSystem } from './system.ts';

/** Longer than a write waits for the database, and short enough to leave a shutdown time to close it. */
const DISPOSE_SECONDS = 5;

type Hooks = Required<EngineSystem>;

/** One hook of one system. */
interface Hook<Name extends keyof Hooks> {
  feature: string | undefined;
  run: Hooks[Name];
}

/** What one system does in each tick. */
interface Turn {
  feature: string | undefined;
  tick: Hooks['tick'] | undefined;
  tickPlayer: Hooks['tickPlayer'] | undefined;
}

function hookOf<Name extends keyof Hooks>(system: EngineSystem, name: Name): Hooks[Name] | undefined {
  const hook = system[name];
  return typeof hook === 'function' ? (hook.bind(system) as Hooks[Name]) : undefined;
}

/** The systems of one room, in the order in which they started. One that throws is named in the log, and the rest go on. */
export class Systems {
  all: readonly RunningSystem[] = [];
  private turns: readonly Turn[] = [];
  /** Each system has a shape of its own, which makes it slow to ask for a hook. So each is asked once. */
  private hooks: { [Name in keyof Hooks]?: readonly Hook<Name>[] } = {};

  constructor(private readonly faults: FeatureFaults) {}

  /** The room calls this once they have started. */
  use(all: readonly RunningSystem[]): void {
    this.all = all;
    this.hooks = {};
    this.turns = all
      .map(({ feature, running }) => ({
        feature,
        tick: hookOf(running, 'tick'),
        tickPlayer: hookOf(running, 'tickPlayer'),
      }))
      .filter(({ tick, tickPlayer }) => tick || tickPlayer);
  }

  /** For a caller who needs the answers, and so runs each hook in its feature's name. */
  hooksNamed<Name extends keyof Hooks>(name: Name): readonly Hook<Name>[] {
    const hooks: { [Each in Name]?: readonly Hook<Name>[] } = this.hooks;
    return (hooks[name] ??= this.all.flatMap(({ feature, running }) => {
      const run = hookOf(running, name);
      return run ? [{ feature, run }] : [];
    }));
  }

  /** Calls one hook of each system that has it. */
  call<Name extends keyof Hooks>(name: Name, ...args: Parameters<Hooks[Name]>): void {
    for (const { feature, run } of this.hooksNamed(name))
      this.faults.run(feature, () => Reflect.apply(run, undefined, args) as unknown);
  }

  /** Each system has its `tick` and then its `tickPlayer`, before the next has either. */
  tick(players: ReadonlyMap<string, EnginePlayer>): void {
    for (const { feature, tick, tickPlayer } of this.turns) {
      if (tick) this.faults.run(feature, tick);
      if (tickPlayer) this.faults.runEach(feature, players.values(), tickPlayer);
    }
  }

  /** Resolves once each system has closed, has failed to, or has run out of time. */
  async dispose(): Promise<void> {
    await Promise.allSettled(
      this.hooksNamed('dispose').map(async ({ feature, run }) =>
        this.faults.run(feature, () => withinSeconds(DISPOSE_SECONDS, 'dispose', run())),
      ),
    );
  }
}
