import type { EnginePlayer } from '../../realm/player.ts';
import { perPlayer } from '../../realm/public-player.ts';
import type { EngineRealm } from '../../realm/realm.ts';
import type { EngineSystem } from '../../realm/system.ts';
import { HeroStepper } from './hero-stepper.ts';

export function movement(realm: EngineRealm): EngineSystem {
  const stepperOf = perPlayer((player: EnginePlayer) => new HeroStepper(realm, player));
  return {
    tickPlayer: (player) => stepperOf(player).tick(),
    publish() {
      for (const player of realm.players.values()) stepperOf(player).publish();
    },
  };
}
