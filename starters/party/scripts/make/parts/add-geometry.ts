import type { Document, GLTF, Primitive } from '@gltf-transform/core';
import type { BufferGeometry } from 'three';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';

/** Stores numbers in the document's buffer. */
export function addNumbers(
  document: Document,
  type: GLTF.AccessorType,
  array: Float32Array<ArrayBuffer> | Uint16Array<ArrayBuffer>,
) {
  const [buffer = document.createBuffer()] = document.getRoot().listBuffers();
  return document.createAccessor('', buffer).setType(type).setArray(array);
}

/** Stores a shape of three.js as a glTF primitive with no material. */
export function addGeometry(document: Document, shape: BufferGeometry): Primitive {
  const geometry = mergeVertices(shape.deleteAttribute('uv'));
  const vectors = (name: string) =>
    addNumbers(document, 'VEC3', new Float32Array(geometry.getAttribute(name).array));
  return document
    .createPrimitive()
    .setAttribute('POSITION', vectors('position'))
    .setAttribute('NORMAL', vectors('normal'))
    .setIndices(addNumbers(document, 'SCALAR', new Uint16Array(geometry.index?.array ?? [])));
}
