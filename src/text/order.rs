//! The order of names in a list.

use super::{fold, plain_digits};

/// A run of digits, or any other character.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Piece {
    /// Without its leading zeros, so that the longer number is the greater.
    Number {
        length: usize,
        digits: String,
    },
    Letter(char),
}

/// Sorts names whatever their case, and numbers by their value: `2번` comes before `10번`.
pub fn name_order(name: &str) -> impl Ord + use<> {
    let folded = plain_digits(&fold(name));
    let letters = Vec::from_iter(folded.chars());
    let runs = letters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let pieces = Vec::from_iter(runs.map(piece));
    // `07` and `7` have the same pieces, and must still have an order.
    (pieces, folded)
}

fn piece(run: &[char]) -> Piece {
    if !run[0].is_ascii_digit() {
        return Piece::Letter(run[0]);
    }
    let digits = String::from_iter(run.iter().skip_while(|&&digit| digit == '0'));
    Piece::Number { length: digits.len(), digits }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_go_by_value_and_letters_whatever_their_case() {
        let sorted = "1번 2-1-07 2-1-9 2-1-10 2번 ３번 10번 ann Bob bot07 bot7 Bot12 김민아 최지우";
        let mut names = Vec::from_iter(sorted.split(' ').rev());
        names.sort_by_cached_key(|name| name_order(name));
        assert_eq!(names.join(" "), sorted);
    }
}
