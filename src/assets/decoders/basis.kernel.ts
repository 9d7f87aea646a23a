import createBasis, { type Basis, type Ktx2File } from 'three/examples/jsm/libs/basis/basis_transcoder.js';
import wasm from 'three/examples/jsm/libs/basis/basis_transcoder.wasm';
import type { TextureLevels } from '../../scene/material.js';
import { failure } from '../../scene/problems.js';
import { batchJob, fromBase64, type Batch, type BatchJob } from './batch.js';

export interface BasisTask {
  image: Blob;
  /** The device's WebGL extensions for compressed textures. */
  extensions: string[];
}

/** Basis's number for a format, then WebGL's for its linear and its sRGB form. */
type Format = [basis: number, linear: number, srgb: number];

interface Family {
  extensions: string[];
  opaque: Format;
  /** Absent where `opaque` holds alpha too. */
  alpha?: Format;
  /** Every mip level must be whole blocks, or smaller than one. */
  wholeBlocks?: boolean;
}

const ASTC: Family = { extensions: ['WEBGL_compressed_texture_astc'], opaque: [10, 0x93b0, 0x93d0] };
const BC7: Family = { extensions: ['EXT_texture_compression_bptc'], opaque: [6, 0x8e8c, 0x8e8d], wholeBlocks: true };
const ETC2: Family = {
  extensions: ['WEBGL_compressed_texture_etc'],
  opaque: [0, 0x9274, 0x9275],
  alpha: [1, 0x9278, 0x9279],
};
const S3TC: Family = {
  extensions: ['WEBGL_compressed_texture_s3tc', 'WEBGL_compressed_texture_s3tc_srgb'],
  opaque: [2, 0x83f0, 0x8c4c],
  alpha: [3, 0x83f3, 0x8c4f],
  wholeBlocks: true,
};
const RGBA8 = 13;

const MAX_PIXELS_ACROSS = 16384;
/** Some encoders end the mip chain at a level of a few blocks, which is as good as a whole one. */
const SMALL_LEVEL_PIXELS = 8;

/** UASTC is a subset of ASTC and ETC1S one of ETC2, so each goes there first, and loses nothing. */
function chooseFamily(file: Ktx2File, extensions: string[]): Family | undefined {
  const sides = [file.getWidth(), file.getHeight()];
  const levelsAreWhole = sides.every((side) => !(side & (side - 1)));
  // A GPU makes missing mip levels only from plain pixels, and without them a distant texture shimmers.
  const lastLevelAcross = Math.max(...sides) >> (file.getLevels() - 1);
  if (lastLevelAcross > SMALL_LEVEL_PIXELS || sides.some((side) => side % 4)) return;
  return (file.isUASTC() ? [ASTC, BC7, ETC2, S3TC] : [ETC2, BC7, ASTC, S3TC]).find(
    (family) => family.extensions.every((name) => extensions.includes(name)) && (levelsAreWhole || !family.wholeBlocks),
  );
}

async function transcode(basis: Basis, task: BasisTask, { breathe }: Batch): Promise<TextureLevels> {
  const file = new basis.KTX2File(new Uint8Array(await task.image.arrayBuffer()));
  try {
    if (!file.isValid()) throw failure('format', 'The KTX2 image is damaged, or is neither ETC1S nor UASTC.');
    const [width, height] = [file.getWidth(), file.getHeight()];
    if (Math.max(width, height) > MAX_PIXELS_ACROSS) {
      throw failure('limit', `The KTX2 image is over the limit of ${MAX_PIXELS_ACROSS} pixels across.`);
    }
    if (!height || !file.getLevels() || !file.startTranscoding()) throw new Error('its tables cannot be read');
    const family = chooseFamily(file, task.extensions);
    const [format, linear, srgb] = (file.getHasAlpha() && family?.alpha) || family?.opaque || [RGBA8, 0, 0];
    const levels = [];
    for (let level = 0; level < file.getLevels(); level++) {
      const bytes = new Uint8Array(file.getImageTranscodedSizeInBytes(level, 0, 0, format));
      // The first layer and face, with no flags and the usual channels.
      if (!file.transcodeImage(bytes, level, 0, 0, format, 0, -1, -1)) throw new Error(`level ${level} cannot be read`);
      levels.push(bytes);
      await breathe();
    }
    return { width, height, levels, compression: family && { linear, srgb, extensions: family.extensions } };
  } finally {
    file.close();
    file.delete();
  }
}

async function start(): Promise<Basis> {
  const basis = await createBasis({ wasmBinary: fromBase64(wasm), printErr() {} });
  basis.initializeBasis();
  return basis;
}

export default (): BatchJob<BasisTask, TextureLevels> => batchJob('KTX2', start, transcode);
