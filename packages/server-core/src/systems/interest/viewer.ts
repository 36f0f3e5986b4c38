import type { Client } from '@colyseus/core';
import { StateView } from '@colyseus/schema';
import type { World } from '@tidewake/schema';
import type { EnginePlayer } from '../../realm/player.ts';
import { GONE, type Listing, type Located } from './listing.ts';

/** What a check of the room has found. */
export interface Survey {
  listings: readonly Listing[];
  changed: readonly Located[];
  /** Whether something that is out of range stays in the views that hold it for now. */
  lingers(place: Located): boolean;
}

/** What one client is shown. */
export class Viewer {
  private readonly view = new StateView();
  /** What is in the view. Asking the view itself about everything in the room is slow. */
  private readonly shown = new Set<Located>();
  /** Where the hero was at the last check. */
  private readonly at = { x: NaN, z: NaN, map: 0 };

  constructor(
    private readonly player: EnginePlayer,
    readonly client: Client,
    private readonly range: World['view'],
  ) {
    client.view = this.view;
    this.view.add(player.own);
  }

  /** A hero who has not moved need look only at what has. */
  refresh(survey: Survey): void {
    const { x, z, map } = this.player.motion;
    const { at } = this;
    const hasMoved = x !== at.x || z !== at.z || map !== at.map;
    at.x = x;
    at.z = z;
    at.map = map;

    if (hasMoved) {
      for (const place of this.shown) this.hideIfFar(place, survey);
      for (const { places } of survey.listings) for (const place of places) this.showIfNear(place);
      return;
    }
    for (const place of survey.changed) {
      if (this.shown.has(place)) this.hideIfFar(place, survey);
      else this.showIfNear(place);
    }
  }

  dispose(): void {
    this.view.dispose();
  }

  private isWithin({ x, z, map }: Located, units: number): boolean {
    const { at } = this;
    return map === at.map && (x - at.x) ** 2 + (z - at.z) ** 2 <= units * units;
  }

  private showIfNear(place: Located): void {
    if (!this.isWithin(place, this.range.radius) || this.shown.has(place)) return;
    this.shown.add(place);
    this.view.add(place.entity);
  }

  private hideIfFar(place: Located, survey: Survey): void {
    const { radius, slack } = this.range;
    if (this.isWithin(place, radius + slack) || (place.map === this.at.map && survey.lingers(place))) return;
    this.shown.delete(place);
    if (place.map !== GONE) this.view.remove(place.entity);
  }
}
