// Comparing what the host types with names.

/** The keys that make each Hangul vowel, and each last consonant, in Unicode's order. */
const VOWELS = "ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ".split(
  " ",
);
const LAST_CONSONANTS =
  "ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ".split(
    " ",
  );
const FIRST_VOWEL = 0x1161;
const FIRST_LAST_CONSONANT = 0x11a8;
/** A phone's keypad shows one or two dots while a vowel is being made. */
const KEYPAD_DOTS = /[\u119e\u11a2]/g;

/** As the server takes a name: a space is `_`. @param {string} typed */
export const asName = (typed) => typed.trim().replace(/\s+/g, "_");

/** The reverse, for a narrow place: a long name can then break between its words. @param {string} name */
export const withSpaces = (name) => name.replaceAll("_", " ");

/** @param {string} text */
const folded = (text) => asName(text).normalize("NFKC").toLowerCase();

/** @param {string | null} one @param {string} other */
export const isSameName = (one, other) => one !== null && folded(one) === folded(other);

/**
 * The keys that were pressed for some text. On the way to 김하나 the field shows 김ㅎ and 김한,
 * which are no part of that name as syllables, but are as keys.
 * @param {string} text
 */
function keystrokes(text) {
  const keys = [...folded(text).normalize("NFD")].map((letter) => {
    const code = letter.charCodeAt(0);
    return VOWELS[code - FIRST_VOWEL] ?? LAST_CONSONANTS[code - FIRST_LAST_CONSONANT] ?? letter;
  });
  // This gives a consonant one form, wherever in a syllable it stood.
  return keys.join("").normalize("NFKD").replace(KEYPAD_DOTS, "");
}

/** @param {string} text @param {string} typed */
export const contains = (text, typed) => keystrokes(text).includes(keystrokes(typed));
