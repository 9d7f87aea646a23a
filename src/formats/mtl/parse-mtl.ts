import { MAX_PARTS } from '../../scene/limits.js';
import { CLAMP_TO_EDGE, createMaterial, type MapSlot, type Material, type TextureMap } from '../../scene/material.js';
import { clamp, srgbToLinear, type Vec3 } from '../../scene/math.js';
import { checkLimit } from '../limit.js';

export interface MapReference extends Omit<TextureMap, 'image'> {
  slot: MapSlot;
  file: string;
}

/** A material as it is drawn without its textures, and the textures. */
export interface MtlMaterial {
  material: Material;
  maps: MapReference[];
  /** `Kd` is absent or black, which stands for white under a texture. */
  colorless: boolean;
  /** `Tr 1` without `d`: invisible by the letter, but exporters write it for opaque. */
  ambiguousOpacity: boolean;
}

/** No real value is larger, and a shader's product of two such would be infinite. */
const LARGEST_NUMBER = 1e18;

const SLOTS: Record<string, MapSlot> = {
  map_kd: 'color',
  map_ks: 'specular',
  map_ke: 'emissive',
  map_d: 'alpha',
  map_bump: 'bump',
  bump: 'bump',
  norm: 'normal',
  map_kn: 'normal',
  map_pr: 'roughness',
  map_pm: 'metallic',
  map_ps: 'sheenColor',
};

/** An option with its values: up to three numbers, or one word. */
const OPTION =
  /(?:^|\s)-(?:([sot]|mm|bm|boost|texres)((?:\s+[-+]?[.,]?\d[\d.,]*(?:e[-+]?\d+)?(?!\S)){1,3})|(blend[uv]|cc|clamp|imfchan|type|colorspace)\s+(\S+))/gi;

const numbersIn = (text = ''): number[] =>
  (text.match(/[-+]?(\d+[.,]?\d*|\.\d+)(e[-+]?\d+)?/gi) ?? [])
    .map((word) => Number(word.replace(',', '.')))
    .filter((number) => Math.abs(number) < LARGEST_NUMBER);

function readMap(slot: MapSlot, statement: string, material: Material): MapReference {
  const options: Record<string, string> = {};
  const name = statement.replace(OPTION, (_all, numeric, numbers, keyword, word) => {
    options[(numeric ?? keyword).toLowerCase()] = numbers ?? word;
    return '';
  });
  const map: MapReference = { slot, file: name.trim().replace(/^"(.*)"$/, '$1') };
  const [scaleU = 1, scaleV = 1] = numbersIn(options.s);
  const [offsetU = 0, offsetV = 0] = numbersIn(options.o);
  // The options give v' = scale · v + offset with v running up, and our v runs down.
  if (options.s || options.o) map.transform = [scaleU, 0, 0, scaleV, offsetU, 1 - scaleV - offsetV];
  if (/on/i.test(options.clamp)) map.wrapS = map.wrapT = CLAMP_TO_EDGE;
  if (options.bm && (slot === 'bump' || slot === 'normal')) material.normalScale = numbersIn(options.bm)[0];
  return map;
}

function interpret(name: string, statements: Map<string, string>): MtlMaterial {
  const number = (keyword: string): number | undefined => numbersIn(statements.get(keyword))[0];
  const fraction = (keyword: string) => number(keyword) && clamp(number(keyword)!, 0, 1);
  const color = (keyword: string, most = 1): Vec3 | undefined => {
    const [red, green = red, blue = green] = numbersIn(statements.get(keyword)?.replace(/^spectral.*/i, ''));
    if (red === undefined) return;
    // Some exporters write reflectances from 0 to 255.
    const scale = most === 1 && Math.max(red, green, blue) > 2 ? 255 : 1;
    return [red, green, blue].map((value) => {
      // Emission above 1 is a strength, which no curve applies to.
      const channel = clamp(value / scale, 0, most);
      return channel > 1 ? channel : srgbToLinear(channel);
    }) as Vec3;
  };
  const isPbr = [...statements.keys()].some((keyword) => /^(map_)?(p[rmsc]|pcr|aniso)$/.test(keyword));
  const material = createMaterial({ name, shading: isPbr ? 'pbr' : 'phong' });
  const diffuse = color('kd');
  const shininess = number('ns');
  const ambiguousOpacity = number('d') === undefined && fraction('tr') === 1;
  material.color = diffuse ?? material.color;
  material.emissive = color('ke', Infinity) ?? material.emissive;
  material.opacity = fraction('d') ?? (ambiguousOpacity ? 1 : 1 - (fraction('tr') ?? 0));
  if (material.opacity < 1) material.alphaMode = 'blend';
  if (shininess !== undefined) {
    material.shininess = clamp(shininess, 1, 1000);
    // Blinn-Phong's exponent is 2 / α² − 2 (Walter et al., 2007), and α is the square of the roughness.
    material.roughness = (2 / (material.shininess + 2)) ** 0.25;
  }
  if (isPbr) {
    material.roughness = fraction('pr') ?? material.roughness;
    material.metallic = fraction('pm') ?? 0;
    if (number('ni')! > 1) material.ior = number('ni');
    if (number('ps')) Object.assign(material, { sheenColor: color('ps'), sheenRoughness: 0.5 });
    if (number('pc')) Object.assign(material, { clearcoat: fraction('pc'), clearcoatRoughness: fraction('pcr') ?? 0 });
    if (number('aniso')) {
      material.anisotropy = fraction('aniso');
      material.anisotropyRotation = (number('anisor') ?? 0) * 2 * Math.PI;
    }
  } else material.specular = color('ks') ?? material.specular;

  const maps = Object.keys(SLOTS)
    .filter((keyword) => statements.get(keyword))
    .map((keyword) => readMap(SLOTS[keyword], statements.get(keyword)!, material))
    .filter(({ file }) => file);
  return { material, maps, colorless: !diffuse?.some(Boolean), ambiguousOpacity };
}

/** Reads a material library. `Ka`, `Tf` and `illum` are ignored: exporters set them on plain opaque surfaces. */
export function parseMtl(text: string): MtlMaterial[] {
  const found: [string, Map<string, string>][] = [];
  for (const line of text.replace(/\\(\r\n?|\n)(?!\s*newmtl)/g, ' ').split(/[\r\n]+/)) {
    // A name may hold a # ("Material #25"), so only one between blanks starts a comment.
    const [, word, rest] = /^\s*(\S*)([^]*)/.exec(line.replace(/\s#(\s[^]*|$)/, ''))!;
    const keyword = word.toLowerCase();
    if (keyword === 'newmtl') checkLimit(found.push([rest.trim(), new Map()]), MAX_PARTS, 'materials');
    else found.at(-1)?.[1].set(keyword, rest.trim());
  }
  return found.map(([name, statements]) => interpret(name, statements));
}

/** Adds a texture that has loaded. It multiplies a factor, which must not be 0 only because the file left it out. */
export function applyMap({ material, colorless }: MtlMaterial, slot: MapSlot, map: TextureMap): void {
  const white: Vec3 = [1, 1, 1];
  material.maps[slot] = map;
  if (slot === 'color' && colorless) material.color = white;
  if (slot === 'emissive' && !material.emissive.some(Boolean)) material.emissive = white;
  if (slot === 'specular' && !material.specular.some(Boolean)) material.specular = white;
  if (slot === 'alpha') Object.assign(material, { alphaMode: 'blend', opacity: material.opacity || 1 });
  if (slot === 'roughness' || slot === 'metallic') material[slot] = 1;
  if (slot === 'sheenColor') Object.assign(material, { sheenColor: white, sheenRoughness: 0.5 });
}
