/** The module that Emscripten builds from bridge/. */
declare module "twentyfour-core" {
  type Core = Record<import("./types").Call["name"], (request: unknown) => import("./types").Reply>;
  export default function load(settings: { wasmBinary: ArrayBuffer }): Promise<Core>;
}

/** Its WebAssembly, gzipped and in base 64. */
declare const PACKED_CORE: string;
