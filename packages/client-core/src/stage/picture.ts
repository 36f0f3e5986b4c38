import type { CameraView, Viewport } from '@tidewake/camera-core';
import {
  DepthTexture,
  NearestFilter,
  OrthographicCamera,
  SRGBColorSpace,
  ShaderMaterial,
  Vector2,
  WebGLRenderTarget,
  type WebGLRenderer,
} from 'three';
import { coveringTriangle } from './covering-triangle.ts';
import { isSoftware } from './device.ts';
import { FOLLOW_DEPTH } from './view-camera.ts';

/** In the follow view, a pixel is inked where the one beside it shows something this much lower. */
const OUTLINE_DROP = 0.42;

const COLOURS = { colorSpace: SRGBColorSpace, minFilter: NearestFilter, magFilter: NearestFilter };

const vertexShader = /* glsl */ `
  void main() { gl_Position = vec4(position, 1.0); }`;

const fragmentShader = /* glsl */ `
  uniform sampler2D colours;
  uniform highp sampler2D depths;
  uniform vec2 corner;
  uniform float scale;

  void main() {
    ivec2 pixel = ivec2((gl_FragCoord.xy - corner) / scale);
    vec3 colour = texelFetch(colours, pixel, 0).rgb;
    #ifdef OUTLINE_DROP
      vec2 texel = 1.0 / vec2(textureSize(depths, 0));
      vec2 uv = (vec2(pixel) + 0.5) * texel;
      float beside = max(
        max(texture2D(depths, uv + vec2(texel.x, 0.0)).r, texture2D(depths, uv - vec2(texel.x, 0.0)).r),
        max(texture2D(depths, uv + vec2(0.0, texel.y)).r, texture2D(depths, uv - vec2(0.0, texel.y)).r));
      if (beside - texture2D(depths, uv).r > OUTLINE_DROP) colour *= vec3(0.26, 0.3, 0.4);
    #endif
    gl_FragColor = vec4(colour, 1.0);
    #include <colorspace_fragment>
  }`;

/**
 * The image that the world is drawn into, and its way to the canvas. The perspective views use one too:
 * three compiles every shader again for drawing straight to the canvas, which would stall a change of camera.
 */
export class Picture {
  readonly #pixelArt = createSheet(
    new WebGLRenderTarget(1, 1, { ...COLOURS, depthTexture: new DepthTexture(1, 1) }),
    { OUTLINE_DROP: OUTLINE_DROP / FOLLOW_DEPTH },
  );
  readonly #smooth: ReturnType<typeof createSheet>;
  readonly #camera = new OrthographicCamera();
  #current = this.#pixelArt;

  constructor(private readonly renderer: WebGLRenderer) {
    // On a dense screen the steps are too small to see. Without a GPU, smoothing them halves the frame rate.
    const samples = devicePixelRatio >= 2 || isSoftware(renderer) ? 0 : 4;
    this.#smooth = createSheet(
      new WebGLRenderTarget(1, 1, { ...COLOURS, samples, resolveDepthBuffer: false }),
    );
  }

  /** Sizes the image for this view and returns it, to be drawn into. */
  prepare(view: CameraView, viewport: Viewport): WebGLRenderTarget {
    const isArt = view.kind === 'orthographic';
    this.#current = isArt ? this.#pixelArt : this.#smooth;
    const { target, uniforms } = this.#current;
    const { width, height } = isArt ? view.art : viewport;
    target.setSize(width, height);
    if (isArt) {
      uniforms.scale.value = view.scale;
      uniforms.corner.value.set(view.art.left, viewport.height - view.art.top - height * view.scale);
    }
    return target;
  }

  /** Covers the canvas with the image. `renderer.info` goes on counting the world's draw calls. */
  present(): void {
    const { renderer } = this;
    const { autoReset } = renderer.info;
    renderer.info.autoReset = false;
    renderer.setRenderTarget(null);
    renderer.render(this.#current.mesh, this.#camera);
    renderer.info.autoReset = autoReset;
  }
}

function createSheet(target: WebGLRenderTarget, defines: Record<string, number> = {}) {
  const uniforms = {
    colours: { value: target.texture },
    depths: { value: target.depthTexture },
    corner: { value: new Vector2() },
    scale: { value: 1 },
  };
  const mesh = coveringTriangle(
    new ShaderMaterial({ uniforms, defines, vertexShader, fragmentShader, depthTest: false }),
  );
  return { target, uniforms, mesh };
}
