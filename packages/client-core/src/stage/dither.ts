/** GLSL for fading by leaving pixels out. That needs no sorting, and shows no limb through another as blending would. */
export const DITHER = /* glsl */ `
  bool isFadedOut(float opacity) {
    vec4 cells = floor(vec4(gl_FragCoord.xy, gl_FragCoord.xy * 0.5));
    return opacity < dot(fract(cells.xz * 0.5 + cells.yw * cells.yw * 0.75), vec2(1.0, 0.25)) + 0.03;
  }
`;
