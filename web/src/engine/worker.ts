import load from "twentyfour-core";
import type { Call } from "./types";

const loading = load();

onmessage = ({ data }: MessageEvent<Call>): void => {
  loading
    .then((core) => {
      postMessage(core[data.name](data.request));
    })
    // A rejected promise would not reach the page; a reported error does.
    .catch(reportError);
};
