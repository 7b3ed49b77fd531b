//! Large digits and letters, three dots wide and five high.

use super::Bitmap;

/// Each octal digit is one row of dots, from the top. Only the server's name needs letters.
fn glyph(letter: u8) -> u16 {
    match letter {
        b'0' | b'O' => 0o75557,
        b'1' => 0o26227,
        b'2' => 0o71747,
        b'3' => 0o71717,
        b'4' => 0o55711,
        b'5' => 0o74717,
        b'6' => 0o74757,
        b'7' => 0o71111,
        b'8' => 0o75757,
        b'9' => 0o75717,
        b'D' => 0o65556,
        b'G' => 0o74557,
        b'T' => 0o72222,
        b'U' => 0o55557,
        _ => 0o71302,
    }
}

/// A dot is `scale` rows high and twice as wide. What has no glyph is a question mark.
pub fn large_text(text: &str, scale: usize) -> Bitmap {
    Bitmap::from_fn(5 * scale, (4 * text.len() - 1) * 2 * scale, |y, x| {
        let y = y / scale;
        let x = x / (2 * scale);
        x % 4 < 3 && glyph(text.as_bytes()[x / 4]) >> (14 - 3 * y - x % 4) & 1 == 1
    })
}
