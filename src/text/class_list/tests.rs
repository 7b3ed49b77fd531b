use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use unicode_normalization::UnicodeNormalization;

use super::*;

fn shown(rows: &[ListRow]) -> String {
    let show = |row: &ListRow| match row.number {
        Some(number) => format!("{number}={}", row.name),
        None => row.name.clone(),
    };
    rows.iter().map(show).collect::<Vec<_>>().join("|")
}

const TWO: &str = "1=김민수|2=이영희";

/// The text, its pupils, and the lines left out.
const LISTS: &[(&str, &str, &str)] = &[
    (
        "2027학년도 3학년 1반 명렬표\t\n\t\n번호\t이름\n1\t김민수\n2\t이영희",
        TWO,
        "2027학년도 3학년 1반 명렬표",
    ),
    ("3학년 1반 국어\n1 김민수\n2 이영희\n남 14, 여 14", TWO, "3학년 1반 국어|남 14, 여 14"),
    ("성명,번호\r김민수,01\r이영희,02\r합계,2", TWO, "합계 2"),
    ("\"번\n호\"\t\"성\r\n명\"\r\n1\t김민수\r\n2\t이영희", TWO, ""),
    ("번 호 성 명 성 별\n1 김  민  수 남\n2 이 영 희 여", TWO, ""),
    ("연번;학년;반;번호;성명;보호자 성명\n7;3;1;1;김민수;김철수\n8;;;2;이영희;박순자", TWO, ""),
    ("번호 성명 보호자 성명\n1 김민수 김철수\n2 이영희 박순자", TWO, ""),
    ("3\t1\t1\t김민수\t남\t150302\n3\t1\t2\t이영희\t여\t151111", TWO, ""),
    (
        "번호\t학생\t\t보호자\n\t성명\t성별\t성명\n1\t김민수\t남\t김철수\n2\t이영희\t여\t박순자",
        TWO,
        "성명 성별 성명",
    ),
    ("번호\t이름\n1\t김민수\n\n번호\t이름\n2\t이영희\n3\t\n담임\t홍길동", TWO, "3|담임 홍길동"),
    ("1\t김민수\n\tKim Minsu\n2\t이영희\n\tLee Younghee", TWO, "Kim Minsu|Lee Younghee"),
    ("1\t\t남\n\t김민수\n2\t\t여\n\t이영희", TWO, "1 남|2 여"),
    ("\u{feff}１，김\u{200b}민수\n２，\u{a0}이영희\u{3000}", TWO, ""),
    ("1. 김민수 반장\n2번 이영희\n담임 : 홍길동", TWO, "담임 : 홍길동"),
    ("3학년 1반 1번 김민수\n3학년 1반 2번 이영희", TWO, ""),
    ("1.김민수 2.이영희", TWO, ""),
    ("1. 김민수, 2. 이영희", TWO, ""),
    ("1\t\"김민수\n2\t이영희", TWO, ""),
    ("1,\"김민수\n2,이영희\"", TWO, ""),
    ("번호\t이름\t비고\n1\t김민수\t\"안경\n앞자리\"\n2\t이영희", TWO, ""),
    ("1 김민수\n박지훈\n3 이영희", "1=김민수|박지훈|3=이영희", ""),
    ("번호\t이름\t번호\t이름\n1\t김민수\t3\t김솔\n2\t이영희", "1=김민수|2=이영희|3=김솔", ""),
    ("1 Ann 4 Di\n2 Bob\n3 Cy", "1=Ann|2=Bob|3=Cy|4=Di", ""),
    ("3 김 솔 여\n4 남궁 민수 남\n5 응우옌 티 란 여", "3=김솔|4=남궁민수|5=응우옌 티 란", ""),
    ("이 수 남\n김 성 민\n이사벨 로페즈\n이반", "이수남|김성민|이사벨 로페즈|이반", ""),
    ("햇살반\n이름\n김민수\n김민수\n김민수A\nbot1", "김민수|김민수|김민수A|bot1", "햇살반"),
    ("Class 3B\nSean O'Neil\nMary-Jane Wu", "Sean O'Neil|Mary-Jane Wu", "Class 3B"),
    ("Chess Club Autumn\n\nAnn Lee\nBob Stone", "Ann Lee|Bob Stone", "Chess Club Autumn"),
    ("김민수\t95\n이영희\t80\n박철수\t100", "김민수|이영희|박철수", ""),
    ("Blue Dolphins\n1 Ann Lee F\n2 Bob Ray M", "1=Ann Lee|2=Bob Ray", "Blue Dolphins"),
    ("2027 Spring\n1 Ann\n2 Bob\nTotal 2", "1=Ann|2=Bob", "2027 Spring|Total 2"),
    ("Smith, John\nLee, Ann", "Smith, John|Lee, Ann", ""),
    ("No.,Student\n1,\"Smith, John\"", "1=Smith, John", ""),
    ("Name\tScore\nAnn\t90\nBob\t85", "Ann|Bob", ""),
    ("Ann Lee\tStudent\nBob Ray\tStudent\nCy\tStudent", "Ann Lee|Bob Ray|Cy", ""),
    ("Last name,First name\nSmith,John\nLee,Ann", "John Smith|Ann Lee", ""),
    ("번호\t성\t이름\n1\t김\t민수\n2\t남\t솔", "1=김민수|2=남솔", ""),
    ("번호 성 이름\n1 김 민수\n2 이 영희", TWO, ""),
    ("김민수 김솔 이준 이영희", "김민수|김솔|이준|이영희", ""),
    ("Ann Lee, Bob, Cy", "Ann Lee|Bob|Cy", ""),
    ("우리 반 친구들\n김민수\n이영희\n이상 2명", "김민수|이영희", "우리 반 친구들|이상 2명"),
    ("김민수\n이영희, 박지훈\n최유나\n김솔", "김민수|최유나|김솔", "이영희, 박지훈"),
    ("Player 1\nPlayer 2\nPlayer 3", "Player 1|Player 2|Player 3", ""),
    ("김민수", "김민수", ""),
    ("7\t김민수\t남", "7=김민수", ""),
];

#[test]
fn lists_read_as_their_teachers_meant() {
    let mut wrong = Vec::new();
    for &(text, rows, left_out) in LISTS {
        let got = read(text, None).map(|list| (shown(&list.rows), list.left_out.join("|")));
        if got != Ok((rows.to_string(), left_out.to_string())) {
            wrong.push(format!("{text:?} gave {got:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn an_unclear_list_asks_and_then_follows_the_pick() {
    let unclear = [
        ("1\t김철수\t김민수\n2\t박순자\t이영희", 1, TWO),
        ("1 김민수 김철수\n2 이영희 박순자", 0, TWO),
        ("김\t민수\n김\t영희\n김\t솔", 2, "김민수|김영희|김솔"),
        ("John,Smith\nAnn,Lee", 2, "John Smith|Ann Lee"),
        ("김민수, 이영희\n박지훈", 3, "김민수|이영희|박지훈"),
        ("Ann Sue Tom", 1, "Ann|Sue|Tom"),
    ];
    for (text, pick, rows) in unclear {
        let asked = read(text, None).unwrap();
        assert!(asked.chosen.is_none() && asked.rows.is_empty(), "{text:?} gave {asked:?}");
        assert_eq!(read(text, Some(asked.choices.len())).unwrap(), asked);
        assert_eq!(shown(&read(text, Some(pick)).unwrap().rows), rows);
    }
}

#[test]
fn the_limits_are_exact() {
    let class = |size: usize| {
        let rows: String = (1..=size).map(|number| format!("{number}\tbot{number}\n")).collect();
        read(&format!("Class 3B\nNo\tName\n{rows}"), None)
    };
    assert_eq!(class(MOST_ROWS).unwrap().rows.len(), MOST_ROWS);
    assert_eq!(class(MOST_ROWS + 1), Err(ListError::TooManyRows));
    assert_eq!(read(&" ".repeat(MOST_BYTES), None), Err(ListError::NoNames));
    assert_eq!(read(&" ".repeat(MOST_BYTES + 1), None), Err(ListError::TooLong));
    assert_eq!(read("번호\t이름\n1\t\n2\t", None), Err(ListError::NoNames));
}

fn check_limits(text: &str, choice: Option<usize>) {
    let Ok(list) = read(text, choice) else { return };
    assert!(list.rows.len() <= MOST_ROWS && list.left_out.len() <= MOST_LEFT_OUT);
    assert!(list.left_out.iter().all(|line| line.chars().count() <= MOST_LEFT_OUT_CHARS));
    assert_eq!(list.chosen.is_none(), list.rows.is_empty());
    for row in &list.rows {
        assert!(!row.name.is_empty() && row.name.chars().all(crate::text::is_visible));
        assert!(row.number.is_none_or(|number| (1..=999_999).contains(&number)));
    }
}

#[test]
fn the_widest_and_the_longest_texts_keep_to_the_limits() {
    for piece in ["a\t", "1 a ", "\"\"\n", "김 ", "a\n"] {
        let half = piece.repeat(MOST_BYTES / 2 / piece.len());
        check_limits(&format!("{half}{}", "\nb".repeat(MOST_LINES - 1)), None);
    }
}

fn runner() -> TestRunner {
    let rng_seed = RngSeed::Fixed(1);
    TestRunner::new(Config {
        cases: 1000,
        rng_seed,
        failure_persistence: None,
        ..Config::default()
    })
}

#[test]
fn any_text_keeps_to_the_limits() {
    let text = "(번호|이름|성|남|김민수|담임|Ann|[0-9]{1,7}|[\t\n\r ,;\".]{1,2}|.){0,40}";
    let result = runner().run(&(text, proptest::option::of(0..5usize)), |(text, choice)| {
        check_limits(&text, choice);
        Ok(())
    });
    result.unwrap();
}

/// Each name as it is typed, and as it should be read.
const NAMES: &[(&str, &str)] = &[
    ("김민수", "김민수"),
    ("김 솔", "김솔"),
    ("이  영  희", "이영희"),
    ("남궁 민수", "남궁민수"),
    ("박지훈", "박지훈"),
    ("박지훈", "박지훈"),
    ("최유나A", "최유나A"),
    ("응우옌 티 란", "응우옌 티 란"),
    ("Sean O'Neil", "Sean O'Neil"),
    ("Mary-Jane", "Mary-Jane"),
    ("bot1", "bot1"),
];

fn cell(heading: &str, index: usize, name: &str) -> String {
    match heading {
        "학년" => "3".to_string(),
        "번호" => (index + 1).to_string(),
        "성 명" => name.to_string(),
        "성별" => ["남", "여"][index % 2].to_string(),
        "연락처" => format!("010-0000-{index:04}"),
        _ => ["김철수", "박순자", "정미경"][index % 3].to_string(),
    }
}

#[test]
fn a_class_in_any_layout_reads_back_or_asks() {
    let class = subsequence(NAMES, 2..=NAMES.len()).prop_shuffle();
    let extras = subsequence(vec!["학년", "성별", "연락처", "보호자 성명"], 0..=4);
    let headings =
        extras.prop_map(|extras| [vec!["번호", "성 명"], extras].concat()).prop_shuffle();
    let separator = select(vec!["\t", ",", ";", " "]);
    let layouts = (class, headings, separator, vec(any::<bool>(), 4));
    let result = runner().run(&layouts, |(class, mut headings, separator, has)| {
        let [has_title, has_header, has_footer, is_decomposed] = has[..] else { unreachable!() };
        // Nothing shows where one name ends and another starts, if spaces do both jobs.
        if separator == " " {
            headings.retain(|&heading| heading != "보호자 성명");
        }
        let mut lines = Vec::new();
        if has_title {
            lines.push("2027학년도 3학년 1반 명렬표".to_string());
        }
        if has_header {
            lines.push(headings.join(separator));
        }
        let mut expected = Vec::new();
        for (index, (typed, name)) in class.into_iter().enumerate() {
            let cells: Vec<_> = headings.iter().map(|title| cell(title, index, typed)).collect();
            lines.push(cells.join(separator));
            expected.push(ListRow { number: Some(index as u32 + 1), name: name.to_string() });
        }
        if has_footer {
            lines.push("담임: 홍길동".to_string());
        }
        let mut text = lines.join("\r\n");
        if is_decomposed {
            text = text.nfd().collect();
        }
        let mut list = read(&text, None).unwrap();
        if list.chosen.is_none() {
            prop_assert!(headings.contains(&"보호자 성명") && !has_header, "{text} asked");
            let is_right = |names: &Vec<String>| names[0] == expected[0].name;
            list = read(&text, list.choices.iter().position(is_right)).unwrap();
        }
        prop_assert_eq!(&list.rows, &expected, "{}", text);
        prop_assert_eq!(list.left_out.len(), usize::from(has_title) + usize::from(has_footer));
        Ok(())
    });
    result.unwrap();
}
