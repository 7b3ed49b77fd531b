//! Joins a page's ES modules into one script, so that building needs no JavaScript tools.
//!
//! Each module becomes a function that is run at once, after those of the modules that it imports.
//! Only the forms that our pages use are understood: `import { a, b as c }`, `import * as name`,
//! and `export` before a `const`, a `function` or a `class`. Any other panics, and so fails a test.

use std::fmt::Write;

use super::assets;
use super::squeeze::{squeezed_script, without_comments};

/// One script that runs these modules in order, with all that they import.
pub fn script(entries: &[String]) -> String {
    let mut bundle = Bundle::default();
    for path in entries {
        bundle.add(path);
    }
    // A browser that `boot.js` has found too old must not run a page that half works.
    let guard = "if (document.documentElement.className === \"old\") return;";
    let code =
        squeezed_script(&format!("(() => {{\n\"use strict\";\n{guard}\n{}}})();", bundle.code));
    format!("// {}\n{code}", entries.join(" "))
}

#[derive(Default)]
struct Bundle {
    /// The modules so far. What the first exports is in the constant `$0`, and so on.
    paths: Vec<String>,
    code: String,
}

impl Bundle {
    /// Returns the module's number. Modules must not import each other in a circle.
    fn add(&mut self, path: &str) -> usize {
        if let Some(number) = self.paths.iter().position(|added| added == path) {
            return number;
        }
        let Module { code, imports, exports } = Module::read(path, assets::text(path));
        let import =
            |(pattern, path): &(String, String)| format!("{pattern} = ${}", self.add(path));
        let imports = match Vec::from_iter(imports.iter().map(import)).join(", ") {
            none if none.is_empty() => none,
            bindings => format!("const {bindings};\n"),
        };
        let number = self.paths.len();
        self.paths.push(path.into());
        let exports = exports.join(", ");
        let _ = writeln!(
            self.code,
            "const ${number} = (() => {{\n{imports}{code}return {{ {exports} }};\n}})();"
        );
        number
    }
}

#[derive(Debug, Default)]
struct Module {
    /// Without its imports, and without the word `export`.
    code: String,
    /// Each is a pattern to bind, and a path in `web/`.
    imports: Vec<(String, String)>,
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
        self.imports.push((pattern, path));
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
        let imports = [("{\na,\nb: c,\n}", "lib/one.js"), ("two", "player/two.js")];
        assert_eq!(module.imports, imports.map(|(pattern, path)| (pattern.into(), path.into())));
        assert_eq!(module.exports, ["link", "run"]);
        assert_eq!(module.code, "const link = \"http://x\";\nasync function run() {}\n");
    }

    #[test]
    #[should_panic(expected = "web/lib/one.js cannot be joined to a page: export let count")]
    fn an_export_that_could_change_is_refused() {
        Module::read("lib/one.js", "export let count = 0;");
    }
}
