/** Many small things of one shape, in one draw call. */
import {
  type BufferGeometry,
  Color,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
  OctahedronGeometry,
  type Vector3,
} from "three";

/** The particles take the tones in turn. */
export function particles(
  count: number,
  tones: readonly string[],
  shape: BufferGeometry = new OctahedronGeometry(1, 1),
): InstancedMesh {
  const mesh = new InstancedMesh(shape, new MeshBasicMaterial(), count);
  for (let index = 0; index < count; index++) {
    mesh.setColorAt(index, new Color(tones[index % tones.length]));
  }
  // Its bounds are worked out once, and the particles soon leave them.
  mesh.frustumCulled = false;
  return mesh;
}

export function putParticle(
  mesh: InstancedMesh,
  index: number,
  place: Vector3,
  size: number,
): void {
  mesh.setMatrixAt(index, new Matrix4().makeScale(size, size, size).setPosition(place));
  mesh.instanceMatrix.needsUpdate = true;
}
