//! Joins a page's ES modules into one script, so that building needs no JavaScript tools.
//!
//! Each module becomes a function, which `web/boot/modules.js` runs when it is first imported.
//! Only the forms that our pages use are understood: `import { a, b as c }`, `import * as name`,
//! and `export` before a `const`, a `function` or a `class`. Any other panics, and so fails a test.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::assets;

/// One script that runs these modules in order, with all that they import.
pub fn script(entries: &[String]) -> String {
    let mut modules = BTreeMap::new();
    let mut wanted = entries.to_vec();
    while let Some(path) = wanted.pop() {
        if modules.contains_key(&path) {
            continue;
        }
        let module = Module::read(&path, assets::text(&path));
        wanted.extend(module.imports.iter().cloned());
        modules.insert(path, module);
    }
    let mut script = String::from("(() => {\n\"use strict\";\n");
    // A browser that `boot.js` has found too old must not run a page that half works.
    script += "if (document.documentElement.className === \"old\") return;\n";
    script += &without_comments(assets::text("boot/modules.js"));
    for (path, Module { code, exports, .. }) in modules {
        let exports = exports.join(", ");
        let _ = writeln!(
            script,
            "defineModule({path:?}, () => {{\n{code}return {{ {exports} }};\n}});"
        );
    }
    for path in entries {
        let _ = writeln!(script, "importModule({path:?}, () => {{}});");
    }
    script + "})();"
}

/// A script or a style sheet without its comments and indentation, which are a quarter of its
/// size even when it is compressed. So no string in `web/` may hold `/*`, or span lines.
pub fn without_comments(source: &str) -> String {
    let mut pieces = source.split("/*");
    let mut code = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let (_comment, rest) = piece.split_once("*/").expect("a comment has an end");
        code += rest;
    }
    let lines = code.lines().map(str::trim);
    let lines = lines.filter(|line| !line.is_empty() && !line.starts_with("//"));
    lines.flat_map(|line| [line, "\n"]).collect()
}

#[derive(Debug, Default)]
struct Module {
    /// With ordinary statements in place of its imports and exports.
    code: String,
    /// Paths in `web/`.
    imports: Vec<String>,
    exports: Vec<String>,
}

impl Module {
    fn read(path: &str, source: &str) -> Self {
        let mut module = Self::default();
        let source = without_comments(source);
        let mut rest = source.as_str();
        while !rest.is_empty() {
            let is_import = rest.starts_with("import ");
            let end = if is_import { ";\n" } else { "\n" };
            let (statement, after) = rest.split_once(end).expect("a statement has an end");
            let understood = match statement.strip_prefix("export ") {
                Some(declaration) => module.add_export(declaration),
                None if is_import => module.add_import(statement, path),
                None => writeln!(module.code, "{statement}").ok(),
            };
            assert!(understood.is_some(), "web/{path} cannot be joined to a page: {statement}");
            rest = after;
        }
        module
    }

    fn add_import(&mut self, statement: &str, importer: &str) -> Option<()> {
        let (names, source) = statement.strip_prefix("import ")?.split_once(" from ")?;
        let path = resolve(source.trim_matches('"'), importer)?;
        let pattern = match names.strip_prefix("* as ") {
            Some(name) => name.to_string(),
            None if names.starts_with('{') => names.replace(" as ", ": "),
            None => return None,
        };
        let each = pattern.trim_matches(['{', '}']).split(',');
        let locals = each.filter_map(|name| name.split_whitespace().last());
        let locals = Vec::from_iter(locals).join(", ");
        let line = format!("let {locals}; importModule({path:?}, ($) => ({pattern} = $));\n");
        self.code += &line;
        self.imports.push(path);
        Some(())
    }

    /// An importer gets a copy, and so would miss a change to an exported `let`.
    fn add_export(&mut self, declaration: &str) -> Option<()> {
        let kinds = ["const ", "function ", "async function ", "class "];
        let named = kinds.iter().find_map(|kind| declaration.strip_prefix(kind))?;
        let name = named.split([' ', '(']).next()?;
        self.exports.push(name.to_string());
        writeln!(self.code, "{declaration}").ok()
    }
}

/// The path in `web/` of a file that `importer` names by a relative path.
fn resolve(relative: &str, importer: &str) -> Option<String> {
    let mut parts = Vec::from_iter(importer.split('/'));
    parts.pop();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => {
                parts.pop()?;
            }
            name => parts.push(name),
        }
    }
    Some(parts.join("/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn imports_and_exports_become_ordinary_statements() {
        let source = r#"
            // What it is for.
            import {
              a,
              b as c,
            } from "../lib/one.js";
            import * as two from "./two.js";
            /** @import {Type} from "./types.js" */
            export const link = "http://x"; /* a
            note */
            export async function run() {}
        "#;
        let module = Module::read("player/main.js", source);
        assert_eq!(module.imports, ["lib/one.js", "player/two.js"]);
        assert_eq!(module.exports, ["link", "run"]);
        let code = "let a, c; importModule(\"lib/one.js\", ($) => ({\na,\nb: c,\n} = $));\n\
                    let two; importModule(\"player/two.js\", ($) => (two = $));\n\
                    const link = \"http://x\";\nasync function run() {}\n";
        assert_eq!(module.code, code);
    }

    #[test]
    #[should_panic(expected = "web/lib/one.js cannot be joined to a page: export let count")]
    fn an_export_that_could_change_is_refused() {
        Module::read("lib/one.js", "export let count = 0;");
    }
}
