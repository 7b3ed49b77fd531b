//! Makes scripts and style sheets small for poor Wi-Fi, by leaving out what is only for their readers.
//!
//! It does not parse them. So no string in `web/` may hold `/*`, or span lines. And no script may
//! have `a - -b` or `a + +b`.

/// A space or a line break after one of these means nothing, in a script or a style sheet.
const OPEN_AFTER: &[char] = &[',', ':', ';', '=', '?', '{', '}', '(', '[', '|'];
/// The same for one before these.
const OPEN_BEFORE: &[char] = &['=', '?', '{', '}', ')', ']', '|'];

/// These mean the same in a script, but not in a style sheet. The linter has seen to it that no
/// constant is assigned to, so `let` will do.
#[rustfmt::skip]
const SHORTER_IN_SCRIPTS: [(&str, &str); 17] = [
    (" :", ":"), (" &", "&"), (" !", "!"), (" (", "("), (" [", "["), (" \"", "\""),
    (" + ", "+"), (" - ", "-"), (" * ", "*"), (" < ", "<"), (" > ", ">"), (" >=", ">="), (") r", ")r"),
    (";const ", ";let "), ("{const ", "{let "), ("}const ", "}let "), ("(const ", "(let "),
];

/// Without comments and indentation, which are a quarter of its size even when it is compressed.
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

/// Without the spaces and line breaks around punctuation, either.
pub fn squeezed(source: &str) -> String {
    squeeze(source, &[])
}

/// The same for a script, which needs fewer of its spaces.
pub fn squeezed_script(source: &str) -> String {
    squeeze(source, &SHORTER_IN_SCRIPTS)
}

fn squeeze(source: &str, shorter: &[(&str, &str)]) -> String {
    let mut code = String::new();
    for line in without_comments(source).lines() {
        let mut in_quotes = false;
        for (at, letter) in line.char_indices() {
            // A template, a pattern or an escape may start here, so the rest stays as it is.
            if letter == '\\' || (!in_quotes && ['`', '\'', '/'].contains(&letter)) {
                code += &line[at..];
                break;
            }
            if in_quotes {
                code.push(letter);
            } else {
                push_outside_quotes(letter, &mut code);
                shorten_end(&mut code, shorter);
            }
            in_quotes ^= letter == '"';
        }
        // A comment at the end of a line would swallow the next.
        code += if line.contains("//") {
            "\n"
        } else if code.ends_with(OPEN_AFTER) {
            ""
        } else {
            " "
        };
    }
    code
}

fn push_outside_quotes(letter: char, code: &mut String) {
    if OPEN_BEFORE.contains(&letter) && code.ends_with(' ') {
        code.pop();
    }
    if letter == '}' && code.ends_with([',', ';']) || letter == ')' && code.ends_with(',') {
        code.pop();
    }
    let follows_operator =
        code.ends_with(OPEN_AFTER) || code.ends_with("=>") || code.ends_with("&&");
    if letter != ' ' || !follows_operator {
        code.push(letter);
    }
}

fn shorten_end(code: &mut String, shorter: &[(&str, &str)]) {
    if let Some((long, short)) = shorter.iter().find(|(long, _)| code.ends_with(long)) {
        code.truncate(code.len() - long.len());
        code.push_str(short);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_means_nothing_is_left_out() {
        for (source, wanted) in [
            ("const a = { b: f(1, 2) };\ngo(\n  a,\n);", "const a={b:f(1,2)};go(a);"),
            ("const f = (a) => a ? b && c : d ?? e;", "const f=(a)=>a?b &&c :d??e;"),
            (r#"f("a, b = }", "c: \" , d", 1, 2);"#, r#"f("a, b = }","c: \" , d", 1, 2);"#),
            (
                "f(1, `a, ${b ? `c, d` : e}`, /[^ -~], /);",
                "f(1,`a, ${b ? `c, d` : e}`, /[^ -~], /);",
            ),
            ("f(a, // note,\n);", "f(a,// note,\n);"),
            ("a :hover,\nb {\n  top: calc(1px + 2px);\n}", "a :hover,b{top:calc(1px + 2px)}"),
            ("@media (a: 1) and (b: 2) {", "@media (a:1) and (b:2){"),
        ] {
            assert_eq!(squeezed(source), wanted);
        }
    }

    #[test]
    fn a_script_loses_more_but_nothing_inside_its_strings() {
        let source =
            "f();\nconst a = b > 1 && !c ? d + \" + (e) : \" : `${f} - g`;\nif (a) return [a];";
        let wanted = "f();let a=b>1&&!c?d+\" + (e) : \":`${f} - g`;if(a)return[a];";
        assert_eq!(squeezed_script(source), wanted);
    }
}
