import { Document, NodeIO } from '@gltf-transform/core';
import { PNG } from 'pngjs';

/** A heightmap of a bumpy, round island, for the default heights of black and white. */
export function bumpyHeightmap(bitDepth: 8 | 16, colour: 'grey' | 'RGB'): Buffer {
  const side = 150;
  const white = 2 ** bitDepth - 1;
  const rgba = new (bitDepth === 16 ? Uint16Array : Uint8Array)(side * side * 4).fill(white);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const [u, v] = [(pixel % side) / side - 0.5, Math.floor(pixel / side) / side - 0.5];
    const dome = 0.28 + 0.3 * Math.cos(Math.min(Math.PI, 6 * Math.hypot(u, v)));
    const grey = Math.max(0, dome + 0.025 * Math.sin(u * 45) * Math.cos(v * 35));
    rgba.fill(Math.round(grey * white), pixel * 4, pixel * 4 + 3);
  }
  const image = Object.assign(new PNG({ width: side, height: side }), { data: Buffer.from(rgba.buffer) });
  return PNG.sync.write(image, { bitDepth, colorType: colour === 'grey' ? 0 : 2 });
}

/** A `.glb` of a level, pure red square 2 u across. */
export function redSquare(): Promise<Uint8Array> {
  const document = new Document();
  const corners = [-1, 0, -1, -1, 0, 1, 1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0, -1];
  const positions = document
    .createAccessor('', document.createBuffer())
    .setType('VEC3')
    .setArray(new Float32Array(corners));
  const red = document.createMaterial().setBaseColorFactor([1, 0, 0, 1]).setMetallicFactor(0);
  const mesh = document
    .createMesh()
    .addPrimitive(document.createPrimitive().setAttribute('POSITION', positions).setMaterial(red));
  document.getRoot().setDefaultScene(document.createScene().addChild(document.createNode().setMesh(mesh)));
  return new NodeIO().writeBinary(document);
}
