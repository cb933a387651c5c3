// Runs a Python script in Pyodide, whose Python version alone can write the browser's bytecode.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const [modules, script, job, library] = process.argv.slice(2);
/** @type {typeof import("pyodide")} */
const { loadPyodide } = createRequire(import.meta.url)(join(modules, "pyodide"));

try {
  // A fixed hash seed keeps the order of sets, and so the bytecode, the same in every build.
  // Bytecode made with no debug ranges knows its lines but not its columns, and is much smaller.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ stdLibURL: library, env });
  pyodide.mountNodeFS("/job", job);
  pyodide.FS.chdir("/job");
  pyodide.runPython(readFileSync(script, "utf8"));
  await pyodide.runPythonAsync("await main()");
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
