import { artScale } from '../lens.ts';
import type { Camera, Shot } from '../shot.ts';
import { copyVec3, createVec3, distanceBetween, type Vec3 } from '../vec3.ts';
import type { OrthographicView } from '../view.ts';
import { SnappedAxis } from './snapped-axis.ts';
import { Spring } from './spring.ts';

/** Top-down and pixel-exact: trails the hero on a spring, and leads toward their aim. */
export class FollowCamera implements Camera {
  readonly view: OrthographicView;
  private readonly spring = new Spring();
  private readonly across = new SnappedAxis();
  private readonly down = new SnappedAxis();

  constructor(private readonly shot: Shot) {
    const { artPixelsPerUnit, shear } = shot.lens;
    this.view = {
      kind: 'orthographic',
      focus: this.spring.position,
      pixelsPerUnit: artPixelsPerUnit,
      artPixelsPerUnit,
      scale: 1,
      shear,
      origin: createVec3(),
      centre: { x: 0, y: 0 },
      art: { minX: 0, maxX: 0, minZ: 0, maxZ: 0, width: 1, height: 1, left: 0, top: 0 },
    };
  }

  get lag(): number {
    return distanceBetween(this.spring.position, this.spring.target);
  }

  resize(): void {
    const { view } = this;
    const { art, centre } = view;
    const { viewport, lens } = this.shot;
    const scale = artScale(viewport, lens);
    view.scale = scale;
    view.pixelsPerUnit = lens.artPixelsPerUnit * scale;
    centre.x = Math.floor(viewport.width / 2);
    centre.y = Math.floor(viewport.height / 2);
    art.left = centre.x - Math.ceil(centre.x / scale) * scale;
    art.top = centre.y - Math.ceil(centre.y / scale) * scale;
    art.width = Math.ceil((viewport.width - art.left) / scale);
    art.height = Math.ceil((viewport.height - art.top) / scale);
    this.layOut();
  }

  /** For the first frame: unlike a cut, it starts with the aim lead already in place. */
  settle(): void {
    this.chooseTarget();
    this.restAt(this.spring.target);
  }

  cut(): void {
    this.chooseTarget();
    this.restAt(this.shot.hero.position);
  }

  advance(): void {
    this.chooseTarget();
    this.spring.advance(this.shot);
    this.flatten();
    this.across.advance();
    this.down.advance();
    this.layOut();
  }

  private restAt(focus: Vec3): void {
    copyVec3(focus, this.spring.position);
    this.spring.halt();
    this.flatten();
    this.across.cut();
    this.down.cut();
    this.layOut();
  }

  private chooseTarget(): void {
    const { hero, config, viewport } = this.shot;
    const { target } = this.spring;
    const lead = (config.aimBiasFrac * viewport.height) / this.view.pixelsPerUnit;
    target.x = hero.position.x + hero.aim.x * lead;
    target.y = hero.heldY;
    target.z = hero.position.z + hero.aim.z * lead;
  }

  private flatten(): void {
    const { focus, shear, artPixelsPerUnit } = this.view;
    const { position, heldY } = this.shot.hero;
    this.across.hero = position.x * artPixelsPerUnit;
    this.across.focus = focus.x * artPixelsPerUnit;
    this.down.hero = (position.z - shear * heldY) * artPixelsPerUnit;
    this.down.focus = (focus.z - shear * focus.y) * artPixelsPerUnit;
  }

  private layOut(): void {
    const { origin, art, centre, scale, artPixelsPerUnit } = this.view;
    const firstColumn = this.across.origin - (centre.x - art.left) / scale;
    const firstRow = this.down.origin - (centre.y - art.top) / scale;
    origin.x = this.across.origin / artPixelsPerUnit;
    origin.z = this.down.origin / artPixelsPerUnit;
    art.minX = firstColumn / artPixelsPerUnit;
    art.maxX = (firstColumn + art.width) / artPixelsPerUnit;
    art.minZ = firstRow / artPixelsPerUnit;
    art.maxZ = (firstRow + art.height) / artPixelsPerUnit;
  }
}
