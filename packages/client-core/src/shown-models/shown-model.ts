import type { CameraRig } from '@tidewake/camera-core';
import { mapIds, type Vec3 } from '@tidewake/schema';
import { findName, resolveDataPath } from '@tidewake/schema/internal';
import { Box3, Group, SkinnedMesh, Vector3, type Object3D } from 'three';
import type { Game } from '../game/game.ts';
import { ModelCopy } from '../models/copy.ts';
import { loadModel, onModelChanged } from '../models/load-model.ts';
import { meshesOf } from '../models/meshes.ts';
import { reportOnce } from '../report-once.ts';
import type { ClipOptions, NamedClips } from './named-clips.ts';

interface ModelOptions {
  /** Where its origin is. It is read in every frame, so pass a view's `position` to follow it. */
  at: Vec3;
  /** In radians, as a hero's: at 0 its front faces +X. */
  yaw?: number;
  /** Scales it to stand this tall. Left out, one metre of the file is one unit. */
  height?: number;
  /** Names of nodes not to draw, such as the spare weapons of a character from a pack. */
  hide?: readonly string[];
  /** A clip to play in a loop. */
  clip?: string;
  /** The id of the one map that it is on. It then lasts through doors. Left out, it ends at the next door. */
  map?: string;
}

/** One copy of a model in the world, from `showModel`. Set its fields at any time. */
export interface ShownModel {
  /** Where its origin is. Change it to move the model. */
  at: Vec3;
  /** Which way it faces, in radians: 0 is east, and π/2 is north. */
  yaw: number;
  /** Multiplies its size. */
  scale: number;
  /** From 0, which hides it, to 1. */
  opacity: number;
  /** From 0 to 1, where it is white. */
  flash: number;
  /** Fades to a clip of the file, also before that has loaded. A clip that is playing already carries on. */
  play(clip: string, options?: ClipOptions): void;
  /** Takes it away early. It goes by itself with its map, or with the game. */
  dispose(): void;
}

interface Loaded {
  copy: ModelCopy;
  clips: NamedClips | undefined;
  /** Around the file's scene at rest, in its own units. */
  box: Box3;
  isSkinned: boolean;
}

const boxes = new WeakMap<Object3D, Box3>();
/** By a game's rig, which each feature's view of that game shares. A model that comes too late joins no later game. */
const modelsByGame = new WeakMap<CameraRig, Set<PlacedModel>>();

export function modelsOf({ camera: { rig } }: Pick<Game, 'camera'>): Set<PlacedModel> {
  if (!modelsByGame.has(rig)) modelsByGame.set(rig, new Set());
  return modelsByGame.get(rig)!;
}

const reportProblem = (file: string, problem: string) => reportOnce(`The model ${file} ${problem}.`);

export class PlacedModel implements ShownModel {
  at: Vec3;
  yaw: number;
  scale = 1;
  opacity = 1;
  flash = 0;
  readonly root = new Group();
  loaded: Loaded | undefined;
  /** Clip time that has passed while it was out of sight. */
  unplayedSeconds = 0;
  /** Never rejects. */
  readonly ready: Promise<void>;
  private wanted: [clip: string, options: ClipOptions] | undefined;
  private readonly stopWatching: () => void;

  constructor(
    private readonly file: string,
    readonly options: ModelOptions,
    readonly map: string,
    private readonly all: Set<PlacedModel>,
  ) {
    this.at = options.at;
    this.yaw = options.yaw ?? 0;
    this.root.name = file;
    if (options.clip !== undefined) this.play(options.clip, { loop: true });
    all.add(this);
    this.stopWatching = onModelChanged(file, () => void this.load());
    this.ready = this.load();
  }

  play(clip: string, options: ClipOptions = {}): void {
    this.wanted = [clip, options];
    this.animate();
    this.loaded?.clips?.play(clip, options);
    if (this.loaded && !this.loaded.clips) this.reportClip(clip, []);
  }

  animate(): void {
    this.loaded?.clips?.update(this.unplayedSeconds);
    this.unplayedSeconds = 0;
  }

  dispose(): void {
    this.all.delete(this);
    this.stopWatching();
    this.loaded?.copy.dispose();
    this.loaded = undefined;
    this.root.removeFromParent();
  }

  private reportClip(clip: string, names: string[]): void {
    const found = names.length > 0 ? `Its clips are ${JSON.stringify(names)}` : 'It has none';
    reportProblem(this.file, `has no clip "${clip}". ${found}`);
  }

  private hideNodes(root: Object3D): void {
    const names: string[] = [];
    root.traverse(({ name }) => names.push(name));
    for (const name of this.options.hide ?? []) {
      const found = findName(names, name);
      if (found) root.getObjectByName(found)!.visible = false;
      else reportProblem(this.file, `has no node "${name}" to hide. Its nodes are ${JSON.stringify(names)}`);
    }
  }

  private async load(): Promise<void> {
    try {
      const loading = loadModel(this.file);
      const { scene, animations } = await loading;
      // The animation system is no part of the first load.
      const player = animations.length > 0 ? await import('./named-clips.ts') : undefined;
      // If the file was saved again meanwhile, a newer load is under way.
      if (!this.all.has(this) || loading !== loadModel(this.file)) return;

      if (!boxes.has(scene)) boxes.set(scene, measure(scene));
      const copy = new ModelCopy(scene);
      this.hideNodes(copy.root);
      const meshes = meshesOf(copy.root);
      // The whole model is culled as one, since a pose can take a mesh out of its bounds.
      for (const mesh of meshes) mesh.frustumCulled = false;
      this.loaded?.copy.dispose();
      this.loaded = {
        copy,
        clips: player && new player.NamedClips(copy.root, animations, this.reportClip.bind(this)),
        box: boxes.get(scene)!,
        isSkinned: meshes.some((mesh) => mesh instanceof SkinnedMesh),
      };
      this.root.add(copy.root);
      this.unplayedSeconds = 0;
      if (this.wanted && player) this.loaded.clips?.play(...this.wanted, true);
      else if (this.wanted) this.reportClip(this.wanted[0], []);
    } catch (error) {
      reportProblem(this.file, `cannot be shown: ${error instanceof Error ? error.message : String(error)}`);
    }
  }
}

function measure(scene: Object3D): Box3 {
  scene.updateMatrixWorld(true);
  const box = new Box3().setFromObject(scene, true);
  return box.isEmpty() ? box.expandByPoint(new Vector3()) : box;
}

/**
 * Draws a glTF file of the data folder, lit, outlined and shadowed as heroes are. List the file under `models` in the
 * feature's `shared.ts`. Nothing shows until it has loaded. Copies share the file, and each has its own pose.
 */
export function showModel(game: Game, file: string, options: ModelOptions): ShownModel {
  if (resolveDataPath(file) === undefined)
    throw new RangeError(`The model ${file} is outside the data folder. Give its path from there`);
  const { map = game.connection.island.id } = options;
  if (!mapIds(game.connection.data.world).includes(map))
    throw new RangeError(`The model ${file} is on the map "${map}", which world.json does not have`);
  return new PlacedModel(file, options, map, modelsOf(game));
}
