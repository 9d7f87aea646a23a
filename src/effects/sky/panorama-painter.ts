import { cached } from '../../gl/cache.js';
import type { Uniforms } from '../../gl/draw.js';
import { mipLevels, Texture } from '../../gl/texture.js';
import type { Frame } from '../../render/frame.js';
import type { FrameShader } from '../../render/shader.js';
import type { Panorama, SkyPixels } from '../../scene/environment.js';
import { imageShader } from './image-shader.js';
import type { Painter } from './sky.js';

/** Up to this many texels in a pixel, a bilinear sample still sees them all. */
const MOST_TEXELS_UNFILTERED = 2;
const mipped = new WeakSet<Texture>();

const textureFor = cached(async (gpu, painter: PanoramaPainter) => {
  const { gl } = gpu;
  const { layout } = painter.panorama;
  const cube = layout.kind === 'cube';
  const limit = cube ? Math.min(gpu.maxSize, gl.getParameter(gl.MAX_CUBE_MAP_TEXTURE_SIZE)) : gpu.maxSize;
  const images = await painter.pixels(limit);
  const [{ width, height }] = images;
  const { hdr } = painter;
  // Making mips needs a format that can be drawn to.
  const drawable = !hdr || gpu.drawsHalves;
  const texture = new Texture(gpu, width, height, {
    format: hdr ? gl.RGBA16F : gl.RGBA8,
    texelBytes: hdr ? 8 : 4,
    levels: drawable ? mipLevels(width, height) : 1,
    cube,
  });
  if (!drawable) mipped.add(texture);
  gl.texParameteri(texture.target, gl.TEXTURE_MAX_LEVEL, 0);
  if (!cube && layout.coverage[2] === 1) gl.texParameteri(texture.target, gl.TEXTURE_WRAP_S, gl.REPEAT);
  images.forEach((image, face) => {
    const target = cube ? gl.TEXTURE_CUBE_MAP_POSITIVE_X + face : gl.TEXTURE_2D;
    const [type, data] = 'pixels' in image ? [gl.HALF_FLOAT, image.pixels] : [gl.UNSIGNED_BYTE, image];
    gl.texSubImage2D(target, 0, 0, 0, width, height, gl.RGBA, type, data as Uint16Array);
    if ('close' in image) image.close();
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
    const minified = !!uniforms.groundEye || texelsPerRadian * radiansPerPixel > MOST_TEXELS_UNFILTERED;
    // Mips of a large image are slow to make, and most views never need them.
    if (texture && minified && !mipped.has(texture)) {
      mipped.add(texture);
      texture.bind();
      gpu.gl.texParameteri(texture.target, gpu.gl.TEXTURE_MAX_LEVEL, 1000);
      texture.makeMips();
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
        MIPS: !cube && minified,
        FULL_INTENSITY: !this.hdr && uniforms.intensity === 1,
      },
      uniforms,
    );
  }
}
