/**
 * three.js's renderer refers to all that it can draw, so a bundler can drop none of it. The scenes
 * use flat colours and thick lines only. This leaves out the other materials' shaders, textures,
 * shadows, reflections and virtual reality. A scene that needs one must take it off these lists.
 */
import type { Plugin } from "vite";

/** The shaders of `MeshBasicMaterial`, and one that the renderer adds to all. `LineMaterial` has its own. */
const USED_SHADERS = ["meshbasic_vert", "meshbasic_frag", "colorspace_pars_fragment"];

/** Each unused part of the renderer, and an idle one with only what the renderer still calls. */
const IDLE_PARTS = {
  "new WebXRManager": `Object.assign(new EventDispatcher(), {
    enabled: false, getEnvironmentBlendMode() {}, dispose() {} })`,
  "new WebGLShadowMap": "{ enabled: false, type: PCFShadowMap, render() {} }",
  "new WebGLEnvironments": "{ get: () => null, dispose() {} }",
  "new WebGLTextures":
    "{ getTextureUnits() {}, setTextureUnits() {}, resetTextureUnits() {}, dispose() {} }",
  "new WebGLUniformsGroups": "{ dispose() {} }",
  "new WebGLMorphtargets": "null",
  "new WebGLOutput": "null",
  getDFGLUT: "null",
};

function withIdleParts(code: string): string {
  let lean = code;
  for (const [maker, idle] of Object.entries(IDLE_PARTS)) {
    const making = new RegExp(`= ${maker}\\(.*\\);`);
    if (!making.test(lean)) throw new Error(`three.js no longer calls ${maker}.`);
    lean = lean.replace(making, `= ${idle};`);
  }
  return lean;
}

/** No scene is saved or loaded, and a bundler never drops a method. */
function withoutSaving(code: string): string {
  return code.replace(/^\t(toJSON|fromJSON)\(.*?^\t\}/gms, "");
}

/** Takes from the table of shaders all but the used ones, and those that they include. */
function withUsedShaders(code: string, table: Record<string, string>): string {
  const used = new Set(USED_SHADERS);
  for (const name of used) {
    for (const [, included] of table[name].matchAll(/#include <(\w+)>/g)) used.add(included);
  }
  const kept = Object.fromEntries([...used].map((name) => [name, table[name]]));
  return code.replace(
    /^const ShaderChunk = \{[^}]+\}/m,
    () => `const ShaderChunk = ${JSON.stringify(kept)}`,
  );
}

export const leanThree: Plugin = {
  name: "lean-three",
  transform: {
    filter: { id: /\/three\/build\/three\.(module|core)\.js$/ },
    async handler(code: string, id: string): Promise<string> {
      if (id.endsWith("core.js")) return withoutSaving(code);
      const { ShaderChunk } = await import("three");
      return withIdleParts(withUsedShaders(code, ShaderChunk));
    },
  },
};
