/** Paper models: coloured parts merged into one flat-shaded mesh, with ink along the folds. */
import {
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  Color,
  type ColorRepresentation,
  CylinderGeometry,
  EdgesGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  SphereGeometry,
  Vector3,
} from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

export interface Part {
  readonly shape: BufferGeometry;
  readonly colour: ColorRepresentation;
  /** Paint rather than a piece of paper: it gets no ink edge. */
  readonly painted?: boolean;
}

/** Shading is baked in, so a face that looks up has exactly its palette colour. */
const LIGHT = new Vector3(-0.45, 1, 0.3).normalize();
const DARKEST_SHADE = 0.6;
/** Degrees. Faces that meet at less than this read as one curved sheet. */
const SHARPEST_BEND = 50;
/** CSS pixels. */
const EDGE_WIDTH = 1.3;
/** Cells. */
const CONTOUR_WIDTH = 0.012;
const FACETS = 12;
/** The offset keeps the paper just behind its own ink. */
const PAPER = { vertexColors: true, polygonOffset: true, polygonOffsetFactor: 1 };

/** Stands on y = 0, as every shape here does. */
export function box(length: number, height: number, width: number): BufferGeometry {
  return new BoxGeometry(length, height, width).translate(0, height / 2, 0);
}

export function cylinder(radius: number, height: number, topRadius = radius): BufferGeometry {
  return new CylinderGeometry(topRadius, radius, height, FACETS).translate(0, height / 2, 0);
}

/** Centred on the origin. */
export function sphere(radius: number): BufferGeometry {
  return new SphereGeometry(radius, FACETS, FACETS / 2);
}

/** Two draw calls however many parts there are: one for the paper, one for the ink. */
export function paperModel(parts: readonly Part[], ink: ColorRepresentation): Group {
  const inked = parts.filter((part) => !part.painted).map((part) => part.shape);
  const edges = inked.flatMap((shape) => [
    ...new EdgesGeometry(shape, SHARPEST_BEND).attributes.position.array,
  ]);

  const contours = inked
    .filter((shape) => shape instanceof CylinderGeometry || shape instanceof SphereGeometry)
    .map((shape) => ({ shape: contour(shape), colour: ink }));

  const paper = new MeshBasicMaterial(PAPER);
  const model = new Group().add(new Mesh(mergeParts([...parts, ...contours]), paper));
  return edges.length > 0 ? model.add(inkLines(edges, ink, EDGE_WIDTH)) : model;
}

export function mergeParts(parts: readonly Part[]): BufferGeometry {
  return mergeGeometries(parts.map(shaded));
}

/** Takes six numbers per stroke, its two ends, and a width in CSS pixels. */
export function inkLines(ends: number[], color: ColorRepresentation, linewidth: number): Object3D {
  const strokes = new LineSegmentsGeometry().setPositions(ends);
  return new LineSegments2(strokes, new LineMaterial({ color, linewidth }));
}

/** Takes an object out of its scene and frees what it held on the GPU. */
export function discard(object: Object3D): void {
  object.removeFromParent();
  object.traverse((child) => {
    if (!(child instanceof Mesh)) return;
    child.geometry.dispose();
    child.material.dispose();
    if ("dispose" in child && typeof child.dispose === "function") child.dispose();
  });
}

/** A round shape has no fold to ink. A larger copy, inside out, shows only round its outline. */
function contour(shape: BufferGeometry): BufferGeometry {
  const shell = new BufferGeometry().copy(shape);
  const { position, normal } = shell.attributes;
  for (let index = 0; index < position.array.length; index++) {
    position.array[index] += normal.array[index] * CONTOUR_WIDTH;
  }
  shell.index?.array.reverse();
  return shell;
}

function shaded({ shape, colour }: Part): BufferGeometry {
  const faces = shape.index ? shape.toNonIndexed() : shape.clone();
  faces.computeVertexNormals();

  const normals = faces.attributes.normal;
  const colours = new Float32Array(normals.count * 3);
  const normal = new Vector3();
  const tone = new Color();
  for (let corner = 0; corner < normals.count; corner++) {
    const lit = Math.max(0, normal.fromBufferAttribute(normals, corner).dot(LIGHT) / LIGHT.y);
    const shade = Math.min(1, DARKEST_SHADE + (1 - DARKEST_SHADE) * lit);
    tone.set(colour).multiplyScalar(shade);
    tone.toArray(colours, corner * 3);
  }

  faces.deleteAttribute("normal").deleteAttribute("uv");
  return faces.setAttribute("color", new BufferAttribute(colours, 3));
}
