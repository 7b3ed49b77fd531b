// Runs the modules that the server has joined into one script. `bundle.rs` writes the calls.

/** @type {Record<string, {run: () => object, exported?: object}>} */
const allModules = {};

/** @param {string} path @param {() => object} run gives its exports */
function defineModule(path, run) {
  allModules[path] = { run };
}

/**
 * Runs a module the first time it is imported. Modules must not import each other in a circle.
 * @param {string} path @param {(exported: object) => void} importer
 */
function importModule(path, importer) {
  const wanted = allModules[path];
  wanted.exported ??= wanted.run();
  importer(wanted.exported);
}
