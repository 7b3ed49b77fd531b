//! Refusals as a page words them, by the reason's key. A terminal's say what to type instead.

use super::page_words;

page_words! {
    /// Each game has those of its own moves.
    pub const WORDS;
    refused_usage =>
        en("Something there is missing or out of range. Check it and try again.")
        ko("빠졌거나 잘못된 값이 있습니다. 확인해 주세요."),
    refused_not_your_turn => en("It is not your turn yet.") ko("아직 내 차례가 아닙니다."),
    refused_bad_name =>
        en("Use 2 to 16 letters or digits. Of other signs, only _ and - will do.")
        ko("이름은 글자, 숫자, _, -로 16자까지입니다(영문은 2자부터)."),
    refused_name_reserved =>
        en("The server keeps that name for itself. Pick another.")
        ko("쓸 수 없는 이름입니다. 다른 이름을 골라 주세요."),
    refused_name_taken =>
        en("Someone has that name, or one like it. Pick another.")
        ko("같거나 비슷한 이름이 이미 있습니다. 다른 이름을 골라 주세요."),
    refused_name_held =>
        en("That name is held for someone who is offline. If that is you, use your code.")
        ko("잠시 접속이 끊긴 사람의 이름입니다. 본인이면 코드를 입력하세요."),
    refused_name_registered =>
        en("That name is registered. If it is yours, use your code.")
        ko("이미 등록된 이름입니다. 본인이면 코드를 입력하세요."),
    refused_name_locked =>
        en("Only the host can change your name.")
        ko("이름은 방장만 바꿀 수 있습니다."),
    refused_names_off =>
        en("The host has turned off choosing names.")
        ko("지금은 방장만 이름을 바꿀 수 있습니다."),
    refused_wrong_code =>
        en("Nobody has that code. It has ten letters and digits.")
        ko("없는 코드입니다. 코드는 영문과 숫자 열 자리입니다."),
    refused_in_game => en("Finish your game first.") ko("먼저 게임을 마쳐 주세요."),
    refused_not_in_game => en("That game has ended.") ko("이미 끝난 게임입니다."),
    refused_watching => en("You are only watching.") ko("지금은 관전 중입니다."),
    refused_not_watching => en("That game has ended.") ko("이미 끝난 게임입니다."),
    refused_nothing_to_cancel => en("There is nothing left to cancel.") ko("취소할 것이 없습니다."),
    refused_no_last_game =>
        en("That game is no longer at hand. Pick one in the lobby.")
        ko("지난 게임을 찾을 수 없습니다. 로비에서 골라 주세요."),
    refused_no_such_player => en("Nobody has that name.") ko("그런 사람은 없습니다."),
    refused_yourself => en("That is you.") ko("내 이름입니다."),
    refused_not_playing =>
        en("That player is not in a game now.")
        ko("그 사람은 게임 중이 아닙니다."),
    refused_player_busy =>
        en("That player is busy. Try again later.")
        ko("그 사람은 게임이나 대회 중입니다. 나중에 다시 해 보세요."),
    refused_player_away => en("That player is offline.") ko("그 사람은 접속이 끊긴 상태입니다."),
    refused_opponent_gone =>
        en("Your opponent has moved on. Find another in the lobby.")
        ko("상대가 이미 떠났습니다. 로비에서 다른 상대를 찾아보세요."),
    refused_already_challenged =>
        en("That player has your challenge already.")
        ko("이미 도전장을 보냈습니다."),
    refused_too_many_challenges =>
        en("Too many challenges are open. Try again in a minute.")
        ko("도전장이 너무 많습니다. 1분 후에 다시 보내 주세요."),
    refused_no_challenge => en("That offer is no longer open.") ko("이미 취소된 도전입니다."),
    refused_coach_busy =>
        en("The coach is busy. Ask again in a moment.")
        ko("코치가 바쁩니다. 잠시 후 다시 물어보세요."),
    refused_chat_off => en("The host has turned chat off.") ko("방장이 채팅을 껐습니다."),
    refused_muted =>
        en("The host has muted you. You can still play.")
        ko("채팅 금지 상태입니다. 게임은 계속할 수 있습니다."),
    refused_blocked_word =>
        en("That has a word that is not allowed here.")
        ko("쓸 수 없는 말이 들어 있습니다."),
    refused_secret_code =>
        en("That has a secret code in it, so nobody was shown it.")
        ko("비밀 코드가 들어 있어서 아무에게도 보내지 않았습니다."),
    refused_audience_gone =>
        en("That was for a game that you have left, so it was not sent.")
        ko("이미 나온 게임에 쓰던 말이라 보내지 않았습니다."),
    refused_not_saved_yet =>
        en("Some results are not saved yet. Try again when they are.")
        ko("아직 저장하지 못한 결과가 있습니다. 저장된 뒤에 다시 해 보세요."),
    refused_key_not_here =>
        en("That key works only on the server's own computer. Invite this device from there.")
        ko("이 키는 서버를 켠 컴퓨터에서만 쓸 수 있습니다. 그 컴퓨터에서 이 기기를 초대해 주세요."),
    refused_too_many_ignored =>
        en("You ignore too many people. Drop one under Me.")
        ko("무시 목록이 꽉 찼습니다. ‘내 정보’에서 정리해 주세요."),
    refused_no_store => en("This server keeps no records.") ko("기록을 저장하지 않는 서버입니다."),
    refused_store_unavailable =>
        en("The records are out of reach. Try again soon.")
        ko("기록을 열 수 없습니다. 잠시 후 다시 해 보세요."),
    refused_too_many_registered =>
        en("No more can register just now. Ask the host.")
        ko("지금은 더 등록할 수 없습니다. 방장에게 문의하세요."),
    refused_no_such_game =>
        en("No stored game has that number.")
        ko("없는 게임 번호입니다."),
    refused_wrong_key => en("That is not the host key.") ko("방장 키가 틀렸습니다."),
    refused_own_address =>
        en("That is your own address. Kick or mute instead.")
        ko("방장과 같은 주소라서 차단할 수 없습니다. 강퇴나 채팅 금지를 쓰세요."),
    refused_shared_address =>
        en("Others share that address.")
        ko("같은 주소를 쓰는 사람이 더 있습니다."),
    refused_not_banned => en("That address is not banned.") ko("차단된 주소가 아닙니다."),
    refused_not_registered => en("That name is not registered.") ko("등록되지 않은 이름입니다."),
    refused_paused => en("The host has paused the games.") ko("지금은 일시정지 중입니다."),
    refused_not_paused => en("The games are not paused.") ko("일시정지 중이 아닙니다."),
    refused_no_contest => en("No contest is open.") ko("열려 있는 대회가 없습니다."),
    refused_no_such_contest => en("That contest was not kept.") ko("저장되지 않은 대회입니다."),
    refused_contest_under_way => en("There is a contest already.") ko("이미 대회가 열려 있습니다."),
    refused_already_started =>
        en("The contest has started already.")
        ko("이미 시작한 대회입니다."),
    refused_too_few_entrants =>
        en("There are too few entrants to start.")
        ko("참가자가 모자라 시작할 수 없습니다."),
    refused_contest_full => en("The contest cannot take so many.") ko("대회 정원 초과입니다."),
    refused_entry_closed =>
        en("The contest has started, and takes no more.")
        ko("참가 신청이 마감되었습니다."),
    refused_already_joined => en("You are in the contest already.") ko("이미 참가 중입니다."),
    refused_not_joined => en("That is not an entrant.") ko("대회 참가자가 아닙니다."),
    refused_in_contest =>
        en("You are in the contest, and will be seated soon.")
        ko("대회 중에는 다른 게임을 할 수 없습니다."),
    refused_no_round => en("No round is open just now.") ko("지금 진행 중인 라운드가 없습니다."),
    refused_round_open =>
        en("Wait until the round has ended.")
        ko("라운드가 끝난 뒤에 할 수 있습니다."),
    refused_line_too_long =>
        en("That is too long. Make it shorter.")
        ko("너무 깁니다. 조금 줄여 주세요."),
    refused_too_much_chat =>
        en("That is too many messages. Wait a minute.")
        ko("너무 자주 보냈습니다. 1분만 기다려 주세요."),
    refused_too_many_lists =>
        en("Too many are asking for that. Try again in a moment.")
        ko("요청이 몰렸습니다. 잠시 후 다시 해 보세요."),
    refused_too_many_tries =>
        en("Too many wrong tries. Wait a minute.")
        ko("너무 많이 틀렸습니다. 1분 후에 다시 해 보세요."),
    refused_too_fast => en("Slow down a little.") ko("조금만 천천히 해 주세요."),
}
