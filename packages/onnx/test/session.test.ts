import { afterEach, expect, test, vi } from "vitest";
import * as nn from "../src/index.js";

const doubling = nn.toOnnx({ y: nn.multiply(new nn.Graph().input("x", ["n"]), 2) });
afterEach(() => vi.doUnmock("onnxruntime-node"));

test("the native runtime is the default, with its telemetry off", async () => {
  expect((await nn.createSession(doubling)).runtime).toBe("native");
  expect(process.env.ORT_DISABLE_TELEMETRY).toBe("1");
});

test("WebAssembly stands in for a missing native runtime, and says so", async () => {
  vi.doMock("onnxruntime-node", () => Promise.reject(new Error("not installed")));
  const onFallback = vi.fn();
  const session = await nn.createSession(doubling, { onFallback });
  expect(session.runtime).toBe("wasm");
  expect(onFallback).toHaveBeenCalledWith(expect.stringContaining("Using WebAssembly"));
  expect([...(await session.run({ x: nn.floats([1, 2]) })).y.data]).toEqual([2, 4]);
  await expect(nn.createSession(doubling, { runtime: "native" })).rejects.toThrow("onnxruntime-node did not load");
});

test("bad files, providers and feeds are named", async () => {
  const html = new TextEncoder().encode("<html>Sign in</html>");
  await expect(nn.createSession(html, { name: "a.onnx" })).rejects.toThrow("a.onnx is not an ONNX file");
  await expect(nn.createSession(doubling, { providers: ["abacus"] })).rejects.toThrow("provider abacus cannot start");
  const session = await nn.createSession(doubling, { providers: ["cpu"] });
  await expect(session.run({})).rejects.toThrow('needs the input "x"');
  await expect(session.run({ x: nn.ints([1]) })).rejects.toThrow("could not run on these inputs");
});
