/** The module that Emscripten builds from bridge/. */
declare module "twentyfour-core" {
  type Core = Record<import("./types").Call["name"], (request: unknown) => import("./types").Reply>;
  export default function load(): Promise<Core>;
}
