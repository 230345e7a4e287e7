import { defineConfig } from "tsup";

export default defineConfig({ format: "esm", target: "es2023", dts: true, clean: true, removeNodeProtocol: false });
