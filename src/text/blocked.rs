//! Finding the host's blocked words in a name or a line of chat.

use std::collections::HashMap;
use std::iter::once;

use aho_corasick::AhoCorasick;
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

use super::{fold, is_visible, readings};

/// Matches by the same [`readings`] as names do, with spaces, punctuation and accents left out.
#[derive(Clone, Debug, Default)]
pub struct BlockedWords {
    patterns: Vec<String>,
    /// `None` if no word is blocked.
    finder: Option<AhoCorasick>,
}

impl PartialEq for BlockedWords {
    fn eq(&self, other: &Self) -> bool {
        self.patterns == other.patterns
    }
}

impl BlockedWords {
    /// `None` if one of the words is nothing but spaces and punctuation, and so is in any text.
    pub fn new(words: &[&str]) -> Option<Self> {
        // In capitals too, since 1 can stand for I but not for i.
        let spellings = words.iter().flat_map(|&word| [word.to_owned(), word.to_uppercase()]);
        let patterns = Vec::from_iter(spellings.flat_map(|word| squeezed(&word).map(|s| s.text)));
        if patterns.iter().any(String::is_empty) {
            return None;
        }
        let finder = if words.is_empty() { None } else { Some(AhoCorasick::new(&patterns).ok()?) };
        Some(Self { patterns, finder })
    }

    /// Whether all of `text` is one of the words.
    pub fn include(&self, text: &str) -> bool {
        squeezed(text).iter().any(|reading| self.patterns.contains(&reading.text))
    }

    pub fn are_in(&self, text: &str) -> bool {
        self.finder.as_ref().is_some_and(|finder| {
            squeezed(text).iter().any(|Squeezed { text, edges }| {
                let is_edge = |offset| edges.binary_search(&offset).is_ok();
                let mut found = finder.find_overlapping_iter(text);
                found.any(|word| is_edge(word.start()) && is_edge(word.end()))
            })
        })
    }
}

/// One reading of a text.
struct Squeezed {
    text: String,
    /// Where each character's reading starts and ends. `m` reads as `rn`, and a word that
    /// starts with `n` must not be found in half of that.
    edges: Vec<usize>,
}

fn is_filler(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '~' | '+' | '=' | '^' | '`' | '\u{300}'..='\u{36f}')
        || c.general_category_group() == GeneralCategoryGroup::Punctuation
}

fn squeezed(text: &str) -> [Squeezed; 2] {
    let letters = text.nfc().filter(|&c| is_visible(c) && !is_filler(c));
    // This joins Hangul that was typed letter by letter.
    let letters = letters.flat_map(|c| match c {
        'ㄱ'..='ㅣ' => once(c).nfkd().next(),
        _ => Some(c),
    });
    let mut both = [(); 2].map(|()| Squeezed { text: String::new(), edges: vec![0] });
    let mut known = HashMap::new();
    for c in letters.nfc() {
        for (Squeezed { text, edges }, reading) in
            both.iter_mut().zip(known.entry(c).or_insert_with(|| letter_readings(c)))
        {
            text.push_str(reading);
            edges.push(text.len());
        }
    }
    both
}

/// The first is of the small letter, so that case makes no difference in any script.
fn letter_readings(c: char) -> [String; 2] {
    if ('가'..='힣').contains(&c) {
        return [c.into(), c.into()];
    }
    let [small, _] = readings(&fold(&c.to_string()));
    let [_, as_typed] = readings(&c.to_string());
    [small, as_typed].map(|reading| reading.nfd().filter(|&c| !is_filler(c)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_found_whatever_its_case_spacing_or_letters() {
        let words = BlockedWords::new(&["Idiot", "바보", "년", "dumb head", "🖕", "nit"]).unwrap();
        let english = [
            "idiot",
            "an IDIOT!",
            "i d_i-o.t",
            "іdіоt",
            "1D10T",
            "ídiot",
            "ｉｄｉｏｔ",
            "DumbHead",
        ];
        for text in english.iter().chain(&["id\u{200b}iot", "이 바 보야", "ㅂㅏㅂㅗ", "a🖕"])
        {
            assert!(words.are_in(text), "{text}");
        }
        for text in
            ["", "idiom", "바본가", "그녀는", "dumb", "👍", "mit", "해 봐 보자", "밥 오늘 뭐야"]
        {
            assert!(!words.are_in(text), "{text}");
        }
        assert!(!BlockedWords::default().are_in("idiot"));
        assert_eq!([BlockedWords::new(&["ok", ""]), BlockedWords::new(&[" -"])], [None, None]);
    }
}
