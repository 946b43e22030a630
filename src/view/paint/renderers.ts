/** Chooses and starts a pixi.js renderer. */
import "pixi.js/unsafe-eval";
import { CanvasRenderer, type Renderer, Ticker } from "pixi.js";
import { FRAME } from "../shots/shot.ts";

export type RendererKind = "canvas" | "webgl";

const SOFTWARE_GL = /swiftshader|llvmpipe|softpipe|software|basic render/i;

/** With null, WebGL only on a real GPU: in software it is ten times slower than the canvas. */
export async function startRenderer(kind: RendererKind | null): Promise<Renderer> {
  if (kind === "webgl" || (kind === null && hasGpu())) {
    try {
      const { WebGLRenderer } = await import("./webgl.ts");
      return await start(new WebGLRenderer());
    } catch (error) {
      console.warn("WebGL did not start, so the game is drawn on a plain canvas.", error);
    }
  }
  return start(new CanvasRenderer());
}

async function start(renderer: Renderer): Promise<Renderer> {
  const { width, height } = FRAME;
  // The picture cache frees textures itself, so pixi.js needs no collector and no clock of its own.
  await renderer.init({ width, height, skipExtensionImports: true, gcActive: false });
  Ticker.system.stop();
  return renderer;
}

function hasGpu(): boolean {
  const canvas = document.createElement("canvas");
  const gl = canvas.getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const info = gl.getExtension("WEBGL_debug_renderer_info");
  const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return !SOFTWARE_GL.test(name);
}
