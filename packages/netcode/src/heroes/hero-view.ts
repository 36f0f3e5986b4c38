import type { Vec2, World } from '@tidewake/schema';
import { DEFAULT_BODY, type Appearance, type Hero, type Life, type Profile } from '@tidewake/schema/internal';
import { createEntityView, type EntityView } from '../interpolation/tracker.ts';

/** A hero as they are to be drawn in this frame. It is also a subject for `camera-core`. */
export interface HeroView extends EntityView<Hero>, Appearance {
  /** What the player is called. */
  name: string;
  /** Known for your own hero only, and zero for others. */
  readonly aim: Vec2;
  /** How far above level they aim, in radians. For others it is to 1.4°, and as of the newest patch. */
  aimPitch: number;
  /** False in a jump or a fall. */
  grounded: boolean;
  /** True for as long as a dash lasts. */
  dashing: boolean;
  /** Changes with each swing. */
  swings: number;
  /** In points, as of the newest patch. */
  health: number;
  /** The health that fills their bar, with any bonus. */
  maxHealth: number;
  /** Whether they are alive, downed and waiting for help, or dead. */
  life: Life;
  /** Until being downed or dead ends. */
  lifeSecondsLeft: number;
  /** How far a friend has got with helping them up, 0 to 1. */
  reviveFrac: number;
  /** While they are down, the heroes in view who may help them up. Undefined if anyone may. */
  helperIds: readonly string[] | undefined;
}

export function createHeroView(id: string, hero: Hero, world: World): HeroView {
  return {
    ...createEntityView(id, hero),
    name: '',
    body: DEFAULT_BODY,
    worn: {},
    tint: undefined,
    aim: { x: 0, z: 0 },
    aimPitch: 0,
    grounded: true,
    dashing: hero.dashing,
    swings: hero.swings,
    health: hero.health,
    maxHealth: hero.maxHealth ?? world.vitals.maxHealth,
    life: hero.life,
    lifeSecondsLeft: 0,
    reviveFrac: 0,
    helperIds: undefined,
  };
}

/** Vitals are as of the newest patch, and so is the countdown. */
export function showVitals(view: HeroView, newestMs: number, world: World): void {
  const { health, maxHealth, life, lifeEndsMs, revivePercent, helperIds } = view.state;
  view.health = health;
  view.maxHealth = maxHealth ?? world.vitals.maxHealth;
  view.life = life;
  view.lifeSecondsLeft = life === 'alive' ? 0 : Math.max(0, lifeEndsMs - newestMs) / 1000;
  view.reviveFrac = revivePercent / 100;
  view.helperIds = helperIds ? (JSON.parse(helperIds) as string[]) : undefined;
}

export function showAppearance(view: HeroView, profile: Profile): void {
  const { body, worn, tint } = JSON.parse(profile.appearance) as Appearance;
  view.body = body;
  view.worn = worn;
  view.tint = tint;
}
