import { readFileSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { type Plugin, defineConfig } from "vite";

const buildFolder = resolve(import.meta.dirname, "../build/web");
const site = join(buildFolder, "site");
const sizeLimit = 400_000;

function checkSize(): Plugin {
  return {
    name: "check-size",
    writeBundle(): void {
      const size = readdirSync(site, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((file) => gzipSync(readFileSync(join(file.parentPath, file.name))).length)
        .reduce((sum, length) => sum + length, 0);
      const report = `the page is ${size} bytes compressed, and may be ${sizeLimit}`;
      if (size > sizeLimit) this.error(report);
      this.info(report);
    },
  };
}

export default defineConfig({
  base: "./",
  resolve: { alias: { "twentyfour-core": join(buildFolder, "core/core.js") } },
  build: { outDir: site, emptyOutDir: true, modulePreload: false },
  worker: { format: "es" },
  preview: { host: "127.0.0.1", port: 2424 },
  plugins: [checkSize()],
});
