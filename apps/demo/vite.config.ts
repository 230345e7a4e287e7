import { defaultClientConditions, defineConfig, type Plugin } from "vite";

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

export default defineConfig({
  base: "./",
  plugins: [contentSecurityPolicy],
  resolve: {
    // The packages are bundled from source, so they need no build of their own.
    conditions: ["@denotate/source", ...defaultClientConditions],
    // The build without WebGPU is half the size.
    alias: [{ find: /^onnxruntime-web$/, replacement: "onnxruntime-web/wasm" }],
  },
  worker: { format: "es", rolldownOptions: { output: { minify: true, comments: { annotation: false } } } },
  build: {
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 800,
    license: { fileName: "licenses.md" },
  },
});
