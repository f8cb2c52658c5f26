import load from "twentyfour-core";
import type { Call } from "./types";

const packed = new Response(Uint8Array.from(atob(PACKED_CORE), (byte) => byte.charCodeAt(0)));
const loading = new Response(packed.body?.pipeThrough(new DecompressionStream("gzip")))
  .arrayBuffer()
  .then((wasmBinary) => load({ wasmBinary }));

onmessage = ({ data }: MessageEvent<Call>): void => {
  loading
    .then((core) => {
      postMessage(core[data.name](data.request));
    })
    // A rejected promise would not reach the page; a reported error does.
    .catch(reportError);
};
