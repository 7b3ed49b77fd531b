//! The forms in which typed text is compared: tidied, folded, and as it looks.

use std::borrow::Cow;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};
use unicode_security::skeleton;

use super::safe::{is_rest_of_syllable, is_visible};

/// Composes Hangul and accents, and leaves single spaces.
pub fn tidy(line: &str) -> Cow<'_, str> {
    if line.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Cow::Borrowed(line);
    }
    let composed: String = line.nfc().collect();
    Cow::Owned(composed.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// Without the angle brackets of a placeholder, which beginners type round the real value.
pub fn unbracketed(typed: &str) -> &str {
    typed.strip_prefix('<').and_then(|rest| rest.strip_suffix('>')).unwrap_or(typed)
}

/// Makes the digits of every script `0` to `9`.
pub fn plain_digits(text: &str) -> String {
    let is_digit = |c: char| c.general_category() == GeneralCategory::DecimalNumber;
    let plain = |c: char| {
        // Unicode keeps every set of ten digits together, in order from zero.
        let earlier = || ('\0'..c).rev().take_while(|&before| is_digit(before)).count();
        if !c.is_ascii() && is_digit(c) { char::from(b'0' + (earlier() % 10) as u8) } else { c }
    };
    text.chars().map(plain).collect()
}

/// The form in which two spellings are equal if they differ only in case, in Unicode form, or in
/// the invisible characters that come with pasted text.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let seen = text.chars().filter(|&c| is_visible(c) || is_rest_of_syllable(c));
    // Lower, upper, then lower again brings ẞ, ß and ss together, and both Greek sigmas.
    let lower = seen.nfkc().flat_map(char::to_lowercase);
    let upper = lower.flat_map(char::to_uppercase);
    upper.flat_map(char::to_lowercase).nfkc().collect()
}

/// The two ways in which text may be read, whatever its case: with `I` as an `i`, and as an `l`.
/// Two texts look alike (Unicode's TR 39) if they share a reading.
///
/// One reading could not do, since it would make `i` and `l` one letter, and `Ali` into `all`.
pub fn readings(text: &str) -> [String; 2] {
    // Every guest's name is read as they come and go, and ASCII can be read letter by letter.
    static ASCII: LazyLock<Vec<[String; 2]>> =
        LazyLock::new(|| ('\0'..='\x7f').map(|c| work_out_readings(&c.to_string())).collect());
    if !text.is_ascii() {
        return work_out_readings(text);
    }
    [0, 1].map(|way| text.bytes().map(|byte| ASCII[usize::from(byte)][way].as_str()).collect())
}

fn work_out_readings(text: &str) -> [String; 2] {
    // Shapes are taken before the case goes too, as some letters are alike only as capitals.
    let shapes = |text: &str| fold(&String::from_iter(skeleton(text)));
    [shapes(&shapes(&text.replace('I', "i"))), shapes(&shapes(text))]
}

/// With a capital for its first letter, if that is an English one.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let capital = letters.next().map(|first| first.to_ascii_uppercase());
    capital.into_iter().chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tidy_composes_hangul_and_flattens_spaces() {
        assert_eq!(tidy(" \u{110b}\u{1163}\u{1100}\u{116e}\u{3000}\u{3000}４ "), "야구 ４");
    }

    #[test]
    fn ascii_reads_the_same_by_the_table_as_by_the_rules() {
        crate::sim::fuzz::run("[ -~]{0,20}", |text| {
            assert_eq!(readings(&text), work_out_readings(&text))
        });
    }

    #[test]
    fn every_scripts_digits_have_their_value() {
        assert_eq!(plain_digits("４ ٣ ۹ ० ๕ ၇ 𝟘𝟡𝟢 x½"), "4 3 9 0 5 7 090 x½");
        let digits =
            ('\0'..=char::MAX).filter(|c| c.general_category() == GeneralCategory::DecimalNumber);
        let plain = plain_digits(&String::from_iter(digits));
        assert!(plain.len() > 600 && plain == "0123456789".repeat(plain.len() / 10));
    }
}
