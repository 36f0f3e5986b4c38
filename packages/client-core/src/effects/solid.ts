import { BufferGeometry, Color, Float32BufferAttribute, MeshLambertMaterial, Vector4 } from 'three';
import { reversed, type Face, type Piece } from '../shapes/piece.ts';

/** For `Batch.add` with `solidMaterial`: a colour that no light affects, and how much of it to show. */
export function glowOf(colour: string, amount = 1): Vector4 {
  const { r, g, b } = new Color(colour);
  return new Vector4(r, g, b, amount);
}

/** For the solids of a `Batch`. It is lit and outlined like the heroes, whose own material cannot be instanced. */
export const solidMaterial = new MeshLambertMaterial({
  name: 'solid',
  vertexColors: true,
  flatShading: true,
});

solidMaterial.onBeforeCompile = (shader) => {
  shader.vertexShader = `attribute vec3 swell; attribute vec4 look; varying vec4 vGlow; varying float vInk;
    ${shader.vertexShader}`.replace(
    '#include <begin_vertex>',
    /* glsl */ `$&
    vGlow = look;
    vInk = step(0.5, length(swell));
    // One art pixel from above, and a pen line from close by.
    transformed += swell * (isOrthographic ? 0.034 : 0.016);`,
  );
  shader.fragmentShader = `varying vec4 vGlow; varying float vInk;
    ${shader.fragmentShader}`.replace(
    '#include <opaque_fragment>',
    /* glsl */ `
    outgoingLight = mix(outgoingLight * 0.8 + diffuseColor.rgb * 0.26, vGlow.rgb, vGlow.a);
    if (vInk > 0.5) outgoingLight = vec3(0.014, 0.009, 0.016) + diffuseColor.rgb * 0.03;
    $&`,
  );
};

/** Merges pieces painted with '#rrggbb' into one geometry. An outline is the piece inside out, swollen by the shader. */
export function bakeSolid(pieces: readonly Piece[]): BufferGeometry {
  const lists = { position: [] as number[], color: [] as number[], swell: [] as number[] };
  for (const { points, faces, finish } of pieces) {
    const smooth = new BufferGeometry()
      .setFromPoints([...points])
      .setIndex(faces.flatMap(({ corners }) => corners));
    smooth.computeVertexNormals();
    const normals = smooth.getAttribute('normal');

    const addFace = ({ corners, paint }: Face, swell: number) => {
      const colour = new Color(paint);
      for (const corner of corners) {
        lists.position.push(...points[corner]!);
        lists.color.push(...colour);
        lists.swell.push(
          normals.getX(corner) * swell,
          normals.getY(corner) * swell,
          normals.getZ(corner) * swell,
        );
      }
    };
    for (const face of faces) addFace(face, 0);
    if (finish.outlined) for (const face of faces) addFace(reversed(face), 1);
  }
  const geometry = new BufferGeometry();
  for (const [name, list] of Object.entries(lists))
    geometry.setAttribute(name, new Float32BufferAttribute(list, 3));
  return geometry;
}
