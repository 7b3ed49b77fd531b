//! What is said of classes, of their seasons, and of saying who you are.

use super::{Arg, phrases, plural};

phrases! {
    pub enum ClassMsg<'a> {
        Opened { class: Arg<'a> } =>
            en("Class {class} is open. Type roll to find your name, and then iam NAME.")
            ko("학급이 열렸습니다: {class}. '명단'에서 이름을 찾아 '나는 <이름>'을 입력하세요."),
        Closed => en("The class is closed.") ko("수업이 끝났습니다."),
        AskedHost { name: Arg<'a> } =>
            en("Asked the host whether you are {name}. Wait, or type cancel.")
            ko("{name} 님이 맞는지 방장에게 물어보았습니다. 기다리거나 '취소'를 입력하세요."),
        Claimed { name: Arg<'a>, by: Arg<'a> } =>
            en("Claim: {by} says that they are {name}. Type admit {name} or deny {name}")
            ko("{by} 님이 자기가 {name} 님이라고 합니다. '승인 {name}' 또는 '거부 {name}'"),
        Admitted { name: Arg<'a> } as claim_admitted =>
            en("The host agrees. You will be {name} as soon as this game is over.")
            ko("방장이 확인했습니다. 이 게임이 끝나면 바로 {name} 님이 됩니다."),
        Denied { name: Arg<'a> } as claim_denied =>
            en("You were not let in as {name}. If that is a mistake, talk to the host.")
            ko("{name} 님으로 들어가지 못했습니다. 잘못된 것 같으면 방장에게 말해 주세요."),
        Displaced { name: Arg<'a> } as signed_out_claimed =>
            en("The host has let someone else in as {name}, so you have a new name.")
            ko("{name} 님이 다른 곳에서 들어와서, 여기서는 새 이름을 받았습니다."),
        Undone { name: Arg<'a> } as signed_out_denied =>
            en("The host says that you are not {name}, so you have a new name.")
            ko("{name} 님이 아니라고 방장이 확인해서, 새 이름을 받았습니다."),
        LessonOver { name: Arg<'a> } as signed_out_lesson_over =>
            en("The lesson is over, and the record of {name} is kept for the next.")
            ko("수업이 끝났습니다. {name} 님의 기록은 다음 시간에 이어집니다."),

        Roll { class: Arg<'a>, here: usize, of: usize } =>
            en("Class {class}: {here} of {of} here")
            ko("학급 {class}: {of}명 중 {here}명 접속"),
        Here => en("here") ko("접속"),
        PickFromRoll =>
            en("Type iam and your name, or your number.")
            ko("'나는' 뒤에 내 이름이나 번호를 입력하세요."),
        EmptyRoll =>
            en("Nobody is on the list yet. The host adds a pupil with enrol NUMBER NAME.")
            ko("명단이 비어 있습니다. 방장이 '명단추가 <번호> <이름>'으로 넣을 수 있습니다."),
        Classes { count: usize } => en("Classes: {count}") ko("학급: {count}개"),
        Pupils { count: usize } as n_pupils => en("{count} pupil{}", plural(count)) ko("{count}명"),
        IsOpen => en(", open") ko(", 수업 중"),
        DeleteWarning { class: Arg<'a>, count: usize } as delete_class_warning =>
            en("This erases {class}, and the names and records of its {count} pupil{}.", plural(count))
            ko("학급({class})과 학생 {count}명의 이름, 기록을 모두 지웁니다."),
        DeleteAgain =>
            en("It cannot be undone. To do it, send the same line again.")
            ko("되돌릴 수 없습니다. 계속하려면 한 번 더 입력하세요."),

        Season { class: Arg<'a>, count: usize } as season_of =>
            en("Season of {class}: {count} contest{}", plural(count))
            ko("시즌 순위({class}): 대회 {count}회"),
        Total as season_total => en("Total") ko("합계"),
        Absent as season_absent => en("absent") ko("결석"),
        SeasonRule as season_rule =>
            en("Each contest adds 1 for taking part, and 1 for each entrant who finished below.")
            ko("합계는 대회마다 참가하면 1점, 나보다 순위가 낮은 사람 한 명에 1점씩입니다."),
        SeasonColumns =>
            en("Under each contest's number are its own points, and - is an absence.")
            ko("대회 번호 아래는 그 대회의 점수이고, -는 결석입니다."),
    }
}
