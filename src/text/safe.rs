//! Making what a player typed safe to compare, to show to others and to log.

use std::borrow::Cow;
use std::fmt;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;

/// More marks than this on one letter only smear over the lines around it.
const MAX_MARKS: usize = 3;

/// Composes Hangul and accents, makes full-width digits plain, and leaves single spaces.
pub fn tidy(line: &str) -> Cow<'_, str> {
    if line.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Cow::Borrowed(line);
    }
    let plain = |c| match c {
        '０'..='９' => char::from(b'0' + (c as u32 - '０' as u32) as u8),
        _ => c,
    };
    let composed: String = line.nfc().map(plain).collect();
    Cow::Owned(composed.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// The form in which two spellings are equal if they differ only in case or Unicode form.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    // Lower, upper, then lower again brings ẞ, ß and ss together, and both Greek sigmas.
    let lower = text.nfkc().flat_map(char::to_lowercase);
    let upper = lower.flat_map(char::to_uppercase);
    upper.flat_map(char::to_lowercase).nfkc().collect()
}

/// False for controls, direction changes, fillers and all else that shows as nothing.
pub fn is_visible(c: char) -> bool {
    match c {
        // Blank, though they count as letters, marks or symbols.
        '\u{034f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{2800}' => false,
        '\u{3164}' | '\u{ffa0}' | '\u{2028}' | '\u{2029}' | '\u{fff9}'..='\u{fffc}' => false,
        '\u{13441}' | '\u{13442}' => false,
        // Variation selectors.
        '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}' => false,
        _ => c.width().is_some_and(|w| w > 0 || is_combining_mark(c)),
    }
}

/// Text that can do nothing to a terminal or a log except be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SafeText(String);

impl SafeText {
    pub fn new(text: &str) -> Self {
        let mut marks = 0;
        let visible = text.chars().filter(|&c| is_visible(c)).filter(|&c| {
            marks = if is_combining_mark(c) { marks + 1 } else { 0 };
            marks <= MAX_MARKS
        });
        Self(visible.collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for SafeText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tidy_composes_hangul_and_flattens_digits_and_spaces() {
        let typed = " \u{110b}\u{1163}\u{1100}\u{116e}\u{3000}\u{3000}４ ";
        assert_eq!(tidy(typed), "야구 4");
    }

    #[test]
    fn no_control_or_direction_change_is_visible() {
        let controls = ('\0'..' ').chain('\u{7f}'..='\u{9f}');
        let directions = ('\u{202a}'..='\u{202e}').chain('\u{2066}'..='\u{2069}');
        let others = "\u{61c}\u{200b}\u{200d}\u{200e}\u{200f}\u{2060}\u{feff}\u{ad}\u{e0041}";
        for c in controls.chain(directions).chain(others.chars()) {
            assert!(!is_visible(c), "{c:?}");
        }
    }

    #[test]
    fn safe_text_keeps_words_of_any_script_and_thins_piled_marks() {
        let words = "안녕 ㅋㅋ नमस्ते 🎉 ok";
        assert_eq!(SafeText::new(words).as_str(), words);
        let piled = format!("a{}", "\u{301}\u{200b}".repeat(50));
        assert_eq!(SafeText::new(&piled).as_str(), "a\u{301}\u{301}\u{301}");
    }
}
