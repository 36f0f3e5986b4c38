import {
  type Camera,
  Color,
  NoBlending,
  type Scene,
  ShaderMaterial,
  SRGBColorSpace,
  Vector2,
  Vector4,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { coveringTriangle } from '../stage/covering-triangle.ts';

const vertexShader = /* glsl */ `
  varying vec2 vUv;
  void main() {
    vUv = position.xy * 0.5 + 0.5;
    gl_Position = vec4(position, 1.0);
  }`;

// Edge pixels are premultiplied in linear light, and the canvas wants them premultiplied after encoding.
const fragmentShader = /* glsl */ `
  uniform sampler2D portrait;
  varying vec2 vUv;
  void main() {
    vec4 texel = texture2D(portrait, vUv);
    gl_FragColor = vec4(texel.rgb / max(texel.a, 0.001), texel.a);
    #include <tonemapping_fragment>
    #include <colorspace_fragment>
    gl_FragColor.rgb *= gl_FragColor.a;
  }`;

/** Returns a function that puts back everything the pass changes. */
function rememberState(renderer: WebGLRenderer): () => void {
  const target = renderer.getRenderTarget();
  const viewport = renderer.getViewport(new Vector4());
  const scissorTest = renderer.getScissorTest();
  const clearColour = renderer.getClearColor(new Color());
  const clearAlpha = renderer.getClearAlpha();
  const { autoClear } = renderer;
  return () => {
    renderer.autoClear = autoClear;
    renderer.setViewport(viewport);
    renderer.setScissorTest(scissorTest);
    renderer.setRenderTarget(target);
    renderer.setClearColor(clearColour, clearAlpha);
  };
}

/**
 * Draws small scenes into 2D canvases with the game's one renderer. Each goes to a render target, then to a
 * corner of the game's canvas, and is copied from there, so call `draw` before the world is drawn over it.
 */
export function createPortraitPass(renderer: WebGLRenderer) {
  const target = new WebGLRenderTarget(1, 1, { samples: 4, colorSpace: SRGBColorSpace });
  const copy = coveringTriangle(
    new ShaderMaterial({
      uniforms: { portrait: { value: target.texture } },
      vertexShader,
      fragmentShader,
      blending: NoBlending,
      depthTest: false,
      depthWrite: false,
    }),
  );
  const available = new Vector2();

  return {
    /** Sizes `canvas` to the pixels asked for, or as many as the game's canvas has. False if the context is lost. */
    draw(scene: Scene, camera: Camera, canvas: HTMLCanvasElement, wantedWidth: number, wantedHeight: number) {
      if (renderer.getContext().isContextLost()) return false;
      renderer.getDrawingBufferSize(available);
      const scale = Math.min(1, available.x / wantedWidth, available.y / wantedHeight);
      const width = Math.max(1, Math.round(wantedWidth * scale));
      const height = Math.max(1, Math.round(wantedHeight * scale));
      target.setSize(width, height);

      const restoreState = rememberState(renderer);
      renderer.autoClear = false;
      renderer.setScissorTest(false);
      renderer.setRenderTarget(target);
      renderer.setClearColor(0x000000, 0);
      renderer.clear();
      renderer.render(scene, camera);

      renderer.setRenderTarget(null);
      renderer.setViewport(0, 0, width / renderer.getPixelRatio(), height / renderer.getPixelRatio());
      renderer.render(copy, camera);
      restoreState();

      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      const context = canvas.getContext('2d')!;
      context.clearRect(0, 0, width, height);
      context.drawImage(renderer.domElement, 0, available.y - height, width, height, 0, 0, width, height);
      return true;
    },
    dispose() {
      target.dispose();
      copy.geometry.dispose();
      copy.material.dispose();
    },
  };
}
