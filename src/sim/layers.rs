//! Checks the rule of `docs/architecture.md` that imports point only down its table of modules.

use std::fs;
use std::path::Path;

/// From the top down. A module may use only those after it.
const LAYERS: [&str; 16] = [
    "server",
    "transport",
    "frontend",
    "session",
    "lobby",
    "contest",
    "room",
    "store",
    "thinker",
    "message",
    "formats",
    "metrics",
    "games",
    "config",
    "model",
    "text",
];

/// Every module that the code at `path` names. Tests may use anything, and are left out.
fn imports(path: &Path) -> Vec<String> {
    if path.file_stem().is_some_and(|name| name == "tests") {
        return Vec::new();
    }
    if path.is_dir() {
        let files = fs::read_dir(path).unwrap();
        return files.flat_map(|file| imports(&file.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text.split("mod tests {").next().unwrap();
    let module = |rest: &str| rest.chars().take_while(char::is_ascii_lowercase).collect();
    code.split("crate::").skip(1).map(module).collect()
}

#[test]
fn imports_point_down_and_every_module_has_a_layer() {
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if ["lib", "main", "cli", "sim"].contains(&name) || name.starts_with('.') {
            continue;
        }
        let layer = LAYERS.iter().position(|&layer| layer == name).expect(name);
        for used in imports(&path) {
            assert!(LAYERS[layer..].contains(&used.as_str()), "{name} uses {used:?}");
        }
    }
}
