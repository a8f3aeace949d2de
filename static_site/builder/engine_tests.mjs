// Runs pytest under Pyodide in Node.js, as engine_tests.py plans it. Pytest needs the whole standard library.

import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { gunzip, installing, unpack } from "../workers/bundle.js";

const plan = JSON.parse(process.argv[2]);
const { loadPyodide } = await import(pathToFileURL(plan.pyodide));
const pyodide = await loadPyodide(installing(await unpack(gunzip(new Blob([await readFile(plan.bundle)])))));
for (const [inside, outside] of Object.entries(plan.folders)) pyodide.mountNodeFS(inside, outside);
pyodide.FS.chdir("/repository");
pyodide.globals.set("arguments", pyodide.toPy(plan.arguments));
process.exit(
  pyodide.runPython(`
import sys
sys.path.append("/tools")
import kingspalace, pytest
assert kingspalace.COMPILED, "The engine is not compiled."
int(pytest.main(arguments))
`),
);
