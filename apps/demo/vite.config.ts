import { readFileSync } from "node:fs";
import { defaultClientConditions, defineConfig, type Plugin } from "vite";
import { thirdPartyNotices } from "../../tooling/packaging/src/notices.js";

/** The page may load its own files and nothing else. Workers start from a blob, so that they inherit this. */
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** In the page itself, since a static host may not let anyone set headers. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  // The development server injects inline styles.
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY }, injectTo: "head-prepend" },
  ],
};

/** Vite's own list of licences leaves out what workers bundle, which is most of the site. */
const bundled = new Set<string>();
const listBundled: Plugin = {
  name: "list-bundled",
  renderChunk(_, { moduleIds }) {
    for (const id of moduleIds) bundled.add(id);
  },
};
const licences: Plugin = {
  name: "licences",
  generateBundle() {
    const [own, model] = ["LICENSE", "packages/model-tables/THIRD-PARTY-NOTICES.md"].map((path) =>
      readFileSync(new URL(`../../${path}`, import.meta.url), "utf8"),
    );
    const source = [`# Denotate\n\n${own}`, thirdPartyNotices(bundled), model].join("\n");
    this.emitFile({ type: "asset", fileName: "licenses.md", source });
  },
};

export default defineConfig({
  base: "./",
  plugins: [listBundled, licences, contentSecurityPolicy],
  resolve: {
    // The packages are bundled from source, so they need no build of their own.
    conditions: ["@denotate/source", ...defaultClientConditions],
    // The build without WebGPU is half the size.
    alias: [{ find: /^onnxruntime-web$/, replacement: "onnxruntime-web/wasm" }],
  },
  worker: {
    plugins: () => [listBundled],
    format: "es",
    rolldownOptions: { output: { minify: true, comments: { annotation: false } } },
  },
  build: {
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 800,
  },
});
