import { colour, gearId } from '@tidewake/schema';
import { isKnownBody, type Appearance } from '@tidewake/schema/internal';
import { wornIds } from '@tidewake/sim';
import { z } from 'zod';
import type { EnginePlayer } from './player.ts';
import type { AppearanceChange, Player } from './public-player.ts';
import type { EngineRealm } from './realm.ts';

const KEPT_AS = 'tidewake:appearance';

const changeFormat = z.strictObject({ body: gearId.nullish(), tint: colour.nullish() });

/** Tells the room what each hero looks like: their stored body and their gear, with any change that a feature has made. */
export class Appearances {
  private readonly changeOf: (player: Player) => AppearanceChange;

  constructor(private readonly realm: EngineRealm) {
    this.changeOf = realm.keep(KEPT_AS, changeFormat, { resetOnLogout: true });
  }

  set(player: EnginePlayer, change: AppearanceChange): void {
    const { data, error } = changeFormat.safeParse(change);
    if (error) throw new RangeError(`setAppearance was given a bad change. ${z.prettifyError(error)}`);
    const { body, tint } = data;
    if (body && !isKnownBody(this.realm.services.data.items, body))
      throw new RangeError(`There is no body "${body}", built in or in items.json`);
    const kept = this.changeOf(player);
    if (body !== undefined) kept.body = body;
    if (tint !== undefined) kept.tint = tint;
    this.show(player);
  }

  show(player: EnginePlayer): void {
    const { stored, gear, profile, kept } = player;
    const { body, tint } = KEPT_AS in kept ? this.changeOf(player) : {};
    const appearance: Appearance = {
      body: { ...stored.body, base: body ?? stored.body.base },
      worn: wornIds(gear.inventory),
      tint: tint ?? undefined,
    };
    profile.appearance = JSON.stringify(appearance);
  }
}
