//! Saying why a file is not TOML, in the terms of whoever edited it.

use super::ConfigError;
use crate::text;

pub const BACKSLASHES: &str = "in double quotes a backslash starts an escape. Put a Windows path \
    in single quotes, as in 'C:\\Users\\me\\dugout.db'";

/// Names the line and its key, but never quotes the value, which may be the host key.
pub fn explain(text: &str, error: &toml::de::Error) -> ConfigError {
    let offset = error.span().map_or(0, |span| span.start);
    let index = text.bytes().take(offset).filter(|&b| b == b'\n').count();
    let line = text.lines().nth(index).unwrap_or_default();
    let key = line.split_once('=').map(|(key, _)| key.trim());
    let key = key.filter(|key| !key.contains(char::is_whitespace));
    let key = key.map_or(String::new(), |key| format!(" ({key})"));
    let problem = usual_slip(line, error.message()).unwrap_or(error.message().into());
    ConfigError(format!("line {}{key} is not valid TOML: {problem}", index + 1))
}

/// The parser says what it expected. This says what editors, chat programs and habit put there.
fn usual_slip(line: &str, parser_says: &str) -> Option<String> {
    let value =
        line.split_once('=').map(|(_, value)| value.split('#').next().unwrap_or(value).trim());
    let is_one_of = |words: &[&str]| {
        value.is_some_and(|value| words.iter().any(|word| value.eq_ignore_ascii_case(word)))
    };
    if parser_says.contains("duplicate") {
        return None;
    }
    if let Some(stray) = outside_quotes(line).find(|c| !c.is_ascii()).and_then(stray_character) {
        return Some(stray);
    }
    let slip = match value {
        _ if line.contains('\r') => "its lines end with CR alone. Save it with LF or CRLF",
        _ if line.trim_start().starts_with("```") => {
            "the ``` lines around a pasted example must go"
        }
        Some(value) if value.starts_with('"') && value.contains('\\') => BACKSLASHES,
        Some("") => "there is no value after the =. Give one, or delete the line for the default",
        _ if is_one_of(&["true", "false", "yes", "no", "on", "off"]) => {
            "a switch is true or false, in lower case"
        }
        Some(value)
            if value.contains(',') && value.chars().all(|c| c.is_ascii_digit() || c == ',') =>
        {
            "a number has no commas"
        }
        Some(value) if !value.starts_with(['"', '\'', '[', '{']) => {
            "text must be in quotes, and a number must have no unit"
        }
        None if line.contains(':') => "a key and its value are joined by =, and not by a colon",
        _ => return None,
    };
    Some(slip.into())
}

/// The characters of a line that are in no string and no comment.
fn outside_quotes(line: &str) -> impl Iterator<Item = char> {
    let mut open = None;
    let outside = line.chars().filter(move |&c| {
        match open {
            None if c == '"' || c == '\'' => open = Some(c),
            Some(quote) if c == quote => open = None,
            _ => {}
        }
        open.is_none()
    });
    outside.take_while(|&c| c != '#')
}

fn stray_character(c: char) -> Option<String> {
    let (what, remedy) = match c {
        '\u{a0}' | '\u{202f}' => ("a no-break space", "Type an ordinary space instead"),
        _ if c.is_whitespace() => ("an unusual space", "Type an ordinary space instead"),
        '‘' | '’' | '“' | '”' => ("a curly quote", "Type a straight one instead"),
        '！'..='～' => ("a full-width character", "Type the ordinary one instead"),
        _ if !text::is_visible(c) => ("an invisible character", "Type the line again"),
        _ => return None,
    };
    Some(format!("it has {what} (U+{:04X}). {remedy}", u32::from(c)))
}
