//! The words that only screen mode has. They are short, since a window may have 40 columns.

use super::{Arg, phrases, plural};

phrases! {
    pub enum ScreenMsg<'a> {
        YourTurn => en("Your turn") ko("내 차례"),
        TurnOf { name: Arg<'a> } => en("{name}'s turn") ko("{name} 차례"),
        BothToMove => en("Both to move") ko("둘 다 차례"),
        Computer as the_computer => en("Computer") ko("컴퓨터"),
        Paused as paused => en("Paused") ko("일시정지"),
        GameOver as result_void => en("Game over") ko("게임 종료"),
        Place { rank: usize, of: usize } => en("place {rank} of {of}") ko("{of}명 중 {rank}위"),
        Here { count: usize } => en("{count} here") ko("{count}명"),

        Messages => en("Messages") ko("채팅과 알림"),
        MoreMessages => en("Messages (PgUp: all)") ko("채팅과 알림 (PgUp: 전체)"),
        NewMessages { count: usize } => en("{count} new message{}", plural(count)) ko("새 알림 {count}개"),

        PickAGame { last: usize } => en("Type 1-{last} to play") ko("게임 번호(1-{last}) 입력"),
        Waiting => en("Waiting for an opponent") ko("상대를 기다리는 중"),
        Hurry => en("Hurry: your time is running out!") ko("시간이 얼마 남지 않았습니다!"),
        OthersHunt { points: u32, count: usize } =>
            en("{points} point{}; {count} still hunting", plural(points))
            ko("{points}점, {count}명이 아직 푸는 중"),
        GetReady => en("Get ready for your next game") ko("곧 다음 경기가 시작됩니다"),
        AwaitGame => en("Waiting for your next game") ko("다음 경기를 기다리는 중"),
        AwaitRound => en("Waiting for the next round") ko("다음 라운드를 기다리는 중"),
        AwaitEnd => en("You have no games left") ko("남은 경기가 없습니다"),
        NextScreenful { number: usize, of: usize } => en("Enter: more ({number}/{of})") ko("Enter: 다음 ({number}/{of})"),
        LastScreenful => en("Enter: back") ko("Enter: 닫기"),
        ScrollUp => en("PgUp: up") ko("PgUp: 이전"),
        ToLobby => en("Enter: lobby") ko("Enter: 로비"),

        OneWaits { name: Arg<'a>, line: Arg<'a> } =>
            en("Type {line} to play {name}, who is waiting")
            ko("{name} 님이 기다립니다. 시작하려면 '{line}' 입력!"),
        YouWait => en("You are waiting for this") ko("상대를 기다리는 중입니다"),
        ContestOpen { format: &'a str } => en("Contest open: {format}. Type join.") ko("{format} 대회 접수 중! '참가' 입력"),
        ContestOn { format: &'a str } => en("A {format} is on. Type standings.") ko("{format} 진행 중. '대회순위'로 구경"),
        Waiters => en("Waiting: ") ko("대기 중: "),
        People { count: usize } => en("Here ({count}): ") ko("접속자 {count}명: "),
        Waits => en("waiting") ko("대기"),
        Plays => en("playing") ko("게임 중"),
        Watches => en("watching") ko("관전"),
        IsAway => en("away") ko("끊김"),
    }
}
