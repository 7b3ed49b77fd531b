//! What a cell or a word looks like: a heading, a number, a name, or part of a title.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::ListRow;
use crate::text::fold;

const MOST_NAME_CHARS: usize = 60;

type Words = LazyLock<HashSet<&'static str>>;

// Each of these lists is folded, and has a space between one entry and the next.
static NAME_HEADINGS: Words = LazyLock::new(|| {
    set_of(
        "이름 성명 학생 학생명 학생이름 학생성명 아동명 성함 \
    name names fullname student students studentname studentsname pupil pupils pupilname",
    )
});
static GIVEN_NAME_HEADINGS: Words = LazyLock::new(|| set_of("first firstname givenname forename"));
static SURNAME_HEADINGS: Words = LazyLock::new(|| set_of("성 last lastname surname familyname"));
static NUMBER_HEADINGS: Words =
    LazyLock::new(|| set_of("번호 번 출석번호 no num number # roll rollno rollnumber"));
static SERIAL_HEADINGS: Words =
    LazyLock::new(|| set_of("연번 순번 순 학번 일련번호 id studentid studentno studentnumber"));
static OTHER_HEADINGS: Words = LazyLock::new(|| {
    set_of(
        "학년 반 학급 성별 비고 생년월일 연락처 전화 전화번호 주소 \
    보호자 보호자명 보호자성명 보호자이름 학부모 class grade year gender sex age dob \
    birthday phone email note notes remarks parent parentname guardian guardianname",
    )
});
static SEXES: Words = LazyLock::new(|| {
    set_of("남 여 녀 남여 남녀 남자 여자 남성 여성 남학생 여학생 m f male female boy girl")
});
static REMARKS: Words =
    LazyLock::new(|| set_of("반장 부반장 회장 부회장 전학 전입 전출 결석 결번"));
static FOOTER_WORDS: Words = LazyLock::new(|| {
    set_of(
        "계 총 합계 총계 소계 총원 인원 재적 담임 부담임 교사 담임교사 \
    선생님 작성자 total boys girls teacher mr mrs ms miss",
    )
});
static TITLE_WORDS: Words = LazyLock::new(|| {
    set_of("class club team group grade year room period school list roster register students")
});
const TITLE_ENDINGS: [&str; 10] =
    ["명렬표", "명렬", "명단", "명부", "출석부", "학년도", "학년", "학기", "학교", "친구들"];
const SURNAMES: &str = "김이박최정강조윤장임한오서신권황안송전홍유고문양손배백허남심노하곽성차주\
    우구민류나진지엄채원천방공현함변염여추도소석선설길연위표명왕옥육맹탁";
static DOUBLE_SURNAMES: Words = LazyLock::new(|| set_of("남궁 황보 제갈 선우 독고 사공 서문"));

#[derive(Clone, Copy, PartialEq)]
pub enum Heading {
    Name,
    GivenName,
    Surname,
    Number,
    /// A running number or a school's own, which serves only if there is no `Number`.
    Serial,
    Other,
}

fn set_of(list: &str) -> HashSet<&str> {
    list.split(' ').collect()
}

/// Folded, and without the spaces and punctuation in which one school differs from the next.
fn key(text: &str) -> String {
    fold(text).chars().filter(|&c| c.is_alphanumeric() || c == '#').collect()
}

pub fn heading(cell: &str) -> Option<Heading> {
    let lists = [
        (&NAME_HEADINGS, Heading::Name),
        (&GIVEN_NAME_HEADINGS, Heading::GivenName),
        (&SURNAME_HEADINGS, Heading::Surname),
        (&NUMBER_HEADINGS, Heading::Number),
        (&SERIAL_HEADINGS, Heading::Serial),
        (&OTHER_HEADINGS, Heading::Other),
    ];
    let before_brackets = key(cell.split('(').next()?);
    let (_, heading) =
        lists.into_iter().find(|(list, _)| list.contains(before_brackets.as_str()))?;
    Some(heading)
}

pub fn heads_names(cell: &str) -> bool {
    matches!(heading(cell), Some(Heading::Name | Heading::GivenName | Heading::Surname))
}

/// Reads `7`, `07`, `7.`, `(7)` and `7번`.
pub fn number(cell: &str) -> Option<u32> {
    let digits = cell.trim_start_matches(['(', '#']).trim_end_matches(['.', ')', ':', '번', ' ']);
    digits.parse().ok().filter(|number| (1..=999_999).contains(number))
}

pub fn is_sex(word: &str) -> bool {
    SEXES.contains(key(word).as_str())
}

pub fn is_remark(word: &str) -> bool {
    REMARKS.contains(word)
}

/// How many syllables there are, if the text is nothing but Hangul and spaces.
pub fn syllables(text: &str) -> Option<usize> {
    let is_hangul = text.chars().all(|c| matches!(c, '가'..='힣' | ' '));
    is_hangul.then(|| text.chars().filter(|&c| c != ' ').count())
}

pub fn starts_with_surname(text: &str) -> bool {
    text.starts_with(|c| SURNAMES.contains(c))
}

pub fn is_double_surname(text: &str) -> bool {
    DOUBLE_SURNAMES.contains(key(text).as_str())
}

/// Most Korean names have this shape, and few other words in a list do.
pub fn is_usual_korean_name(text: &str) -> bool {
    syllables(text) == Some(3) && starts_with_surname(text)
}

pub fn is_footer(text: &str) -> bool {
    FOOTER_WORDS.contains(key(text).as_str()) || text.split([' ', ':']).any(is_footer_word)
}

fn is_footer_word(word: &str) -> bool {
    let is_head_count = word.strip_suffix('명').and_then(number).is_some();
    is_head_count || FOOTER_WORDS.contains(key(word).as_str())
}

pub fn is_title(text: &str) -> bool {
    let joined = key(text);
    let is_spaced_out = TITLE_ENDINGS.iter().any(|ending| joined.ends_with(ending));
    is_spaced_out || text.split(' ').any(is_title_word)
}

fn is_title_word(word: &str) -> bool {
    let word = key(word);
    // 1반 and 햇살반 are classes, but 이반 is a pupil.
    let is_class = word.ends_with('반') && syllables(&word).is_none_or(|count| count > 2);
    is_class
        || TITLE_WORDS.contains(word.as_str())
        || TITLE_ENDINGS.iter().any(|ending| word.ends_with(ending))
}

pub fn is_name(text: &str) -> bool {
    if !text.starts_with(char::is_alphabetic) || text.chars().count() > MOST_NAME_CHARS {
        return false;
    }
    // One number may follow a name as its tag. What is left of "남 14" without it is no name.
    let stem = match text.rsplit_once(' ') {
        Some((stem, tag)) if number(tag).is_some() => stem,
        _ => text,
    };
    let has_count = stem.split(' ').any(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    let is_label = is_sex(stem) || is_remark(stem) || is_footer(stem) || is_title(stem);
    let is_several = text.contains(',') && text.split(',').any(is_usual_korean_name);
    !has_count && !is_label && !is_several && !text.contains([':', '@'])
}

/// Splits `1. 김민수` or `1번김민수` into its number and the rest.
pub fn leading_number(cell: &str) -> Option<(u32, &str)> {
    let after_digits = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = number(&cell[..cell.len() - after_digits.len()])?;
    let rest = after_digits.trim_start_matches(['.', ')', ':', '-', '번', ' ']);
    // Without a mark between them, it may be one word such as 3B.
    let is_apart = rest.len() < after_digits.len() || is_usual_korean_name(rest);
    (is_apart && rest.starts_with(char::is_alphabetic)).then_some((number, rest))
}

pub fn pupil(cell: &str) -> Option<ListRow> {
    let (number, name) = match leading_number(cell) {
        Some((number, name)) => (Some(number), name),
        None => (None, cell),
    };
    let name = closed_up(name);
    is_name(&name).then_some(ListRow { number, name })
}

/// Schools space short Korean names out so that they line up, and this undoes that.
pub fn closed_up(name: &str) -> String {
    let is_short = syllables(name).is_some_and(|count| count <= 4);
    if is_short { name.replace(' ', "") } else { name.to_string() }
}
