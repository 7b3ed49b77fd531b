//! The standard Korean keyboard (두벌식), for text that was typed with it left in the wrong state.

use unicode_normalization::UnicodeNormalization;

/// The keys for each first consonant, vowel and last consonant, in Unicode's order.
const FIRSTS: &str = "r r s e e f a q q t t d w w c z x v g";
const VOWELS: &str = "k o i o j p u p h hk ho hl y n nj np nl b m ml l";
const LASTS: &str = "r r rt s sw sg e f fr fa fq ft fx fv fg a q qt t t d w c z x v g";
/// The same for letters that stand alone, from ㄱ to ㅎ. The vowels follow those.
const LONE: &str = "r r rt s sw sg e e f fr fa fq ft fx fv fg a q q qt t t d w w c z x v g";

/// The keys that type `text`, as the letters of an English keyboard, without Shift. So `ㅗ디ㅔ`
/// gives `help`, and both `도움말` and `ehdnaakf` give `ehdnaakf`.
pub fn keystrokes(text: &str) -> String {
    let mut keys = String::new();
    for c in text.nfd() {
        let (row, first) = match c {
            '\u{1100}'..='\u{1112}' => (FIRSTS, '\u{1100}'),
            '\u{1161}'..='\u{1175}' => (VOWELS, '\u{1161}'),
            '\u{11a8}'..='\u{11c2}' => (LASTS, '\u{11a8}'),
            'ㄱ'..='ㅎ' => (LONE, 'ㄱ'),
            'ㅏ'..='ㅣ' => (VOWELS, 'ㅏ'),
            _ => {
                keys.extend(c.to_lowercase());
                continue;
            }
        };
        keys.extend(row.split(' ').nth(c as usize - first as usize));
    }
    keys
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hangul_gives_the_keys_that_typed_it() {
        let rows = [
            ("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "qwertyuiop"),
            ("ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "asdfghjkl"),
            ("ㅋㅌㅊㅍㅠㅜㅡ", "zxcvbnm"),
        ];
        let words = [
            ("ㅗ디ㅔ", "help"),
            ("쟈소", "with"),
            ("괜찮아", "rhoscksgdk"),
            ("닭ㄳ", "ekfrrt"),
            ("Help 1", "help 1"),
        ];
        for (typed, keys) in rows.into_iter().chain(words) {
            assert_eq!(keystrokes(typed), keys);
        }
        assert_eq!(
            [FIRSTS, VOWELS, LASTS, LONE].map(|row| row.split(' ').count()),
            [19, 21, 27, 30]
        );
    }
}
