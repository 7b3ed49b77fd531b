// Runs the modules that the server has joined into one script. `bundle.rs` writes the calls.

/** @typedef {(exported: object) => void} Importer */
/** @type {Record<string, {run: () => object, waiting?: Importer[], exported?: object}>} */
const allModules = {};

/** @param {string} path @param {() => object} run gives its exports */
function defineModule(path, run) {
  allModules[path] = { run };
}

/**
 * Where modules import each other in a circle, one gets its imports only after it has run. So it
 * may use them in its functions, but not at its top level.
 * @param {string} path @param {Importer} importer
 */
function importModule(path, importer) {
  const wanted = allModules[path];
  if (wanted.exported) {
    importer(wanted.exported);
  } else if (wanted.waiting) {
    wanted.waiting.push(importer);
  } else {
    wanted.waiting = [importer];
    wanted.exported = wanted.run();
    for (const give of wanted.waiting) give(wanted.exported);
  }
}
