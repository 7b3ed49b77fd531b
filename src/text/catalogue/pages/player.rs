//! The words of the player's page. Each game has more, in its own folder.

use super::page_words;

page_words! {
    /// In the order of the tabs.
    pub const WORDS;
    sections => en("Sections") ko("메뉴"),
    tab_play => en("Play") ko("게임"),
    tab_people => en("People") ko("접속자"),
    tab_chat => en("Chat") ko("채팅"),
    tab_me => en("Me") ko("내 정보"),
    still_there => en("Are you still there?") ko("아직 계신가요?"),
    stay => en("Yes, keep me here") ko("네, 계속할게요"),
    game_ended_meanwhile =>
        en("Your game ended while you were away.")
        ko("접속이 끊긴 사이에 게임이 끝났습니다."),

    pick_a_game => en("Pick a game") ko("게임을 골라 보세요"),
    play_usual => en("Play {n} digits") ko("{n}자리로 시작"),
    rules => en("Rules") ko("규칙"),
    rules_of => en("Rules: {game}") ko("{game} 규칙"),
    blurb_computer => en("Pick a game, then a level") ko("게임과 난이도를 골라 보세요"),
    move_first => en("I move first") ko("내가 선공"),
    level_easy => en("Easy") ko("쉬움"),
    level_normal => en("Normal") ko("보통"),
    level_hard => en("Hard") ko("어려움"),
    is_waiting => en("{name} is waiting. Tap to play!") ko("{name} 님이 기다리고 있어요!"),
    waiting_for => en("Waiting for an opponent: {game}") ko("{game} 상대를 기다리는 중"),
    challenge_from => en("{name} challenges you: {game}") ko("{name} 님의 {game} 도전장"),
    challenge_to => en("Waiting for an answer from {name}") ko("{name} 님의 답을 기다리는 중"),
    accept => en("Accept") ko("수락"),
    decline => en("Decline") ko("거절"),
    rematch_sent =>
        en("You asked {name} for a rematch.")
        ko("{name} 님에게 재대결을 신청했습니다."),
    rematch_received => en("{name} wants a rematch!") ko("{name} 님이 재대결을 신청했습니다!"),

    you => en("You") ko("나"),
    your_turn => en("Your turn") ko("내 차례입니다"),
    time_is_short => en("Your turn. Time is running out!") ko("내 차례! 시간이 얼마 없어요."),
    to_the_game => en("To the game") ko("게임으로"),
    move_on_its_way => en("Your move is on its way…") ko("내 수를 보내는 중…"),
    waiting_on => en("Waiting for {name}…") ko("{name} 차례…"),
    watching => en("You are watching") ko("관전 중입니다"),
    stay_for_rematch =>
        en("Stay here, and you will watch any rematch too.")
        ko("여기서 기다리면 재대결도 이어서 관전합니다."),
    rematch_watched =>
        en("The game that you watched is being played again.")
        ko("관전하던 게임의 재대결이 시작되었습니다."),
    stop_watching => en("Leave") ko("나가기"),
    is_away =>
        en("{name} is offline. The seat is held.")
        ko("{name} 님의 접속이 끊겨 기다리는 중입니다."),
    hurry => en("{n} second{} left!") ko("{n}초 남았습니다!"),
    hint => en("Hint") ko("힌트"),
    hint_costs =>
        en("Before your first guess, a hint makes this game practice. After it, the game counts as a loss in your average.")
        ko("시작 전에 힌트를 받으면 연습 게임이 되고, 도중에 받으면 평균에 패배로 반영됩니다."),
    resign => en("Resign") ko("기권"),
    resign_warning => en("Give up this game?") ko("정말 기권할까요?"),
    wins => en("{name} wins!") ko("{name} 승리!"),
    cause_resigned => en("{name} resigned.") ko("{name} 님이 기권했습니다."),
    cause_quit => en("{name} left the game.") ko("{name} 님이 게임에서 나갔습니다."),
    cause_dropped => en("{name} did not come back.") ko("{name} 님이 돌아오지 않았습니다."),
    cause_time => en("Time ran out.") ko("제한 시간이 지났습니다."),
    cause_removed => en("The host removed {name}.") ko("방장이 {name} 님을 내보냈습니다."),
    rating_change => en("Rating {after} ({change})") ko("레이팅 {after} ({change})"),
    to_lobby => en("Lobby") ko("로비로"),
    review => en("Review") ko("복기"),
    own_review => en("Review my moves") ko("내 수 복기하기"),
    again => en("Play again") ko("한 판 더"),
    accept_rematch => en("Rematch!") ko("좋아요!"),

    join => en("Join") ko("참가하기"),
    withdraw => en("Withdraw") ko("참가 취소"),
    withdraw_warning =>
        en("You keep your points, but lose any games that are due.")
        ko("점수는 남지만, 남은 경기는 기권패가 됩니다."),
    in_the_contest => en("You are in the contest") ko("대회에 참가 중입니다"),
    contest_over => en("Contest over") ko("대회가 끝났습니다"),
    last_game => en("Last game") ko("마지막 판"),
    round_finished => en("Your round is done") ko("이번 라운드 끝"),
    round_won => en("Home run!") ko("홈런!"),
    round_points =>
        en("{n} point{} this round.")
        ko("이번 라운드는 {n}점입니다."),
    still_hunting => en("{n} still hunting.") ko("아직 {n}명이 풀고 있습니다."),
    puzzle_meanwhile => en("Do a puzzle meanwhile") ko("기다리는 동안 퍼즐"),
    last_review => en("Read my review") ko("지난 판 복기"),
    next_break => en("Your next game starts in {n} s.") ko("{n}초 후 다음 판이 시작됩니다."),
    next_absentee =>
        en("{name} is offline, and has {n} s to come back.")
        ko("접속이 끊긴 {name} 님을 {n}초 더 기다립니다."),
    next_bye =>
        en("You sit this round out, and get the points of a win.")
        ko("이번 라운드는 부전승입니다. 이긴 것과 같은 점수를 받습니다."),
    next_round =>
        en("The next round starts when this one is over for everyone.")
        ko("이번 라운드가 모두 끝나면 다음 라운드가 시작됩니다."),
    contest_may_wait =>
        en("If most players are offline, the contest waits and you lose no time.")
        ko("대부분의 접속이 끊겼다면 대회도 멈추니 걱정하지 마세요."),
    game_comes_back =>
        en("If you were playing in it, keep this page open. Your game will come back by itself.")
        ko("참가 중이었다면 이 화면을 그대로 두세요. 하던 게임이 저절로 다시 열립니다."),
    your_team => en("Your team:") ko("내 팀:"),
    team_place => en("Your team, Team {team}, is placed {rank} of {of}.") ko("우리 팀({team}팀)은 {of}개 팀 중 {rank}위입니다."),
    match_stands =>
        en("Your match with {name} stands at {own}:{theirs}.")
        ko("{name} 님과의 경기는 현재 {own}:{theirs}입니다."),
    match_lost =>
        en("Your match with {name} ended {own}:{theirs}, and you are out.")
        ko("{name} 님과의 경기 결과는 {own}:{theirs}, 아쉽게도 탈락입니다."),
    match_lost_level =>
        en("Your match with {name} ended level, and the tie-break put you out.")
        ko("{name} 님과 비겼지만, 동점 판정에서 밀려 탈락입니다."),
    match_won_level =>
        en("Your match ended level, and the tie-break put you through.")
        ko("경기는 비겼지만, 동점 판정에서 앞서 다음 라운드에 진출합니다."),

    tap_someone => en("Pick someone to challenge") ko("도전할 상대를 골라 보세요"),
    nobody_else => en("Nobody else is here yet.") ko("아직 나 혼자입니다."),
    invite_friend => en("Invite a friend") ko("친구 초대"),
    copy_link => en("Copy the link") ko("링크 복사"),
    copied => en("Copied.") ko("복사했습니다."),
    send_link =>
        en("Send it, and come back here. Your friend may need to be on the same Wi-Fi.")
        ko("친구에게 보내고 돌아오세요. 같은 와이파이에서만 열릴 수도 있어요."),
    invited_by => en("{name} invited you. Waiting for them.") ko("초대한 {name} 님을 기다리는 중입니다."),
    show_everyone => en("Show everyone") ko("모두 보기"),
    being_played => en("Being played") ko("진행 중인 게임"),
    n_watching => en("{n} watching") ko("{n}명 관전 중"),
    watch => en("Watch") ko("관전"),
    challenge => en("Challenge: {game}") ko("{game} 도전"),
    whisper => en("Whisper") ko("귓속말"),
    record => en("Record") ko("전적"),
    ignore => en("Ignore") ko("무시하기"),
    stop_ignoring => en("Stop ignoring") ko("무시 해제"),

    chat_say => en("{name}") ko("{name}"),
    chat_tell => en("{name}, to you alone") ko("{name} 님의 귓속말"),
    chat_told => en("To {name} alone") ko("{name} 님에게 귓속말"),
    chat_announce => en("The host") ko("방장 공지"),
    talk_to => en("Whom to talk to") ko("대화 상대"),
    audience_lobby => en("Lobby") ko("로비"),
    audience_game => en("This game") ko("이 게임"),
    audience_earlier_game => en("Earlier game") ko("지난 게임"),
    speak_to_lobby => en("To the lobby") ko("로비에 말하기"),
    speak_to_game => en("To this game's players and watchers") ko("이 게임의 선수와 관전자에게 말하기"),
    speak_to_earlier_game =>
        en("To the earlier game's players and watchers")
        ko("지난 게임의 선수와 관전자에게 말하기"),
    chat_sending => en("Sending…") ko("보내는 중…"),
    chat_not_sent => en("Not sent") ko("보내지 못했습니다"),
    edit => en("Edit") ko("고치기"),
    no_chat_yet => en("Nobody has said anything yet.") ko("아직 채팅이 없습니다."),
    send => en("Send") ko("보내기"),

    records_ladder => en("Ladder") ko("순위"),
    records_own => en("My games") ko("내 전적"),
    records_contests => en("Contests") ko("지난 대회"),
    ranked_by_rating => en("Rating") ko("레이팅"),
    ranked_by_average => en("Average") ko("평균"),
    rating_or_average => en("Score") ko("점수"),
    place_by_rating =>
        en("A place takes five games with three different people. Friends on one computer or network who do not keep a record count as one person. A ? marks a rating that has yet to settle.")
        ko("서로 다른 세 명과 모두 다섯 판을 하면 순위에 올라요. 같은 곳에서 기록을 남기지 않고 하는 친구들은 모두 한 명으로 쳐요. ?는 아직 점수를 정하는 중이라는 뜻이에요."),
    place_by_average =>
        en("The lowest average is best. A place takes five games.")
        ko("평균이 낮을수록 앞섭니다. 다섯 판부터 정식 순위에 오릅니다."),
    recent_games => en("Recent games") ko("최근 게임"),
    no_games_yet => en("No games yet.") ko("아직 게임 기록이 없습니다."),
    outcome_won => en("Won") ko("승"),
    outcome_lost => en("Lost") ko("패"),
    outcome_drawn => en("Draw") ko("무"),
    won_by => en("first: {name}") ko("1위 {name}"),
    replay => en("Replay") ko("다시보기"),
    from_start => en("Start") ko("처음"),
    step_back => en("Back") ko("이전"),
    step_on => en("Next") ko("다음"),
    look_up => en("Look up a name, or a game such as #12") ko("이름이나 게임 번호(#12)로 찾기"),
    show => en("Show") ko("보기"),

    ask_name => en("What is your name?") ko("이름이 뭐예요?"),
    my_name => en("My name") ko("내 이름"),
    save => en("Save") ko("저장"),
    give_name => en("Add my name") ko("이름 적고 기록 남기기"),
    own_device => en("Is this your own device?") ko("나만 쓰는 기기인가요?"),
    device_mine => en("Yes, it is mine") ko("네, 제 거예요"),
    device_mine_means =>
        en("Your name and record will be here next time.")
        ko("다음에 와도 내 이름과 기록이 그대로 있어요."),
    device_shared => en("No, others use it too") ko("아니요, 함께 써요"),
    device_shared_means => en("They are kept for this visit only.") ko("이번에 하는 동안만 기억해요."),
    device_remembers => en("This device will remember you, {name}.") ko("이제 이 기기가 {name} 님을 기억해요."),
    continue_as => en("Continue as {name}?") ko("{name} 님으로 이어서 할까요?"),
    it_is_me => en("Yes, that is me") ko("네, 저예요"),
    not_me => en("No") ko("아니요"),
    someone_else => en("I am someone else") ko("저는 다른 사람이에요"),
    only_change_name => en("Just change my name") ko("이름만 바꿀래요"),
    change_name => en("Change name") ko("이름 바꾸기"),
    played_before => en("I have played before") ko("전에 한 적 있어요"),
    earlier_name => en("The name that you had") ko("전에 쓰던 이름"),
    resume => en("Continue") ko("이어 하기"),
    host_will_check =>
        en("The host checks that it is you. If you wrote down a code, type that instead.")
        ko("맞는지 방장(선생님)이 확인해 줘요. 적어 둔 코드가 있으면 이름 대신 적어도 돼요."),
    asking_host =>
        en("Asking the host if you are {name}. Let them know!")
        ko("{name} 님이 맞는지 방장에게 묻고 있어요. 방장에게 직접 말해도 좋아요."),
    name_in_use => en("Someone has that name") ko("이미 있는 이름이에요"),
    is_it_you => en("Are you {name}?") ko("{name} 님이 맞나요?"),
    pick_another_name => en("No, I will pick another name") ko("아니요, 다른 이름으로 할래요"),
    tap_your_name => en("Tap your name") ko("내 이름을 눌러 주세요"),
    pick_from_roll => en("Pick my name from the list") ko("명단에서 내 이름 고르기"),
    whose_games => en("Was it you who played here as {name}?") ko("여기서 {name} 님으로 게임한 사람이 본인인가요?"),
    my_games => en("Yes, add those games to my record") ko("네, 제 기록에 넣어 주세요"),
    not_my_games => en("No, that was someone else") ko("아니요, 다른 사람이 했어요"),
    not_on_roll => en("My name is not here") ko("명단에 내 이름이 없어요"),
    roll_is_empty => en("The list is on its way. Wait a moment.") ko("명단을 준비하고 있어요. 잠깐만 기다려 주세요."),
    name_lost =>
        en("The name {name} could not be kept, so you have a new one.")
        ko("쓰던 이름({name})을 되찾지 못해 새 이름을 드렸어요."),
    games_not_kept =>
        en("The server was restarted or you were away too long, so your record starts afresh.")
        ko("서버가 다시 켜졌거나 오래 자리를 비워서, 기록을 새로 시작해요."),
    not_remembered =>
        en("This device no longer plays as {name}. If that is you, tap I have played before.")
        ko("이 기기에서는 더 이상 {name} 님이 아니에요. 본인이면 '전에 한 적 있어요'를 눌러 주세요."),

    record_for_visit => en("Your record lasts for this visit only.") ko("지금 기록은 이번에 하는 동안만 남아요."),
    record_on_device =>
        en("This device remembers you and your record.")
        ko("이 기기가 내 이름과 기록을 기억하고 있어요."),
    record_elsewhere =>
        en("Your record is kept, but this device will forget you.")
        ko("기록은 계속 남지만, 이 기기는 나를 기억하지 않아요."),
    record_with_class => en("Your record is kept with your class.") ko("내 기록은 우리 학급에 계속 남아요."),
    keep_record => en("Remember me here") ko("이 기기에서 기억하기"),
    other_devices => en("On another device") ko("다른 기기에서 하기"),
    about_codes =>
        en("Tap I have played before there, and type your name. With your code, you need not wait for the host.")
        ko("그 기기에서 '전에 한 적 있어요'를 누르고 이름을 적으세요. 코드를 적으면 방장을 기다리지 않아도 돼요."),
    show_code => en("Show my code") ko("내 코드 보기"),
    your_code => en("Your code") ko("내 코드"),
    keep_code =>
        en("Write it down, and show it to nobody. Whoever has it is you.")
        ko("이 코드가 있으면 누구든 내가 될 수 있어요. 적어 두되 남에게는 보여 주지 마세요."),
    guest_code =>
        en("Show it to nobody. It lasts for this visit only.")
        ko("남에게 보여 주지 마세요. 이번에 하는 동안만 쓸 수 있어요."),
    make_code_last => en("Keep it, and my record, for next time") ko("코드와 기록을 다음에도 쓰기"),
    sounds => en("Play sounds on this device") ko("이 기기에서 소리 켜기"),
    ignored => en("Ignored") ko("무시 목록"),
    forget => en("Delete my record") ko("탈퇴하기"),
    forget_warning =>
        en("This deletes your record for good, and frees your name.")
        ko("탈퇴하면 이름과 전적이 삭제되며 되돌릴 수 없습니다."),
    record_deleted => en("Your record is deleted.") ko("이름과 전적이 삭제되었습니다."),
    sign_out => en("Sign out") ko("접속 종료"),
    sign_out_guest =>
        en("You cannot come back to this record, and a game in play is lost. Finished games and contest results keep your name.")
        ko("나가면 지금 기록을 이어 갈 수 없고, 하던 게임은 기권패가 돼요. 끝난 게임과 대회 결과에는 이름이 남아요."),
    erase_and_sign_out => en("Erase my name too, and sign out") ko("이름도 지우고 접속 종료"),
    erase_after_game =>
        en("To erase your name from them too, finish this game first.")
        ko("이름까지 지우려면 먼저 하던 게임을 끝내 주세요."),
    sign_out_registered =>
        en("This device will forget {name}, and a game or a contest in play is given up. The record is kept, and the host can let you back in.")
        ko("이 기기가 {name} 님을 잊고, 하던 게임과 대회는 기권이 돼요. 기록은 남아 있어서 방장이 확인해 주면 다시 들어올 수 있어요."),
}
