import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { type Plugin, defineConfig } from "vite";

const buildFolder = resolve(import.meta.dirname, "../build/web");
const sizeLimit = 590_000;

function read(path: string): Buffer {
  return readFileSync(resolve(import.meta.dirname, path));
}

function allowed(source: string): string {
  return `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
}

function wholePage(script: string, style: string): string {
  const parts: Record<string, string> = {
    policy:
      `default-src 'none'; script-src ${allowed(script)} 'wasm-unsafe-eval'; ` +
      `style-src ${allowed(style)}; img-src data:; worker-src 'self' blob:`,
    icon: `data:image/svg+xml;base64,${read("src/icon.svg").toString("base64")}`,
    style: `<style>${style}</style>`,
    script: `<script>${script}</script>`,
  };
  return String(read("index.html")).replace(/\{\{(\w+)\}\}/g, (_, name: string) => parts[name]);
}

/** Writes the page as one file, which is both the site's index and the copy to hand around. */
function oneFile(): Plugin {
  return {
    name: "one-file",
    enforce: "post",
    generateBundle(_, bundle): void {
      const parts = { script: "", style: "" };
      for (const [name, file] of Object.entries(bundle)) {
        if (file.type === "chunk") parts.script += file.code;
        else if (name.endsWith(".css")) parts.style += String(file.source);
        else this.error(`${name} would be left out of the page`);
        Reflect.deleteProperty(bundle, name);
      }
      const source = wholePage(parts.script, parts.style);
      const size = gzipSync(source).length;
      const report = `the page is ${size} bytes compressed, and may be ${sizeLimit}`;
      if (size > sizeLimit) this.error(report);
      this.info(report);
      this.emitFile({ type: "asset", fileName: "index.html", source });
      writeFileSync(join(buildFolder, "twentyfour.html"), source);
    },
  };
}

const core = gzipSync(read(join(buildFolder, "core/core.wasm")), { level: 9 });

export default defineConfig({
  appType: "mpa",
  define: { PACKED_CORE: JSON.stringify(core.toString("base64")) },
  resolve: { alias: { "twentyfour-core": join(buildFolder, "core/core.js") } },
  build: {
    outDir: join(buildFolder, "site"),
    emptyOutDir: true,
    cssCodeSplit: false,
    modulePreload: false,
    chunkSizeWarningLimit: Infinity,
    rolldownOptions: { input: "src/main.ts", output: { format: "iife" } },
  },
  preview: { host: "127.0.0.1", port: 2424 },
  plugins: [oneFile()],
});
