//! Making what a player typed safe to show to others and to log.

use std::fmt;

use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};
use unicode_width::UnicodeWidthChar;

/// More accents than this on one letter only smear over the lines around it.
const MAX_ACCENTS: usize = 3;
/// Burmese and Tibetan put many marks of their own on one letter.
const MAX_MARKS: usize = 8;
/// The flag of England, for one, is this followed by six tags.
const FLAG: char = '\u{1f3f4}';
const MAX_TAGS: usize = 7;

/// False for controls, direction changes, fillers and all else that shows as nothing.
pub fn is_visible(c: char) -> bool {
    match c {
        // Blank, though they count as letters, marks or symbols.
        '\u{034f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{2800}' => false,
        '\u{3164}' | '\u{ffa0}' | '\u{2028}' | '\u{2029}' | '\u{fff9}'..='\u{fffc}' => false,
        '\u{13441}' | '\u{13442}' => false,
        _ if is_variation_selector(c) => false,
        _ => c.width().is_some_and(|w| w > 0 || is_combining_mark(c)),
    }
}

fn is_variation_selector(c: char) -> bool {
    matches!(c, '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
}

/// A Hangul vowel or last consonant that has not been composed. It takes no column of its own.
pub fn is_rest_of_syllable(c: char) -> bool {
    matches!(c, '\u{1161}'..='\u{11ff}' | '\u{d7b0}'..='\u{d7fb}')
}

/// Whether the invisible `c` changes how `last` is drawn, as in Persian, Hindi and many emoji.
fn shapes(c: char, last: char) -> bool {
    let has_forms = !last.is_ascii() && is_visible(last);
    match c {
        '\u{200c}' | '\u{200d}' => has_forms || is_variation_selector(last),
        // Old Hangul has no composed form.
        _ if is_rest_of_syllable(c) => {
            last.script() == Script::Hangul && (has_forms || (last < '\u{11a8}' && c >= '\u{11a8}'))
        }
        _ => is_variation_selector(c) && (has_forms || matches!(last, '0'..='9' | '#' | '*')),
    }
}

/// Text that can do nothing to a terminal or a log except be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SafeText(String);

impl SafeText {
    pub fn new(text: &str) -> Self {
        let mut kept = String::with_capacity(text.len());
        let mut marks = 0;
        let mut tags_left = 0;
        for c in text.chars() {
            let is_tag = ('\u{e0020}'..='\u{e007f}').contains(&c);
            let keep = if is_tag {
                tags_left > 0
            } else if !is_visible(c) {
                kept.chars().next_back().is_some_and(|last| shapes(c, last))
            } else if is_combining_mark(c) {
                marks += 1;
                marks <= if c.script() == Script::Inherited { MAX_ACCENTS } else { MAX_MARKS }
            } else {
                marks = 0;
                true
            };
            tags_left = match c {
                FLAG => MAX_TAGS,
                _ if is_tag => tags_left.saturating_sub(1),
                _ => 0,
            };
            if keep {
                kept.push(c);
            }
        }
        Self(kept)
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
        let scripts = "안녕 ㅋㅋ नमस्ते क्\u{200d}ष می\u{200c}خواهم ကျော် בְּרֵאשִׁ֖ית 葛\u{e0100} ٣４ \u{1112}\u{119e}\u{11ab}";
        let england = "🏴\u{e0067}\u{e0062}\u{e0065}\u{e006e}\u{e0067}\u{e007f}";
        for words in [scripts, "🎉 👩\u{200d}💻 ❤\u{fe0f}\u{200d}🔥 1\u{fe0f}\u{20e3}", england]
        {
            assert_eq!(SafeText::new(words).as_str(), words);
        }
        let idle = "\u{200d}a\u{200d}b\u{fe0f} 👩\u{200d}\u{200d}\u{fe0f}\u{e0041}";
        assert_eq!(SafeText::new(idle).as_str(), "ab 👩\u{200d}");
        let piled = format!("a{}", "\u{301}\u{200b}".repeat(50));
        assert_eq!(SafeText::new(&piled).as_str(), "a\u{301}\u{301}\u{301}");
    }
}
