import { mount as controlsHud } from '../controls-hud/mount.tsx';
import { mount as crowd } from '../crowd/mount.ts';
import { mount as effects } from '../effects/mount.ts';
import { mount as fitting } from '../fitting/mount.ts';
import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { mount as hud } from '../hud/mount.tsx';
import { mount as inventory } from '../inventory/mount.tsx';
import { mount as invite } from '../invite/mount.tsx';
import { mount as levelView } from '../level-view/mount.tsx';
import { mount as menu } from '../menu/mount.tsx';
import { mount as picker } from '../picker/mount.tsx';
import { mount as sound } from '../sound/mount.ts';
import { mount as tuning } from '../tuning/mount.ts';

/** What every game has. They start and run after the features, and so show what those have added in the same frame. */
export const ENGINE_PARTS: readonly ((game: EngineGame) => ClientHooks)[] = [
  crowd,
  effects,
  fitting,
  levelView,
  hud,
  controlsHud,
  inventory,
  invite,
  picker,
  menu,
  sound,
  tuning,
];
