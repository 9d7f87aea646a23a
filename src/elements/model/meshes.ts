import { MeshRenderer } from '../../render/mesh/mesh-renderer.js';
import type { Mesh, Wireframe } from '../../scene/mesh.js';
import { keyword } from '../core/attribute-types.js';
import type { Stage } from '../view/stage.js';

export const WIREFRAME_ATTRIBUTES = {
  /** Bare or `only`: the faces' outlines alone. `overlay`: those over the surface. `edges`: only creases, over it. */
  wireframe: keyword<Wireframe>(['none', 'only', 'overlay', 'edges'], 'only'),
};

let picker: typeof import('./mesh-picker.js') | undefined;

/** A stage's service that draws and picks all its meshes. Any tag that adds a mesh asks for it. */
export class Meshes {
  constructor(stage: Stage) {
    stage.world.root.add(new MeshRenderer());
    stage.pickers.add(async (ray) =>
      stage.world.meshes.size ? (picker ??= await import('./mesh-picker.js')).pickMesh(stage.world.meshes, ray) : null,
    );
  }
}

/** Resolves when the meshes have the lines that their wireframes need. */
export async function setWireframe(meshes: Mesh[], usual: Wireframe): Promise<void> {
  for (const mesh of meshes) mesh.wireframe = mesh.material.wireframe ?? usual;
  for (const mesh of meshes) {
    const { geometry, wireframe } = mesh;
    const kind = wireframe === 'edges' ? 'creases' : 'all';
    const lined = wireframe !== 'none' && geometry.mode === 'triangles';
    const edges = lined ? await (await import('../../assets/edges.js')).edgeIndices(geometry, kind) : undefined;
    if (mesh.wireframe !== wireframe || mesh.edges === edges) continue;
    mesh.edges = edges;
    mesh.world?.changed();
  }
}
