import type { Node, Scene, vec3 } from '@gltf-transform/core';
import type { Light } from '@gltf-transform/extensions';

const BLENDER = /Blender I\/O v(\d+)\.(\d+)/;
/** Blender's exporter makes this many lumens of a watt. */
const LUMENS_PER_WATT = 683;
/** Candela this few come from under 4 W in Blender. A file with no brighter light is in a renderer's own units. */
const FEWEST_CANDELA = 200;
/** A light that points down by less than this is level, but for rounding. */
const LEAST_DIP = 0.001;

/** A point or spot light, in the scene's own space. */
export interface SceneLight {
  /** Linear. */
  colour: vec3;
  /** The light that it gives one unit away, in the units of a sun's strength in Blender or in three.js. */
  strength: number;
  range: number | null;
  /** The angles are in radians from the beam's middle. */
  spot: { direction: vec3; inner: number; outer: number } | undefined;
}

/** A directional light, in the scene's own space. */
export interface SceneSun extends Pick<SceneLight, 'colour' | 'strength'> {
  /** The way that its light travels. */
  direction: vec3;
}

/** An object of a scene that may be a marker: it has a custom property `type`, or is a light. */
export interface MarkedNode {
  name: string;
  at: vec3;
  /** Of its +X axis. Undefined if that points straight up or down. */
  yawDegrees: number | undefined;
  properties: Record<string, unknown>;
  light: SceneLight | undefined;
  /** The index of the mover that it is part of. */
  mover: number | undefined;
  /** The place in the scene that a property means: an object's name, or three numbers in its program's own axes. */
  placeOf(value: unknown): vec3 | undefined;
}

/** @param generator the program that wrote the file, which decides the units of its lights */
export function readMarkers(
  scene: Scene,
  generator = '',
  carriers?: ReadonlyMap<Node, number>,
): MarkedNode[] {
  const nodes: Node[] = [];
  scene.traverse((node) => void (isLightHolder(node) || nodes.push(node)));
  const holders = nodes.map((node) => node.listChildren().find(isLightHolder) ?? node);
  const lights = holders.map(lightOf);
  const brightest = lights.reduce((most, light) => Math.max(most, light?.getIntensity() ?? 0), 0);
  const unit = strengthOfUnit(generator, brightest);

  function placeOf(value: unknown): vec3 | undefined {
    if (!Array.isArray(value))
      return nodes.find((node) => node.getName() === String(value).trim())?.getWorldTranslation();
    if (value.length !== 3 || !value.every(Number.isFinite)) return undefined;
    const [x, y, z] = value as vec3;
    return BLENDER.test(generator) ? [x, z, 0 - y] : [x, y, z];
  }

  return nodes.flatMap((node, index) => {
    const light = lights[index];
    // In Blender, both a light's object and its data take custom properties.
    const properties = { ...(light && customProperties(light)), ...customProperties(node) };
    if ('switch' in properties) properties.switch = switchOf(node) ?? properties.switch;
    if (!light && typeof properties.type !== 'string') return [];
    return {
      name: node.getName(),
      at: node.getWorldTranslation(),
      yawDegrees: yawOf(node),
      properties,
      placeOf,
      mover: carriers?.get(holders[index]!),
      light: light && readLight(light, holders[index]!, unit),
    };
  });
}

/** Whether an object is a marker or a lamp, or holds the light of one. */
export const isMarker = (node: Node): boolean =>
  typeof node.getExtras().type === 'string' || lightOf(node) !== undefined;

export const isLamp = (node: Node): boolean =>
  node.getExtras().type === 'lamp' || lightOf(node) !== undefined;

/** The custom property `switch` of an object or its mesh. A new property in Blender is a number, which makes a name too. */
export function switchOf(node: Node): unknown {
  const properties = Object.entries({ ...node.getMesh()?.getExtras(), ...node.getExtras() });
  const value = properties.findLast(([key]) => key.trim().toLowerCase() === 'switch')?.[1];
  return typeof value === 'number' || typeof value === 'string' ? String(value).trim() : value;
}

/** The strongest directional light that shines downward. Any other is there to fill in its shadows. */
export function readSun(scene: Scene, generator = ''): SceneSun | undefined {
  const suns: SceneSun[] = [];
  scene.traverse((node) => {
    const light = node.getExtension<Light>('KHR_lights_punctual');
    const direction = directionOf(node);
    if (light?.getType() !== 'directional' || !direction || direction[1] > -LEAST_DIP) return;
    const intensity = Math.max(0, light.getIntensity());
    const unit = writesWatts(generator) ? 1 : strengthOfUnit(generator, intensity);
    suns.push({ colour: light.getColor(), strength: intensity * unit, direction });
  });
  return suns.toSorted((a, b) => b.strength - a.strength)[0];
}

function lightOf(node: Node): Light | undefined {
  const light = node.getExtension<Light>('KHR_lights_punctual');
  return light && light.getType() !== 'directional' ? light : undefined;
}

/** Older versions of Blender put a light on a child of its object, only to turn it. */
const isLightHolder = (node: Node) =>
  lightOf(node) !== undefined && node.getName().endsWith('_Orientation') && node.getParentNode() !== null;

/** glTF asks for candela. Blender wrote watts before 3.4, and three.js and Godot write their own strengths. */
function strengthOfUnit(generator: string, brightest: number): number {
  if (writesWatts(generator)) return 1 / (4 * Math.PI);
  return BLENDER.test(generator) || brightest >= FEWEST_CANDELA ? 1 / LUMENS_PER_WATT : 1;
}

function writesWatts(generator: string): boolean {
  const blender = BLENDER.exec(generator);
  return blender !== null && 100 * Number(blender[1]) + Number(blender[2]) < 304;
}

/** The way that a light on this node shines. Undefined if the node is scaled to nothing. */
function directionOf(node: Node): vec3 | undefined {
  const ahead = node.getWorldMatrix().slice(8, 11);
  const length = Math.hypot(...ahead);
  return length > 0 ? (ahead.map((part) => -part / length) as vec3) : undefined;
}

function readLight(light: Light, holder: Node, unit: number): SceneLight {
  const direction = directionOf(holder);
  return {
    colour: light.getColor(),
    strength: Math.max(0, light.getIntensity()) * unit,
    range: light.getRange(),
    spot:
      light.getType() === 'spot' && direction
        ? { direction, inner: light.getInnerConeAngle(), outer: light.getOuterConeAngle() }
        : undefined,
  };
}

function yawOf(node: Node): number | undefined {
  const [x, y, z] = node.getWorldMatrix();
  if (Math.hypot(x, z) <= 0.001 * Math.abs(y)) return undefined;
  // Adding 0 turns −0 into 0.
  return Math.round((Math.atan2(0 - z, x) * 18_000) / Math.PI) / 100 + 0;
}

/**
 * A property that points to an object gives that object's name. Blender's add-ons keep their settings on objects too,
 * as groups of properties. Those are left out.
 */
function customProperties(owner: Node | Light): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(owner.getExtras()).flatMap(([key, value]) => {
      if (Object.getPrototypeOf(value ?? 0) !== Object.prototype) return [[key, value]];
      const { type, name } = value as Record<string, unknown>;
      return type === 'Object' ? [[key, name]] : [];
    }),
  );
}
