/** A file of its own, so that a machine without a GPU never downloads this renderer. */
export { WebGLRenderer } from "pixi.js";
