import { onDemand } from '../../gl/cache.js';
import { defineAll } from '../../gl/program.js';
import type { Geometry } from '../../scene/geometry.js';
import type { Material } from '../../scene/material.js';
import { FrameShader } from '../shader.js';
import studio from '../shaders/studio.glsl';
import fragmentMain from './mesh.frag.glsl';
import vertexMain from './mesh.vert.glsl';
import phong from './phong.glsl';
import surface from './surface.glsl';
import varyings from './varyings.glsl';

export const detailModule = onDemand(() => import('./detail/index.js'));
export const deformModule = onDemand(() => import('./deform.js'));
export const layersModule = onDemand(() => import('./layers.js'));

export interface MeshShaderTerms {
  geometry: Geometry;
  mode: Geometry['mode'];
  material: Material;
  instanced: boolean;
  /** From the surface, the lighting and the deformation. */
  defines: string;
  lightingDefines: string;
  deformGlsl?: string;
  layersGlsl?: string;
}

const shaders = new Map<string, FrameShader>();

/** Holds only the features that this mesh uses. Meshes that use the same ones get the same object. */
export function meshShader(terms: MeshShaderTerms): FrameShader {
  const { geometry, mode, material, layersGlsl = '', deformGlsl = '' } = terms;
  const { normal, tangent, color } = geometry.attributes;
  const shading = mode === 'triangles' || normal ? material.shading : 'unlit';
  const lit = shading === 'pbr' || shading === 'phong';
  const needsNormals = shading !== 'unlit' && !!normal;
  const anisotropic = terms.defines.includes('ANISOTROPY');
  const defines =
    terms.defines +
    (lit ? terms.lightingDefines : '') +
    defineAll({
      [mode.toUpperCase()]: true,
      [shading === 'normals' ? 'SHOW_NORMALS' : shading.toUpperCase()]: true,
      INSTANCED: terms.instanced,
      NORMALS: needsNormals,
      TANGENTS: needsNormals && !!tangent && (anisotropic || terms.defines.includes('NORMAL_MAP')),
      COLORS: color && (geometry.srgbColors ? 'srgbToLinear' : 'vec3'),
      UV: anisotropic && '',
    });

  let shader = shaders.get(defines);
  if (!shader) {
    // A surface or a lighting that needs the detailed shaders came with them.
    const detail = detailModule.loaded?.glsl;
    const model = shading === 'pbr' ? detail!.brdf + layersGlsl + detail!.pbr : phong;
    const lighting = lit ? studio + (detail?.lighting ?? '') + model : '';
    const normals = detail?.normalMaps ?? '#define detailedNormal(normal) normal\n';
    const vertex = varyings + deformGlsl + vertexMain;
    const fragment = varyings + surface + normals + lighting + fragmentMain;
    shaders.set(defines, (shader = new FrameShader(defines, vertex, fragment)));
  }
  return shader;
}
