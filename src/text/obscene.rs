//! The few plain obscenities that no name may be, whatever the host has or has not blocked.

use std::sync::LazyLock;

use super::BlockedWords;

/// No real name has one of these inside it.
const ANYWHERE: [&str; 20] = [
    "fuck",
    "asshole",
    "bullshit",
    "dickhead",
    "nigger",
    "씨발",
    "씨팔",
    "시발놈",
    "시발년",
    "병신",
    "개새끼",
    "개새기",
    "좆",
    "지랄",
    "썅",
    "니애미",
    "느금마",
    "미친놈",
    "미친년",
    "섹스",
];

/// Real names do have these inside them: Yoshito, Hanbit Choi, Slutsky, 시발리. So each counts
/// only as a word of its own.
const ALONE: [&str; 15] = [
    "shit", "shithead", "bitch", "cunt", "slut", "whore", "pussy", "penis", "vagina", "faggot",
    "nigga", "시발", "존나", "보지", "자지",
];

pub fn is_obscene(name: &str) -> bool {
    static INSIDE: LazyLock<BlockedWords> = LazyLock::new(|| list(&ANYWHERE));
    static WHOLE: LazyLock<BlockedWords> = LazyLock::new(|| list(&ALONE));
    let spaced = with_words_apart(name);
    let mut words = [name].into_iter().chain(spaced.split(['_', '-', '\'']));
    INSIDE.are_in(name) || words.any(|word| WHOLE.include(word.trim_matches(char::is_numeric)))
}

fn list(words: &[&str]) -> BlockedWords {
    BlockedWords::new(words).expect("each word has letters")
}

/// `BigBird` becomes `Big_Bird`.
fn with_words_apart(name: &str) -> String {
    let mut spaced = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push('_');
        }
        spaced.push(letter);
    }
    spaced
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_obscenities_are_found_however_they_are_dressed() {
        let rude = "fuck FUCKER f_u_c_k xXfuckXx Shit sh1t S-H-I-T shit99 BigShit little_bitch \
                    ｃｕｎｔ 씨발 씨_발놈 시발 시발123 너_병신 개새끼야 ㅆㅣ발 존나_쎔";
        for name in rude.split_whitespace() {
            assert!(is_obscene(name), "{name}");
        }
    }

    #[test]
    fn no_real_name_is_refused() {
        let real = "Cassie Dickson Dick Cockburn Hancock Sexton Assunta Hassan Yoshito Kinoshita \
                    Matsushita Harshit Shital Dikshit Hanbit_Choi HanbitCho Scunthorpe Slutsky \
                    Penistone Siriporn Phuc Fukuda Nigel Niger Titus Analise Virginia Mishit \
                    김시우 시발리 박병수 신병철 이자진 김보진 조나단 존 최지라 성기훈 시바";
        for name in real.split_whitespace() {
            assert!(!is_obscene(name), "{name}");
        }
    }
}
