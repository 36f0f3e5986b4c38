import { schema, t, type SchemaType } from '@colyseus/schema';
import { poseFields } from './pose.ts';

/** The cause of a hard cut: the engine's own, or one of a feature's `snapReasons`. */
export type SnapReason = string;
/** The reason of the snap that respawns a dead hero. */
export const RESPAWN = 'DeathRespawn';

export type Life = 'alive' | 'downed' | 'dead';

const counter = () => t.uint8().default(0);
const exact = () => t.float32().default(0);

/**
 * The next value of a `uint8` counter, such as `motion.swings`. It wraps from 255 to 0, so ask only whether it has
 * changed.
 */
export const nextCount = (count: number): number => (count + 1) & 0xff;

/** Who a hero is. Everyone in the room gets it once, so that walking into view costs only a `Hero`. */
export const Profile = schema(
  {
    name: t.string().default(''),
    /** An `Appearance` as JSON: one value, so that a change of several slots is one update. */
    appearance: t.string().default(''),
  },
  'Profile',
);
export type Profile = SchemaType<typeof Profile>;

/** In radians: as fine as the yaw of a pose. */
export const AIM_PITCH_STEP = Math.PI / 128;

export const heroFields = () => ({
  ...poseFields(),
  /** The index of the mover that carries them, in whose frame their pose then is. */
  mover: t.uint8().optional(),
  /** Differs from one arrival of this hero to the next. A counter that changes along with it means nothing. */
  visit: counter(),
  snaps: counter(),
  /** As in `Motion`. Left out until the first. */
  crossings: t.uint8().optional(),
  snapReason: t.string().default(''),
  swings: counter(),
  dashing: t.boolean().default(false),
  life: t.string<Life>().default('alive'),
  /** The room's time at which being downed or dead ends. */
  lifeEndsMs: t.uint32().default(0),
  revivePercent: t.uint8().default(0),
  health: t.uint16().default(0),
  /** Left out until a bonus makes it differ from that in `world.json`. */
  maxHealth: t.uint16().optional(),
  /** While they are down: the ids of the heroes in view who may help them up, as JSON. Left out, anyone may. */
  helperIds: t.string().optional(),
  /** In steps of `AIM_PITCH_STEP`. Left out until they first aim up or down. */
  aimPitch: t.int8().optional(),
});

/** What everyone nearby sees of a hero. */
export const Hero = schema(heroFields(), 'Hero');
export type Hero = SchemaType<typeof Hero>;

/** The `mover` of a hero who rides none. */
export const NO_MOVER: number = -1;

export const motionFields = () => ({
  x: exact(),
  y: exact(),
  z: exact(),
  yaw: exact(),
  /** How far above level they aim, in radians. Like `yaw`, it stays through a step with no input. */
  aimPitch: exact(),
  riseSpeed: exact(),
  /** The index of the map that the hero is on. */
  map: t.uint8().default(0),
  /** Changes with each door that they go through, and each respawn that turns them. */
  crossings: counter(),
  grounded: t.boolean().default(true),
  /** Steps for which a jump still counts, after leaving the ground: "coyote time". */
  coyoteSteps: counter(),
  /** Steps for which a press of jump waits for a landing: the "jump buffer". */
  jumpSteps: counter(),
  dashYaw: exact(),
  /** Steps since the last dash began. It stops counting when the cooldown is over. */
  dashSteps: t.uint16().default(0xffff),
  /** A feature's rule raises this with `nextCount`, and the hero's body plays its attack clip. */
  swings: counter(),
  /** What the hero's bonuses multiply their running speed by. Change it with `player.setBonus`. */
  runFactor: t.float32().default(1),
  alive: t.boolean().default(true),
  snaps: counter(),
  /** The index in `map.movers` of the mover that carries the hero, also through a jump, or `NO_MOVER`. */
  mover: t.int16().default(NO_MOVER),
  /** The velocity that they were given, in u/s. Change it with `setVelocity`. */
  pushX: exact(),
  pushZ: exact(),
  /** A mover has left them no room. They die, and stay where they are until they respawn. */
  crushed: t.boolean().default(false),
});

/**
 * All that `stepHero` reads and writes, sent to the owner alone. The step rounds its results to 32-bit floats, so
 * these reach the client bit for bit and a right prediction is never corrected.
 */
export const Motion = schema(motionFields(), 'Motion');
/**
 * A hero's exact position and movement, and every feature's `predicted` fields. Lengths are in units and `yaw` is in
 * radians. Only the hero's owner is sent it.
 */
export type Motion = SchemaType<typeof Motion>;

export const ownFields = (motion: typeof Motion) => ({
  motion: t.ref(motion),
  /** The tick at which the last answered input was stepped, less its number. */
  tickOffset: t.int32().default(0),
  /** The steps with no input between that one and `motion`. */
  idleSteps: t.number().default(0),
  /** `{ uid, item }[]` as JSON. */
  bag: t.string().default('[]'),
  /** Each feature's stored value as JSON, by name. */
  stored: t.map('string'),
});

/** What only a hero's owner is sent. */
export const Own = schema(ownFields(Motion), 'Own');
export type Own = SchemaType<typeof Own>;
