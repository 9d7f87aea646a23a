import { onDemand } from '../../gl/cache.js';
import { defineAll } from '../../gl/program.js';
import type { Geometry } from '../../scene/geometry.js';
import type { Material } from '../../scene/material.js';
import { FrameShader } from '../shader.js';
import studio from '../shaders/studio.glsl';
import fragmentMain from './mesh.frag.glsl';
import vertexMain from './mesh.vert.glsl';
import surface from './surface.glsl';
import varyings from './varyings.glsl';

export const detailModule = onDemand(() => import('./detail/index.js'));
export const phongModule = onDemand(() => import('./phong.js'));
export const lightsModule = onDemand(() => import('./detail/lighting.js'));
export const deformModule = onDemand(() => import('./deform.js'));
export const layersModule = onDemand(() => import('./layers.js'));
export const quadsModule = onDemand(() => import('./quads.js'));

export interface MeshShaderTerms {
  geometry: Geometry;
  material: Material;
  /** From the surface, and from whatever else moves the vertices. */
  defines: string;
  lightingDefines: string;
  /** Goes before the vertex shader's `main`. */
  vertexGlsl: string;
  layersGlsl?: string;
}

const shaders = new Map<string, FrameShader>();

/** Holds only the features that this mesh uses. Meshes that use the same ones get the same object. */
export function meshShader(terms: MeshShaderTerms): FrameShader {
  const { geometry, material, layersGlsl = '', vertexGlsl } = terms;
  const { shader: page } = material;
  const mode = geometry.standsFor ?? geometry.mode;
  const { normal, tangent, color } = geometry.attributes;
  const shading = mode === 'triangles' || normal ? material.shading : 'unlit';
  const lit = shading === 'pbr' || shading === 'phong';
  const needsNormals = (shading !== 'unlit' || !!page) && !!normal;
  const anisotropic = terms.defines.includes('ANISOTROPY');
  const defines =
    terms.defines +
    (page?.defines ?? '') +
    (lit ? terms.lightingDefines : '') +
    defineAll({
      [mode.toUpperCase()]: true,
      [shading === 'normals' ? 'SHOW_NORMALS' : shading.toUpperCase()]: true,
      ADDITIVE: material.additive,
      QUADS: !!geometry.standsFor,
      NORMALS: needsNormals,
      TANGENTS:
        needsNormals && !geometry.standsFor && !!tangent && (anisotropic || terms.defines.includes('NORMAL_MAP')),
      COLORS: color && '',
      VERTEX_COLORS: color && (geometry.srgbColors ? 'srgbToLinear' : 'vec3'),
      UV: anisotropic && '',
    });

  const key = page ? defines + page.fragment : defines;
  let shader = shaders.get(key);
  if (!shader) {
    // A surface or a lighting that needs the detailed shaders came with them.
    const detail = detailModule.loaded?.glsl;
    const model = shading === 'pbr' ? detail!.brdf + layersGlsl + detail!.pbr : phongModule.loaded?.glsl;
    const lighting = lit ? studio + (detail?.environment ?? '') + (lightsModule.loaded?.glsl ?? '') + model : '';
    const normals = detail?.normalMaps ?? '#define detailedNormal(normal) normal\n';
    const vertex = varyings + vertexGlsl + vertexMain + (page?.vertex ?? '');
    const fragment = varyings + surface + normals + lighting + fragmentMain + (page?.fragment ?? '');
    shaders.set(key, (shader = new FrameShader(defines, vertex, fragment)));
  }
  return shader;
}
