// Runs a wasm32-unknown-unknown build under node.
//   wasm.mjs test FILE      runs a Rust test binary, in which a failure is a trap
//   wasm.mjs digests FILE   checks the library's conformance digests
//   wasm.mjs time FILE      prints JSON: the library's best nanoseconds per element
import { readFileSync } from "node:fs";

const [mode, file] = process.argv.slice(2);
const { exports: tnx } = (await WebAssembly.instantiate(readFileSync(file))).instance;

function text(address) {
  const bytes = new Uint8Array(tnx.memory.buffer, address);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** The address of a fresh 64 KiB page. */
const page = () => tnx.memory.grow(1) * 65536;

function digests() {
  const lines = readFileSync(new URL("../tests/data/digests.txt", import.meta.url), "utf8").split("\n");
  const pinned = new Map(lines.map((line) => line.split(" ")));
  const out = page();
  let [checks, mismatches] = [0, 0];
  for (; tnx.tnx_conformance_name(checks) !== 0; ++checks) {
    const name = text(tnx.tnx_conformance_name(checks));
    tnx.tnx_conformance_digest(checks, out);
    if (new DataView(tnx.memory.buffer).getBigUint64(out, true) !== BigInt(`0x${pinned.get(name)}`)) {
      console.log(`MISMATCH: ${name} on wasm32`);
      ++mismatches;
    }
  }
  console.log(`wasm32, backend ${text(tnx.tnx_backend())}: ${checks} checks, ${mismatches} mismatches`);
  return mismatches;
}

function time() {
  const n = 2048;
  const [out, a, b] = [page(), page() + 448, page() + 896];
  const calls = {
    add: () => tnx.tnx_field_add(out, a, b, n, 0),
    mul: () => tnx.tnx_field_mul(out, a, b, n, 0),
    div: () => tnx.tnx_field_div(out, a, b, n, 0),
    integrate: () => tnx.tnx_field_integrate(out, a, 512, 7n, n, 0),
    sqrt: () => tnx.tnx_field_sqrt(out, b, n, 0),
    sin: () => tnx.tnx_field_sin(out, a, n, 0),
  };
  new Int32Array(tnx.memory.buffer, a, n).forEach((_, i, all) => (all[i] = ((i * 7919) % 400_000) - 200_000));
  new Int32Array(tnx.memory.buffer, b, n).forEach((_, i, all) => (all[i] = ((i * 104_729) % 200_000) + 5000));
  const best = (call) => {
    const once = () => {
      const start = performance.now();
      for (let i = 0; i < 100; ++i) call();
      return ((performance.now() - start) * 1e4) / n;
    };
    return Math.min(...Array.from({ length: 300 }, once));
  };
  console.log(JSON.stringify(Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, best(call)]))));
  return 0;
}

process.exitCode = { test: () => tnx.main(0, 0), digests, time }[mode]() === 0 ? 0 : 1;
