import type { Uniforms } from '../../gl/draw.js';
import { setEnvironment } from '../../render/environment-light.js';
import type { Frame } from '../../render/frame.js';
import type { FrameShader } from '../../render/shader.js';
import { imageShader } from './image-shader.js';
import type { Painter, SkySource } from './sky.js';

/** Paints a sky as a surface of some roughness would mirror it. Its light holds those blurs already. */
export const blurPainter = (source: SkySource, roughness: number, toneMapped: boolean): Painter => ({
  paint({ gpu }: Frame, uniforms: Uniforms): FrameShader {
    const light = source.light!;
    setEnvironment(gpu, uniforms, light);
    const level = (uniforms.roughestLevel as number) * roughness * (2 - roughness);
    uniforms.level = level;
    uniforms.texelAngle = 2 ** (level + 1) / light.size;
    return imageShader({ HDR: toneMapped }, uniforms);
  },
});
