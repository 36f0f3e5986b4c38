import { BufferGeometry, Float32BufferAttribute, Mesh, type ShaderMaterial } from 'three';

/** A mesh that covers the whole viewport, if its vertex shader leaves `position` as it is. */
export function coveringTriangle(material: ShaderMaterial): Mesh<BufferGeometry, ShaderMaterial> {
  const corners = new Float32BufferAttribute([-1, -1, 0, 3, -1, 0, -1, 3, 0], 3);
  const mesh = new Mesh(new BufferGeometry().setAttribute('position', corners), material);
  mesh.frustumCulled = false;
  return mesh;
}
