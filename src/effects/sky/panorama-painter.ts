import { cached } from '../../gl/cache.js';
import type { Uniforms } from '../../gl/draw.js';
import { Texture } from '../../gl/texture.js';
import type { Frame } from '../../render/frame.js';
import type { FrameShader } from '../../render/shader.js';
import type { Panorama, SkyPixels } from '../../scene/environment.js';
import { imageShader } from './image-shader.js';
import type { Painter } from './sky.js';

/** With up to this many texels across a pixel, one bilinear sample still sees them all. Four see twice as many. */
const TEXELS_IN_A_SAMPLE = 2;

const mipped = new WeakSet<Texture>();

const textureFor = cached(async (gpu, painter: PanoramaPainter) => {
  const { gl } = gpu;
  const { layout } = painter.panorama;
  const cube = layout.kind === 'cube';
  const limit = cube ? Math.min(gpu.maxSize, gl.getParameter(gl.MAX_CUBE_MAP_TEXTURE_SIZE)) : gpu.maxSize;
  const images = await painter.pixels(limit);
  const [{ width, height }] = images;
  const texture = new Texture(gpu, width, height, { format: 0, texelBytes: painter.hdr ? 8 : 4, levels: 0, cube });
  if (!cube && layout.coverage[2] === 1) gl.texParameteri(texture.target, gl.TEXTURE_WRAP_S, gl.REPEAT);
  // Each in one piece. Strips would make shorter tasks, but they are copied once more and the picture comes later.
  images.forEach((image, face) => {
    const target = cube ? gl.TEXTURE_CUBE_MAP_POSITIVE_X + face : gl.TEXTURE_2D;
    if ('pixels' in image) {
      gl.texImage2D(target, 0, gl.RGBA16F, width, height, 0, gl.RGBA, gl.HALF_FLOAT, image.pixels);
    } else {
      gl.texImage2D(target, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, image);
      image.close();
    }
  });
  return texture;
});

/** Paints a panorama at its own sharpness. */
export abstract class PanoramaPainter implements Painter {
  readonly hdr: boolean;

  constructor(readonly panorama: Panorama) {
    this.hdr = !(panorama.images[0] instanceof Blob);
  }

  /** One image or six faces, with no edge over `maxSize`. The caller closes any bitmaps. */
  abstract pixels(maxSize: number): Promise<SkyPixels[]>;

  paint({ gpu, camera, height }: Frame, uniforms: Uniforms): FrameShader | undefined {
    const texture = textureFor(gpu, this);
    if (textureFor.failed(gpu, this)) return;
    const { layout, width } = this.panorama;
    const cube = layout.kind === 'cube';
    const [left, top, across, down] = cube ? [0, 0, 1, 1] : layout.coverage;
    const texelsPerRadian = cube ? layout.faceSize / 2 : (texture?.width ?? width) / across / (2 * Math.PI);
    const radiansPerPixel = (camera.orthographic ? 1 : camera.heightAt(1)) / height;
    const samplesAcross = (texelsPerRadian * radiansPerPixel) / TEXELS_IN_A_SAMPLE;
    const minified = !!uniforms.groundEye || samplesAcross > (cube ? 1 : 2);
    // Mips of a large image are slow to make, and most views never need them. They need a format that can be drawn to.
    if (texture && minified && !mipped.has(texture) && (!this.hdr || gpu.drawsHalves)) {
      mipped.add(texture);
      texture.makeMips();
      gpu.gl.texParameteri(texture.target, gpu.gl.TEXTURE_MIN_FILTER, gpu.gl.LINEAR_MIPMAP_LINEAR);
    }
    uniforms.image = texture;
    uniforms.coverage = [left + across / 2, top, 1 / across, 1 / down];
    uniforms.texelsPerRadian = texelsPerRadian;
    // Also while the image is on its way, so that the two are made side by side.
    return imageShader(
      {
        [layout.kind.toUpperCase()]: true,
        [this.hdr ? 'HDR' : 'BYTES']: true,
        PARTIAL: across * down < 1,
        MIPS: minified,
        FOUR_SAMPLES: !minified && samplesAcross > 1,
        FULL_INTENSITY: !this.hdr && uniforms.intensity === 1,
      },
      uniforms,
    );
  }
}
