//! The words of the host's panel and of the projector's page.

use super::page_words;

page_words! {
    /// The projector's come first.
    pub const WORDS;
    projector => en("Projector") ko("전광판"),
    scan_to_play => en("Scan to play") ko("QR 찍고 들어오세요"),
    scan_and_tap_name => en("Scan, then tap your name") ko("QR 찍고 내 이름을 누르세요"),
    class_is_open => en("Class: {class}") ko("{class} 수업 중"),
    qr_of => en("QR code for {link}") ko("{link} 접속용 QR 코드"),
    local_only =>
        en("Only this computer can reach this address.")
        ko("이 컴퓨터에서만 접속할 수 있는 주소입니다."),
    be_the_first => en("Be the first!") ko("1등으로 들어와 보세요!"),
    press_join => en("Tap Join to enter") ko("‘참가하기’를 누르세요"),
    best_at => en("Ladder: {game}") ko("{game} 순위"),
    took_part => en("{count} contest{}") ko("{count}회 참가"),
    full_screen => en("Full screen") ko("전체 화면"),
    hold_page => en("Hold this page") ko("화면 고정"),
    blanked =>
        en("The page is hidden. Press B or click to bring it back.")
        ko("화면을 가렸습니다. B 키를 누르거나 클릭하면 다시 나옵니다."),
    unsaved_for_room =>
        en("Some results are not saved yet. The server keeps trying, and you can play on.")
        ko("아직 저장되지 않은 결과가 있습니다. 계속 저장을 시도하고 있으니 그대로 진행하세요."),

    host_panel => en("Host's panel") ko("방장 화면"),
    host_key => en("Host key") ko("방장 키"),
    where_is_key =>
        en("The server prints it at start-up, unless it is set as host.key. To use your phone, unlock here and press “Invite my phone”.")
        ko("서버 시작 화면에 나옵니다. host.key를 설정했다면 그 값입니다. 휴대폰에서 쓰려면 여기서 잠금을 해제한 뒤 ‘내 휴대폰 초대’를 누르세요."),
    how_to_be_invited =>
        en("Open this panel on the computer that runs dugout, press “Invite my phone”, and scan the code.")
        ko("dugout을 실행한 컴퓨터의 방장 화면에서 ‘내 휴대폰 초대’를 누르고 QR 코드를 찍어 주세요."),
    invitation_or_key => en("Or type the invitation") ko("또는 초대 코드 입력"),
    key_stays_there =>
        en("Do not type the key from start-up here: it is for that computer alone. A host key that you set as host.key works here too.")
        ko("서버 시작 화면의 키는 그 컴퓨터 전용이니 여기에 입력하지 마세요. host.key로 직접 정한 방장 키는 여기서도 쓸 수 있습니다."),
    invite_from_there => en("Invite this device from there.") ko("거기서 이 기기를 초대해 주세요."),
    wrong_key_or_invitation =>
        en("That is not the host key, or an invitation that still works.")
        ko("방장 키가 틀렸거나, 더 이상 쓸 수 없는 초대 코드입니다."),
    invitation_ended =>
        en("That invitation has been used or has run out. Please make a new one, or on the server's computer start dugout again.")
        ko("이미 사용했거나 시간이 지난 초대입니다. 새로 초대하거나, 서버 컴퓨터에서 dugout을 한 번 더 실행해 주세요."),
    pass_ended =>
        en("The panel is locked again: its 12 hours are over, or the server no longer knows it. Please unlock it again.")
        ko("12시간이 지났거나 서버가 이 기기를 더 이상 기억하지 않아 다시 잠겼습니다. 잠금을 해제해 주세요."),
    pass_must_wait =>
        en("{why} The panel will open by itself.")
        ko("{why} 방장 화면은 잠시 후 저절로 열립니다."),
    unlock => en("Unlock") ko("잠금 해제"),
    lock => en("Lock") ko("잠그기"),
    open_projector => en("Open the projector") ko("전광판 열기"),
    done => en("Done.") ko("완료했습니다."),

    unsaved_for_host =>
        en("Some results are not saved yet. The server keeps trying, so leave it running. If this stays, check that its disk has room.")
        ko("아직 저장되지 않은 결과가 있습니다. 계속 저장을 시도하고 있으니 서버를 끄지 마세요. 이 안내가 계속 보이면 디스크 공간을 확인해 주세요."),
    turned_away_public =>
        en("Someone at {address} was kept out, as that is not a local network.")
        ko("내부 네트워크가 아닌 주소({address})의 접속을 막았습니다."),
    turned_away_allow =>
        en("Someone at {address} was kept out by server.allow.")
        ko("server.allow에 없는 주소({address})의 접속을 막았습니다."),
    let_in => en("Let them in") ko("접속 허용"),
    let_in_warning =>
        en("Everyone on the network {network} can then join, until you undo it under “The server”. Do this only if it is your school's or a friend's.")
        ko("이 네트워크({network})의 누구나 들어올 수 있게 됩니다. 학교나 아는 사람의 네트워크일 때만 허용해 주세요. ‘서버’에서 되돌릴 수 있습니다."),
    put_away => en("Got it") ko("확인"),

    invite_phone => en("Invite my phone") ko("내 휴대폰 초대"),
    about_invitation =>
        en("Scan a code with your phone, and it has this panel too, for 12 hours.")
        ko("휴대폰으로 QR 코드를 찍으면 12시간 동안 휴대폰에서도 방장 화면을 쓸 수 있습니다."),
    not_on_projector =>
        en("Do not show this on the projector. Whoever uses it first becomes a host.")
        ko("전광판이나 교실 TV에 보이지 않게 해 주세요. 먼저 쓰는 사람이 방장이 됩니다."),
    show_invitation => en("Show the invitation") ko("초대 코드 보기"),
    invitation_qr => en("QR code of the invitation") ko("초대용 QR 코드"),
    scan_or_type =>
        en("Scan it, or open {address} and type this:")
        ko("QR 코드를 찍거나, {address}에서 아래 코드를 입력하세요."),
    no_link_for_phone =>
        en("The server knows no address at which a phone can reach it. If you do, open /host there and type this:")
        ko("휴대폰에서 접속할 수 있는 주소를 찾지 못했습니다. 주소를 알고 있다면 그 주소의 /host에서 아래 코드를 입력하세요."),
    invitation_left =>
        en("It works once. Time left: {time}")
        ko("한 번만 쓸 수 있습니다. 남은 시간 {time}"),
    invitation_ran_out => en("The invitation has run out.") ko("초대 시간이 지났습니다."),
    invite_again => en("Make a new one") ko("새로 초대하기"),

    the_room => en("The room") ko("진행"),
    pause => en("Pause") ko("일시정지"),
    panel_pause_with_text => en("Pause and show it") ko("띄우고 일시정지"),
    unpause => en("Play on") ko("재개"),
    announcement => en("Tell everyone") ko("공지할 내용"),
    announce => en("Announce") ko("공지"),
    allow_chat => en("Players may chat") ko("채팅 허용"),
    allow_names => en("Players may choose their names") ko("이름 바꾸기 허용"),
    panel_top_half =>
        en("Hide the lower half on the projector")
        ko("전광판에서 하위 절반 순위 가리기"),
    panel_outage =>
        en("Paused, because most entrants lost their connection.")
        ko("참가자 대부분의 접속이 끊겨 대회를 잠시 멈췄습니다."),
    panel_outage_waits =>
        en("Check the Wi-Fi. No clock runs, and it goes on when most are back.")
        ko("와이파이를 확인해 주세요. 시간은 흐르지 않고, 대부분 돌아오면 저절로 이어집니다."),
    panel_outage_ends =>
        en("Most are back, so it goes on in a few seconds.")
        ko("대부분 돌아와서 몇 초 뒤에 이어집니다."),
    panel_go_on_now => en("Go on now") ko("지금 재개"),

    contest => en("Contest") ko("대회"),
    format => en("Format") ko("방식"),
    minutes => en("Minutes") ko("시간(분)"),
    open_contest => en("Open the contest") ko("대회 열기"),
    start_all => en("Start with everyone here") ko("접속자 모두와 시작"),
    start_class => en("Start with the class's pupils here") ko("접속한 학급 학생 모두와 시작"),
    start_joined => en("Start with those who joined") ko("신청자끼리 시작"),
    start_warning =>
        en("The entrants' solo games will be stopped, and count for nothing. Games between people are played out first.")
        ko("참가자가 혼자 하던 게임은 중단되고 기록에 남지 않습니다. 둘이 하던 게임은 끝까지 합니다."),
    moved_on =>
        en("The contest had moved on meanwhile, so nothing was changed.")
        ko("그사이 대회가 다음 단계로 넘어가 적용되지 않았습니다."),
    call_off => en("Call off") ko("대회 그만두기"),
    call_off_warning =>
        en("The contest closes without being played.")
        ko("대회를 시작하지 않고 취소합니다."),
    end_round => en("End the round") ko("라운드 끝내기"),
    end_round_warning =>
        en("Whoever is still hunting gets no points for it.")
        ko("아직 못 맞힌 사람은 이번 라운드가 0점입니다."),
    stop_contest => en("Stop the contest") ko("대회 중단"),
    stop_warning =>
        en("It ends now, with the standings so far, and cannot go on again.")
        ko("지금 순위대로 대회를 끝냅니다. 되돌릴 수 없습니다."),
    panel_next_round => en("Start the next round") ko("다음 라운드 시작"),
    panel_awaits_you =>
        en("Everyone is waiting for you to start the next round.")
        ko("모두 다음 라운드 시작을 기다리고 있습니다."),
    panel_new_contest => en("New contest") ko("새 대회"),
    panel_back_to_result => en("Back to the result") ko("결과 다시 보기"),
    panel_wall_is_past =>
        en("The projector shows an earlier contest.")
        ko("전광판에 지난 대회가 나오고 있습니다."),
    panel_clear_wall => en("Clear the projector") ko("전광판에서 내리기"),

    panel_automatic => en("automatic") ko("자동"),
    panel_round_seconds => en("Seconds a round") ko("라운드당 시간(초)"),
    panel_move_seconds => en("Seconds a move") ko("한 수당 시간(초)"),
    panel_as_usual => en("as usual") ko("기본값"),
    panel_team_count => en("Teams") ko("팀 수"),
    panel_no_teams => en("none") ko("개인전"),
    panel_manual => en("I start each round myself") ko("라운드를 직접 시작하기"),
    panel_per_round => en("{seconds} second{} a round") ko("라운드당 {seconds}초"),
    panel_per_move => en("{seconds} second{} a move") ko("한 수당 {seconds}초"),
    panel_is_manual => en("You start each round") ko("라운드는 방장이 시작"),

    panel_interrupted =>
        en("A restart cut this contest off.")
        ko("서버가 다시 시작되어 대회가 멈췄습니다."),
    panel_about_continuing =>
        en("The points and the games are kept, and the entrants' pages come back by themselves.")
        ko("점수와 하던 게임은 그대로 남아 있고, 참가자 화면은 저절로 다시 연결됩니다."),
    panel_continue => en("Continue the contest") ko("대회 이어서 하기"),
    panel_discard => en("End it here") ko("여기서 끝내기"),

    panel_teams => en("Teams") ko("팀"),
    panel_team_standings => en("Teams, by their members' average") ko("팀 순위(팀원 평균 점수)"),
    panel_team_short => en("T{team}") ko("{team}팀"),
    panel_members => en("({members})") ko("({members}명)"),
    panel_place => en("{rank}.") ko("{rank}위"),
    panel_enter => en("Enter in the contest") ko("대회에 넣기"),
    panel_void => en("Withdraw and strike out their games") ko("제외하고 경기 기록도 빼기"),
    panel_void_warning =>
        en("{name} is out of the contest, and the games that they played in it count for nobody. This cannot be undone.")
        ko("{name} 님을 대회에서 제외하고, 이 대회에서 한 경기를 상대의 점수에서도 모두 뺍니다. 되돌릴 수 없습니다."),

    panel_entered => en("entered") ko("참가 신청함"),
    panel_not_entered => en("not entered") ko("참가 안 함"),
    panel_hunting => en("still hunting") ko("푸는 중"),
    panel_no_guess => en("no guess") ko("입력 없음"),
    panel_solved => en("✓ solved +{points}") ko("✓ 맞힘 +{points}"),
    panel_failed => en("✗ did not find it") ko("✗ 못 맞힘"),
    panel_to_move => en("to move, vs {name}") ko("생각 중 · 상대 {name}"),
    panel_waits_for => en("waits for {name}") ko("{name} 기다리는 중"),
    panel_knocked_out => en("knocked out") ko("탈락"),
    panel_free => en("not playing now") ko("대기 중"),
    panel_round_so_far =>
        en("This round: {solved} solved, {failed} did not find it")
        ko("이번 라운드: {solved}명 맞힘, {failed}명 못 맞힘"),
    panel_round_waits_for => en("The round waits for") ko("아직 안 끝난 사람"),
    panel_stalls => en("Longest waits") ko("오래 기다리는 경기"),
    panel_no_stalls =>
        en("Nobody has been kept waiting long.")
        ko("오래 기다리는 사람이 없습니다."),
    panel_stall => en("{waiter} waits for {name}") ko("{waiter} 님이 {name} 님을 기다립니다"),
    panel_stall_away =>
        en("{waiter} waits for {name}, who is offline")
        ko("{waiter} 님이 접속이 끊긴 {name} 님을 기다립니다"),
    panel_yet_to_join => en("Yet to join") ko("아직 신청 안 함"),
    panel_here_not_entered => en("Here, but not entered") ko("접속했지만 참가 안 함"),
    panel_absent => en("Not here") ko("접속 안 함"),
    panel_more => en("and {count} more") ko("외 {count}명"),
    panel_same_browser => en("Sharing a browser") ko("같은 브라우저 사용"),
    panel_same_browser_as => en("in the same browser as {name}") ko("{name} 님과 같은 브라우저"),
    panel_about_sharing =>
        en("{name} plays in the same browser. They may share a device, or be one person with two tabs.")
        ko("{name} 님과 같은 브라우저를 쓰고 있습니다. 기기를 같이 쓰거나, 한 사람이 탭을 두 개 열었을 수 있습니다."),

    thinking => en("How the class is getting on") ko("학생들의 풀이 상황"),
    thinking_close => en("Close") ko("정답 근접"),
    thinking_stuck => en("Stuck") ko("막힘"),
    thinking_astray => en("Not using the clues") ko("단서 놓침"),
    thinking_nobody => en("Nobody has that sign just now. Tap it again to see everyone.") ko("지금은 해당하는 학생이 없습니다. 같은 버튼을 한 번 더 누르면 모두 보입니다."),
    panel_close => en("nearly there") ko("거의 다 왔어요"),
    panel_slips => en("{slips} slip{}") ko("단서 놓침 {slips}번"),
    panel_figures => en("inn. {inning} · {remaining} left") ko("{inning}이닝 · 후보 {remaining}"),
    panel_try => en("try {inning}") ko("{inning}번째 시도"),

    what_figures_mean => en("What are innings lost, and slips?") ko("손해 이닝과 단서 놓침이란?"),
    loss => en("Innings lost") ko("손해 이닝"),
    loss_means =>
        en("what a pupil's guesses cost in a round against perfect play, with luck taken out. Lower is better, and 0 is perfect. A round without a find adds up to 3.")
        ko("운을 빼고 보았을 때, 최선의 추리보다 라운드당 몇 이닝을 더 썼는지입니다. 낮을수록 좋고, 0이면 완벽합니다. 못 맞힌 라운드에는 최대 3이닝이 더해집니다."),
    slips => en("Slips") ko("단서 놓침"),
    slips_means =>
        en("costly guesses that an earlier clue had already ruled out.")
        ko("앞의 단서와 맞지 않는 수를 불러 손해를 본 횟수입니다."),
    panel_reasoning => en("Reasoning and games") ko("추리력과 풀이 보기"),
    panel_go_through => en("Go through a game") ko("게임 함께 보기"),
    panel_tap_a_game =>
        en("Tap a game to go through it on the projector.")
        ko("게임을 누르면 전광판에 띄워 함께 볼 수 있습니다."),
    panel_no_games_yet =>
        en("No game is here yet. A round's games come when it is over.")
        ko("아직 볼 수 있는 게임이 없습니다. 라운드가 끝나면 여기에 나옵니다."),
    panel_older_games => en("Earlier games that are not listed: {count}") ko("오래된 게임 {count}판은 목록에 없습니다."),
    panel_anonymous => en("Leave the name off") ko("이름 가리고 띄우기"),
    panel_order => en("Order") ko("정렬"),
    panel_by_points => en("By points") ko("점수순"),
    panel_by_reasoning => en("By reasoning") ko("추리력순"),
    panel_their_games => en("Games") ko("게임"),
    panel_round_n => en("Round {round}") ko("{round}라운드"),
    panel_on_wall => en("On the projector") ko("전광판에 띄운 게임"),
    panel_no_name => en("No name shown") ko("이름 가림"),
    panel_step_back => en("‹ Back") ko("‹ 이전"),
    panel_step_on => en("Next ›") ko("다음 ›"),

    askers_waiting => en("Waiting for your answer: {count}") ko("본인 확인 요청 {count}건"),
    see_askers => en("Go and answer") ko("확인하러 가기"),
    asker_says => en("{by} says they are {name}") ko("{by} 님이 자기가 {name} 님이라고 합니다"),
    asker_displaces =>
        en("Someone has that name now. Yes takes it from that device.")
        ko("지금 이 이름을 쓰는 사람이 있습니다. 맞다고 하면 그 사람은 게스트가 됩니다."),
    answer_yes => en("Yes") ko("맞아요"),
    answer_no => en("No") ko("아니에요"),
    yes_and_replace =>
        en("Yes, and whoever had the name was not them")
        ko("맞아요, 먼저 들어온 사람은 본인이 아니에요"),
    replace_holder => en("Strike out and let in") ko("기록 지우고 들여보내기"),
    replace_holder_warning =>
        en("{by} becomes {name}. Whoever had that name becomes a guest, and all that they played under it since they took it comes off the record. This cannot be undone. If {name} has only changed device, cancel and answer Yes.")
        ko("{by} 님이 {name} 님으로 들어옵니다. 먼저 그 이름으로 들어온 사람은 게스트가 되고, 그 사람이 한 게임은 기록에서 빠집니다. 되돌릴 수 없습니다. 본인이 기기만 바꾼 것이라면 취소하고 ‘맞아요’를 누르세요."),
    asker_admitted => en("You said yes.") ko("승인했습니다."),
    asker_denied => en("You said no.") ko("거부했습니다."),
    asker_gone => en("No longer waiting.") ko("이미 끝난 요청입니다."),

    the_classes => en("Classes") ko("학급"),
    class_benefit =>
        en("Paste a class list, and pupils tap their names and keep their records all term.")
        ko("명단을 붙여 넣으면 학생들이 자기 이름을 눌러 들어오고, 기록이 학기 내내 이어집니다."),
    new_class => en("New class") ko("새 학급"),
    class_name_field => en("Name of the class, such as 3-1") ko("학급 이름(예: 3학년 1반)"),
    make_class => en("Make it") ko("만들기"),
    after_making_class =>
        en("Next you paste its list of pupils.")
        ko("만든 다음 학생 명단을 붙여 넣습니다."),
    tap_a_class =>
        en("No class is open. Tap one to begin its lesson.")
        ko("열려 있는 학급이 없습니다. 학급을 누르면 수업이 시작됩니다."),
    open_class => en("Open {class}") ko("{class} 열기"),
    close_class => en("Close the class") ko("학급 닫기"),
    end_lesson_warning =>
        en("This ends the lesson of {class}, with {count} pupil{} here. Each becomes a guest once their game is over. Their records are kept.")
        ko("{class} 학생 {count}명이 접속해 있습니다. 수업이 끝나면 학생들은 하던 게임을 마친 뒤 게스트가 됩니다. 기록은 그대로 남습니다."),
    delete_a_class => en("Delete a class") ko("학급 삭제"),
    delete_class => en("Delete") ko("삭제"),
    cannot_be_undone => en("This cannot be undone.") ko("되돌릴 수 없습니다."),
    class_is_gone => en("That class has been deleted.") ko("삭제된 학급입니다."),

    pupils_here => en("{here} of {of} here") ko("{of}명 중 {here}명 접속"),
    panel_others => en("and {count} other{}") ko("그 밖에 {count}명"),
    pupil_not_here => en("not here") ko("접속 안 함"),
    no_pupils_yet => en("Nobody is on the list yet.") ko("아직 명단이 비어 있습니다."),
    add_pupil => en("Add a pupil") ko("학생 추가"),
    pupil_number => en("Number") ko("번호"),
    number_is_optional =>
        en("With no number, the pupil gets the next one.")
        ko("번호를 비워 두면 마지막 번호 다음으로 들어갑니다."),
    add_to_roll => en("Add to the list") ko("명단에 추가"),
    pupil_added => en("{name} is on the list.") ko("{name} 님을 명단에 넣었습니다."),
    unenrol => en("Take off the list") ko("명단에서 빼기"),
    unenrol_warning =>
        en("{name} is taken off the class's list. If they have played, their record waits in case you add them again.")
        ko("{name} 님을 명단에서 뺍니다. 게임 기록이 있다면 남아 있다가, 명단에 다시 넣으면 이어집니다."),
    not_them => en("That is not them") ko("본인이 아니에요"),
    not_them_warning =>
        en("Whoever came in as {name} becomes a guest, and all that they played since then comes off the record. This cannot be undone. The real {name} can then pick the name.")
        ko("{name} 님으로 들어온 사람은 게스트가 되고, 그 사람이 한 게임은 기록에서 빠집니다. 되돌릴 수 없습니다. 그다음 본인이 자기 이름을 누르면 됩니다."),
    lasting_code => en("Code for outside lessons") ko("수업 밖에서 쓸 코드"),
    lasting_code_warning =>
        en("{name} gets a code that lasts after the lesson, for playing at other times. Any such code from before stops working.")
        ko("{name} 님에게 수업이 끝나도 쓸 수 있는 코드를 발급합니다. 전에 발급한 코드는 쓸 수 없습니다."),

    paste_list => en("Paste a list") ko("명단 붙여넣기"),
    list_of_class => en("The list of {class}") ko("{class} 명단"),
    how_to_paste =>
        en("Copy the numbers and names from a spreadsheet, and paste them here")
        ko("엑셀에서 번호와 이름을 복사해 여기에 붙여 넣으세요"),
    list_example => en("For example:\n1  Mina Kim\n2  Ben Ortiz") ko("예시\n1  김민수\n2  이서연"),
    about_pasting =>
        en("A title and other columns do no harm, and names alone will do. Pasting again doubles nobody. You see the result before anyone is added.")
        ko("제목이나 다른 열이 섞여 있어도, 이름만 있어도 됩니다. 다시 붙여 넣어도 중복되지 않습니다. 추가하기 전에 결과를 먼저 보여 드립니다."),
    reading_list => en("Reading the list…") ko("명단을 읽고 있습니다…"),
    which_column =>
        en("Which of these are the pupils' names?")
        ko("어느 쪽이 학생 이름인가요? 하나를 골라 주세요."),
    other_column =>
        en("If these are not the names, pick others.")
        ko("이름을 잘못 읽었다면 다른 쪽을 골라 주세요."),
    lines_left_out => en("Lines left out") ko("명단에 넣지 않는 줄"),
    first_lines_left_out =>
        en("Lines left out (there may be more)")
        ko("명단에 넣지 않는 줄(더 있을 수 있음)"),
    list_summary =>
        en("{added} new, {known} already on the list")
        ko("새 학생 {added}명, 이미 있는 학생 {known}명"),
    pupil_state => en("Status") ko("상태"),
    pupil_is_new => en("new") ko("새 학생"),
    pupil_is_known => en("already there") ko("이미 있음"),
    plays_as => en("plays as {name}") ko("게임에서는 {name}"),
    add_pupils => en("Add {count} pupil{}") ko("{count}명 추가하기"),
    update_roll => en("Update the numbers") ko("번호만 반영하기"),
    pupils_added => en("Added {count} pupil{}.") ko("{count}명을 명단에 넣었습니다."),
    list_not_sent =>
        en("The server did not answer. Your list is still here, so please try again.")
        ko("서버가 응답하지 않습니다. 붙여 넣은 명단은 그대로 있으니 다시 해 보세요."),
    read_list_again => en("Try again") ko("다시 시도"),
    class_was_closed =>
        en("{class} is no longer open. Open it again, and your list will still be here.")
        ko("학급({class})이 닫혔습니다. 다시 열면 붙여 넣은 명단이 그대로 있습니다."),

    show_season => en("Season") ko("시즌 성적"),
    counting_season => en("Counting…") ko("집계하고 있습니다…"),
    season_is_empty =>
        en("No contests yet. Each one that you run while this class is open will be here.")
        ko("아직 대회가 없습니다. 이 학급을 열어 두고 진행한 대회가 여기에 모입니다."),
    absences => en("Absences") ko("결석"),
    contest_number => en("contest {id}") ko("대회 {id}"),
    season_cells =>
        en("Under each day are that contest's own points, and in small type a derby's innings lost.")
        ko("날짜 아래 숫자는 그 대회에서 얻은 점수이고, 작은 숫자는 더비에서의 손해 이닝입니다."),

    find_anyone => en("Name or address") ko("이름이나 주소로 찾기"),
    be_the_first_host =>
        en("Nobody yet. The projector shows how to join.")
        ko("아직 아무도 없습니다. 전광판에 접속 방법이 나옵니다."),
    nobody_matches =>
        en("Nobody here has that. For someone who has left, type the whole name and press Manage.")
        ko("접속자 중에는 없습니다. 나간 사람이라면 이름을 끝까지 입력하고 ‘관리’를 누르세요."),
    manage => en("Manage") ko("관리"),
    is_registered => en("registered") ko("등록됨"),
    is_muted => en("muted") ko("채팅 금지"),
    not_here => en("Not here now.") ko("접속 중이 아닙니다."),
    rename => en("Rename") ko("이름 지정"),
    mute => en("Mute") ko("채팅 금지"),
    unmute => en("Unmute") ko("채팅 허용"),
    expel => en("Withdraw from the contest") ko("대회에서 제외"),
    expel_warning =>
        en("{name} keeps the points so far, and loses any games that are due. Only you can enter them again.")
        ko("{name} 님의 점수는 남고, 남은 경기는 기권패가 됩니다. 방장이 넣어 주어야 다시 참가할 수 있습니다."),
    kick => en("Kick") ko("강퇴"),
    kick_warning =>
        en("{name} is disconnected and loses any game, but can come back.")
        ko("{name} 님을 내보냅니다. 하던 게임은 패배가 되고, 다시 들어올 수는 있습니다."),
    ban => en("Ban") ko("차단"),
    ban_warning =>
        en("Everyone at the address of {name} is disconnected and kept out.")
        ko("이 주소({name})에서 접속한 사람을 모두 내보내고 차단합니다."),
    ban_for_good => en("Ban until I undo it") ko("무기한 차단"),
    ban_all => en("Ban them all") ko("모두 차단"),
    shared_warning =>
        en("Others share that address, and would be banned too.")
        ko("같은 주소를 쓰는 사람도 함께 차단됩니다."),
    recode => en("New code") ko("코드 재발급"),
    recode_warning =>
        en("{name} gets a new code, and the old one stops working.")
        ko("{name} 님에게 새 코드를 발급합니다. 예전 코드는 쓸 수 없습니다."),
    pass_code_on => en("Give it to that player alone.") ko("본인에게만 알려 주세요."),
    code_in_use =>
        en("Whoever is connected under that name has it too. If that is someone else, kick them and make another.")
        ko("그 이름으로 접속한 사람도 이 코드를 받았습니다. 본인이 아니면 강퇴 후 재발급하세요."),
    reset => en("Reset ratings") ko("레이팅 초기화"),
    reset_warning =>
        en("The ratings and averages of {name} start afresh. This cannot be undone.")
        ko("{name} 님의 레이팅과 평균을 초기화합니다. 되돌릴 수 없습니다."),
    release => en("Delete the name and record") ko("이름과 전적 삭제"),
    release_warning =>
        en("The name {name} is taken off every table and stored game, and if it is registered, its record is deleted. This cannot be undone. To change only the name, rename instead.")
        ko("{name} 님의 이름을 모든 순위표와 게임 기록에서 지웁니다. 등록한 사람이면 전적도 삭제됩니다. 되돌릴 수 없습니다. 이름만 바꾸려면 ‘이름 지정’을 쓰세요."),

    download => en("Download for Excel") ko("엑셀 파일 받기"),
    download_players => en("Players (Excel)") ko("선수 (엑셀)"),
    download_games => en("Games (Excel)") ko("게임 (엑셀)"),
    workbook => en("Excel") ko("엑셀"),
    panel_show => en("To the projector") ko("전광판에 띄우기"),
    file_players => en("players") ko("선수"),
    file_games => en("games") ko("게임"),
    file_contest => en("contest {id} {title}") ko("대회 {id} {title}"),
    file_season => en("season {class}") ko("시즌 {class}"),
    download_broke =>
        en("The download did not get through. Please try again.")
        ko("파일을 받지 못했습니다. 다시 해 보세요."),
    reset_all => en("Reset everyone's ratings") ko("전체 레이팅 초기화"),
    reset_all_warning =>
        en("Ratings and averages start afresh, as for a new term. Names and games stay. This cannot be undone.")
        ko("모두의 레이팅과 평균을 초기화합니다. 이름과 게임 기록은 남습니다. 되돌릴 수 없습니다."),
    the_server => en("The server") ko("서버"),
    link_to_share => en("The link to share:") ko("접속 링크:"),
    address => en("Address to share") ko("안내할 주소"),
    address_auto => en("Automatic") ko("자동"),
    words_to_block => en("Blocked words, with commas between them") ko("금지어(쉼표로 구분)"),
    about_blocking =>
        en("Names and chat that contain one are refused. A short word is found inside longer ones too.")
        ko("금지어가 들어간 이름과 채팅을 막습니다. 짧은 말은 긴 낱말 속에 있어도 걸립니다."),
    networks_let_in => en("Networks that you have let in") ko("접속을 허용한 네트워크"),
    keep_out => en("Keep out") ko("허용 취소"),
    download_backup => en("Download a backup") ko("백업 내려받기"),
    file_backup => en("backup") ko("백업"),
    stop_server => en("Stop the server") ko("서버 끄기"),
    stop_server_warning =>
        en("Everyone is disconnected, and games in play count for nobody. The records stay, and a contest can be continued next time.")
        ko("모두의 접속이 끊기고, 진행 중인 게임은 전적에 넣지 않습니다. 기록은 남고, 대회는 다음에 이어서 할 수 있습니다."),
    server_stopped => en("The server has stopped") ko("서버를 껐습니다"),
    start_it_again =>
        en("You can close this tab. Next time, start dugout as you did today.")
        ko("이 탭은 닫아도 됩니다. 다음에도 오늘처럼 dugout을 실행해 주세요."),

    first_lesson => en("Your first lesson") ko("첫 수업 준비"),
    first_projector =>
        en("Put the projector's page on the big screen. Pupils scan its QR code to join.")
        ko("전광판을 큰 화면에 띄우세요. 학생들이 QR 코드를 찍고 들어옵니다."),
    first_show_projector => en("Put up the projector") ko("전광판 띄우기"),
    first_class =>
        en("Paste your class's list, so that pupils tap their names. Or skip this, and they type them.")
        ko("학급 명단을 붙여 넣으면 학생들이 자기 이름을 눌러 들어옵니다. 건너뛰면 각자 이름을 입력합니다."),
    first_paste => en("Paste my class") ko("우리 반 명단 넣기"),
    first_class_name => en("My class") ko("우리 반"),
    first_start =>
        en("When everyone is here, press “Open the contest”, and then start it.")
        ko("모두 들어오면 ‘대회 열기’를 누른 다음 시작하세요."),

    no_device_yet => en("No other device has connected yet.") ko("아직 다른 기기에서 접속한 적이 없습니다."),
    try_this_link =>
        en("If a phone cannot open {link} the usual causes are these:")
        ko("휴대폰에서 {link} 주소가 열리지 않으면 아래를 확인해 주세요."),
    blocker_no_network =>
        en("This computer is on no network, or dugout was told to listen on this computer alone.")
        ko("이 컴퓨터가 네트워크에 연결되어 있지 않거나, dugout이 이 컴퓨터에서만 열리도록 설정되어 있습니다."),
    blocker_wifi =>
        en("The phone is on mobile data or another Wi-Fi, or this computer is on a VPN.")
        ko("휴대폰이 이 컴퓨터와 같은 와이파이에 연결되어 있나요? 이 컴퓨터의 VPN은 꺼 주세요."),
    blocker_firewall =>
        en("This computer's firewall blocks dugout. Allow it, on public networks too.")
        ko("이 컴퓨터의 방화벽에서 dugout을 허용했나요? 공용 네트워크에서도 허용해야 합니다."),
    blocker_apart =>
        en("School and guest Wi-Fi often keep devices apart. Try a hotspot, or ask whoever runs the network.")
        ko("학교나 손님용 와이파이는 기기끼리의 연결을 막기도 합니다. 핫스팟을 쓰거나 네트워크 담당자에게 문의해 주세요."),

    server_figures =>
        en("Games: {games} in play, {finished} finished. Registered: {registered}. Up for {minutes} min.")
        ko("게임 {games}판 진행 중, {finished}판 완료. 등록 {registered}명. 가동 {minutes}분."),
    panel_addresses => en("Addresses of those here") ko("접속자 주소"),
    bans => en("Banned addresses") ko("차단한 주소"),
    unban => en("Unban") ko("차단 해제"),
    other_projectors => en("Projectors and other panels") ko("전광판과 다른 방장 화면"),
    limits_met => en("How often each limit was met") ko("제한에 걸린 횟수"),
}
