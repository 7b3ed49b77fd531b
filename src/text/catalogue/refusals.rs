//! Why a line was not carried out, where that belongs to no one game.
//! Each fits one line of 80 columns after its `! `. A page leaves out what is in «».

use super::{Word, reasons};

reasons! {
    pub enum Refusal {
        UnknownCommand = "unknown_command" =>
            en("That is not a command.« Type a number from the menu to play, or help.»")
            ko("없는 명령입니다.« 게임 번호나 '도움말'을 입력해 보세요.»"),
        BareCode = "unknown_command" =>
            en("That looks like a code.« Type resume, a space, and then the code.»")
            ko("코드 앞에 '이어하기'를 붙여 주세요: 이어하기 <코드>"),
        Usage { verb: Word, args: Word } = "usage" =>
            en("Type it like this: {}", format!("{} {}", verb.en, args.en).trim_end())
            ko("{}이렇게 입력해 주세요: {}", without_brackets(args), format!("{} {}", verb.ko, args.ko).trim_end()),
        UnknownTopic = "unknown_topic" =>
            en("There is no such command.« Type help alone for the list.»")
            ko("그런 명령은 없습니다.« '도움말 관전'처럼 쓰거나 '도움말'로 목록을 보세요.»"),
        BadText = "bad_encoding" =>
            en("That line could not be read.« Retype it, or try charset cp949 or charset utf-8.»")
            ko("글자가 깨졌습니다. 다시 입력하거나 charset cp949, charset utf-8을 써 보세요."),
        NoScreen = "no_screen" =>
            en("This client cannot do screen mode. Join with telnet or ssh -t to get it.")
            ko("이 프로그램에서는 화면 모드를 쓸 수 없습니다. telnet이나 ssh -t로 접속하세요."),
        NotJson = "not_json" =>
            en("That is for programs.« Type json first, or who to see who is here.»")
            ko("프로그램용 명령이라 '제이슨'부터 입력해야 합니다.« 사람 목록은 '접속자'입니다.»"),
        SmallWindow = "small_window" =>
            en("The window is too small for screen mode. Make it larger first.")
            ko("창이 너무 작아 화면 모드를 쓸 수 없습니다. 먼저 창을 키워 주세요."),

        NoSuchInvitation = "no_such_invitation" =>
            en("That invitation has ended. Ask your friend for a new one.")
            ko("끝난 초대입니다. 친구에게 다시 초대해 달라고 해 주세요."),
        OwnInvitation = "no_such_invitation" =>
            en("That is your own invitation. Send it to a friend.")
            ko("내가 만든 초대입니다. 친구에게 보내 주세요."),
        NoSuchAddress = "no_such_address" =>
            en("That is not an address of this computer's that can be shared.")
            ko("안내할 수 있는 이 컴퓨터의 주소가 아닙니다."),
        EmptyWord = "usage" =>
            en("A word of nothing but punctuation would block every line. Leave it out.")
            ko("문장 부호만으로 된 금지어는 모든 글을 막습니다. 빼고 입력해 주세요."),

        BadName = "bad_name" =>
            en("A name is 2 to 16 letters, digits, _ or -.« Try: name Mina»")
            ko("이름은 글자, 숫자, _, -로 16자까지입니다(영문은 2자부터).« 예: 이름 민수»"),
        BracketedName = "bad_name" =>
            en("Type the name without < and >.« Try: name Mina»")
            ko("< >는 빼고 원하는 이름만 입력하세요.« 예: 이름 민수»"),
        ReservedName = "name_reserved" =>
            en("The server keeps that name for itself. Pick another.")
            ko("쓸 수 없는 이름입니다. 다른 이름을 골라 주세요."),
        HostsName = "name_reserved" =>
            en("Only the host may have that name. Pick another.")
            ko("방장만 쓸 수 있는 이름입니다. 다른 이름을 골라 주세요."),
        ObsceneName = "blocked_word" =>
            en("That name has a rude word in it. Pick another.")
            ko("이름에 나쁜 말이 들어 있습니다. 다른 이름을 골라 주세요."),
        MistypedCode = "wrong_code" =>
            en("That is nearly a code, so it cannot be a name. Check it«, and type resume CODE».")
            ko("코드를 잘못 입력한 것 같습니다.« 확인한 뒤 '이어하기 <코드>'를 입력하세요.»"),
        SecretCode = "secret_code" =>
            en("That has a secret code in it, so nobody was shown it. Leave the code out.")
            ko("비밀 코드가 들어 있어서 아무에게도 보내지 않았습니다. 코드는 빼 주세요."),
        NameTaken = "name_taken" =>
            en("Someone here has that name, or one that looks like it. Pick another.")
            ko("같거나 비슷한 이름이 이미 있습니다. 다른 이름을 골라 주세요."),
        NameHeld = "name_held" =>
            en("That name is held for a dropped player.« Yours? Type resume CODE or iam NAME.»")
            ko("접속이 끊긴 사람의 이름입니다.« 본인이면 '이어하기 <코드>'나 '나는 <이름>'.»"),
        NameRegistered = "name_registered" =>
            en("That name is registered.« If it is yours, type resume CODE or iam NAME.»")
            ko("등록된 이름입니다.« 본인이면 '이어하기 <코드>'나 '나는 <이름>'을 입력하세요.»"),
        NameLocked = "name_locked" as refused_name_locked =>
            en("The host chose your name, and only the host can change it.")
            ko("방장이 정해 준 이름이라 방장만 바꿀 수 있습니다."),
        NameLockedHere = "name_locked" =>
            en("The host renamed someone at your address. Wait ten minutes, or ask the host.")
            ko("방장이 같은 주소의 누군가를 개명했습니다. 10분 후에 하거나 방장에게 말하세요."),
        NamesOff = "names_off" as refused_names_off =>
            en("The host has turned off choosing names. Ask the host for one.")
            ko("지금은 이름을 바꿀 수 없습니다. 필요하면 방장에게 부탁하세요."),
        NoSuchPlayer = "no_such_player" =>
            en("Nobody here has that name.« Type who to see who is here.»")
            ko("그런 사람은 없습니다.« '접속자'에서 이름을 확인해 보세요.»"),
        Yourself = "yourself" =>
            en("That is you.« Type who to find someone else.»")
            ko("내 이름입니다.« '접속자'에서 다른 사람을 찾아보세요.»"),
        WrongCode = "wrong_code" =>
            en("Nobody has that code. It has ten letters and digits«: resume XXXXX-XXXXX».")
            ko("없는 코드입니다. 영문과 숫자 열 자리가 맞는지 확인해 주세요(XXXXX-XXXXX)."),

        NobodyToBe = "no_such_player" =>
            en("Nobody has played under that name. Check it«, or take it with name NAME».")
            ko("그 이름의 기록이 없습니다. 다시 확인해 주세요.« 새로 쓰려면 '이름 <이름>'.»"),
        WhichPupil = "which_pupil" =>
            en("Several pupils have that name.« Type roll, and use the name as it is there.»")
            ko("같은 이름이 여러 명입니다.« '명단'에 나온 이름 그대로 입력해 주세요.»"),
        NoClaim = "no_claim" =>
            en("Nobody is asking to be that player.« They ask by typing iam NAME.»")
            ko("그 이름을 요청한 사람이 없습니다.« 본인이 '나는 <이름>'을 입력해야 합니다.»"),
        WhichClaim = "which_claim" =>
            en("Several ask to be that player.« Add the right one's present name: admit NAME BY»")
            ko("여러 명이 요청했습니다.« '승인 <이름> <요청한 사람>'으로 골라 주세요.»"),
        PupilsRecord = "pupil" as refused_pupil =>
            en("The host keeps a pupil's name and record. Ask the host to change them.")
            ko("학생의 이름과 기록은 방장이 관리합니다. 바꾸려면 방장에게 말해 주세요."),
        NoClass = "no_class" =>
            en("No class is open.« The host opens one with class NAME.»")
            ko("열려 있는 학급이 없습니다.« 방장이 '학급 <학급 이름>'으로 열 수 있습니다.»"),
        NoSuchClass = "no_such_class" =>
            en("There is no such class.« The host can type classes to list them.»")
            ko("그런 학급은 없습니다.« 방장은 '학급목록'에서 확인할 수 있습니다.»"),
        NotOnRoll = "not_on_roll" =>
            en("The open class has no such pupil.« Type roll to see its list.»")
            ko("열려 있는 학급에 그런 학생은 없습니다.« '명단'에서 확인해 보세요.»"),
        BadClassName = "bad_name" =>
            en("A class's name is 1 to 30 characters.« Try: class 3-1»")
            ko("학급 이름은 1자부터 30자까지입니다.« 예: 학급 3학년 1반»"),
        BadPupilName = "bad_name" =>
            en("A pupil's name has letters, and 60 characters at most.« Try: enrol 1 Mina»")
            ko("학생 이름은 글자가 있어야 하고 60자까지입니다.« 예: 명단추가 1 김민수»"),
        ClassFull = "class_full" =>
            en("A class has 500 pupils at most. Put the rest in another class.")
            ko("한 학급은 500명까지입니다. 나머지는 다른 학급에 넣어 주세요."),
        ManyClasses = "too_many_classes" =>
            en("A store has 200 classes at most. Delete one that is over.")
            ko("학급은 200개까지 만들 수 있습니다. 끝난 학급을 삭제해 주세요."),
        ClassInContest = "contest_under_way" =>
            en("The class is in a contest. Let it end first«, or type stop».")
            ko("대회가 진행 중입니다. 먼저 대회를 끝내 주세요.« 바로 끝내려면 '중단'.»"),
        TooFewPupils { least: usize } = "too_few_entrants" =>
            en("That takes {least} of the class's pupils here.« Type roll to see who is.»")
            ko("학급 학생이 {least}명 이상 들어와 있어야 합니다.« '명단'에서 확인해 보세요.»"),
        ListTooLong = "list_too_long" as refused_list_too_long =>
            en("That list is over 64 KiB. Copy only the columns of numbers and names.")
            ko("명단이 64 KiB를 넘습니다. 번호와 이름 열만 복사해 주세요."),
        ListOfMany = "list_too_long" =>
            en("That list has over 500 rows. Paste one class at a time.")
            ko("명단이 500줄을 넘습니다. 한 번에 한 학급씩 붙여 넣어 주세요."),
        ListOfNobody = "no_names" =>
            en("No names were found. Copy the column that has the names, and paste it.")
            ko("이름을 찾지 못했습니다. 이름이 있는 열을 복사해서 붙여 넣어 주세요."),

        InGame = "in_game" as refused_in_game =>
            en("You are in a game. Finish it first«, or type resign».")
            ko("게임 중입니다. 먼저 게임을 마쳐 주세요.« 그만두려면 '기권'을 입력하세요.»"),
        LateMove = "not_in_game" =>
            en("The game had just ended.« If you meant to start one, type that again.»")
            ko("게임이 방금 끝났습니다.« 새 게임을 시작하려면 한 번 더 입력하세요.»"),
        NotInGame = "not_in_game" =>
            en("You are not playing.« Type help to see the games.»")
            ko("지금은 게임 중이 아닙니다.« '도움말'에서 게임을 골라 보세요.»"),
        OnlyWatching = "watching" =>
            en("You are only watching.« Type leave to return to the lobby and play.»")
            ko("지금은 관전 중입니다.« 직접 하려면 '나가기'로 로비에 돌아가세요.»"),
        NotWatching = "not_watching" =>
            en("You are not watching a game.« Type games to find one, or quit to go.»")
            ko("관전 중이 아닙니다.« 접속을 끝내려면 '종료'를 입력하세요.»"),
        NotPlaying = "not_playing" =>
            en("That player is not in a game.« Type games to see who is.»")
            ko("그 사람은 게임 중이 아닙니다.« '게임목록'에서 확인해 보세요.»"),
        NothingToCancel = "nothing_to_cancel" =>
            en("You are not waiting for anyone, so there is nothing to cancel.")
            ko("취소할 대기나 도전장이 없습니다."),
        NoLastGame = "no_last_game" =>
            en("You have not finished a game yet.« Type help to see the games.»")
            ko("아직 마친 게임이 없습니다.« '도움말'에서 게임을 골라 보세요.»"),
        OpponentGone = "opponent_gone" =>
            en("Your last opponent has moved on.« Type who to find another.»")
            ko("상대가 이미 떠났습니다.« '접속자'에서 다른 상대를 찾아보세요.»"),
        Busy = "player_busy" =>
            en("That player is in a game.« Try again after it, or type watch NAME.»")
            ko("그 사람은 게임 중입니다.« 끝날 때까지 '관전 <이름>'으로 구경해 보세요.»"),
        AlreadyChallenged = "already_challenged" =>
            en("That player already has your challenge.« Wait for an answer, or type cancel.»")
            ko("이미 도전장을 보냈습니다.« 답을 기다리거나 '취소'를 입력하세요.»"),
        ManyChallenges = "too_many_challenges" =>
            en("You have too many challenges open.« Wait for an answer, or type cancel.»")
            ko("보낸 도전장이 너무 많습니다.« 답을 기다리거나 '취소'를 입력하세요.»"),
        ManyRematches = "too_many_challenges" =>
            en("You have asked three times, so now it is up to them. Or pick another game.")
            ko("재대결을 세 번 신청했습니다. 상대의 신청을 기다리거나 다른 게임을 해 보세요."),
        ManyChallengesReceived = "too_many_challenges" =>
            en("That player has too many challenges open. Try again in a minute.")
            ko("그 사람은 받은 도전장이 너무 많습니다. 1분 후에 다시 보내 주세요."),
        NoChallenge = "no_challenge" =>
            en("No such challenge is open.« Make your own with: challenge NAME»")
            ko("받은 도전장이 없습니다.« '도전 <이름>'으로 먼저 보내 보세요.»"),
        WhichChallenge = "which_challenge" =>
            en("Several people have challenged you.« Type accept NAME or decline NAME.»")
            ko("도전장이 여러 장 왔습니다.« '수락 <이름>'이나 '거절 <이름>'을 입력하세요.»"),

        NoHintsTogether = "hint_between_people" =>
            en("There are no hints in a game between people.« Type review after it.»")
            ko("사람과 겨룰 때는 힌트를 쓸 수 없습니다.« 끝난 뒤에 '복기'를 해 보세요.»"),
        CoachBusy = "coach_busy" =>
            en("The coach is busy with other players. Ask again in a moment.")
            ko("코치가 다른 사람을 돕고 있습니다. 잠시 후 다시 물어보세요."),

        BlockedWord = "blocked_word" =>
            en("That has a word in it that the host has blocked. Put it another way.")
            ko("금지어가 들어 있습니다. 다른 말로 바꿔 주세요."),
        AudienceGone = "audience_gone" =>
            en("That was for a game that you have left, so it was not sent.« Say it again here.»")
            ko("이미 나온 게임에 쓰던 말이라 보내지 않았습니다. 여기서 다시 입력해 주세요."),
        ChatOff = "chat_off" as refused_chat_off =>
            en("The host has turned chat off. You can still play.")
            ko("방장이 채팅을 껐습니다. 게임은 계속할 수 있습니다."),
        Muted = "muted" as refused_muted =>
            en("The host has muted you. You can still play.")
            ko("채팅 금지 상태입니다. 게임은 계속할 수 있습니다."),
        MutedChallenges = "muted" =>
            en("While you are muted you have three challenges a minute. Wait a bit.")
            ko("채팅 금지 중에는 1분에 세 번만 도전할 수 있습니다. 잠시 기다려 주세요."),
        Unreachable = "player_away" =>
            en("That player's connection has dropped. Try again when they are back.")
            ko("그 사람은 접속이 끊긴 상태입니다. 돌아오면 다시 보내 주세요."),
        ManyIgnored = "too_many_ignored" =>
            en("You ignore too many people.« Type ignore NAME again to drop one.»")
            ko("무시 목록이 꽉 찼습니다.« '무시 <이름>'을 다시 입력해 한 명을 풀어 주세요.»"),

        NoStore = "no_store" as refused_no_store =>
            en("This server keeps no records«: its host started it with --no-store».")
            ko("기록을 저장하지 않는 서버입니다«(--no-store)»."),
        StoreFailed = "store_unavailable" as refused_store_unavailable =>
            en("The records are out of reach, so nothing was changed. Try again soon.")
            ko("기록을 열 수 없어 처리하지 못했습니다. 잠시 후 다시 해 보세요."),
        NotSaved = "store_unavailable" =>
            en("The records are out of reach, so this was not saved. Try again soon.")
            ko("기록을 열 수 없어 저장하지 못했습니다. 잠시 후 다시 해 보세요."),
        Unsaved = "not_saved_yet" as refused_unsaved =>
            en("Some results are not saved yet, and would be missing. Try again when they are.")
            ko("아직 저장하지 못한 결과가 있습니다. 저장된 뒤에 다시 해 보세요."),
        StoreFull = "too_many_registered" =>
            en("The register is full. Ask the host to release names that nobody uses.")
            ko("등록 인원이 꽉 찼습니다. 방장에게 안 쓰는 이름을 정리해 달라고 하세요."),
        ManyAccounts = "too_many_registered" =>
            en("Too many names were registered from your address. Try again in an hour.")
            ko("이 주소에서 등록을 너무 많이 했습니다. 한 시간 후에 다시 해 보세요."),
        NotYourGame = "not_your_game" =>
            en("You can review only your own games.« Type history to see them.»")
            ko("내가 한 게임만 복기할 수 있습니다.« '기록'에서 번호를 확인하세요.»"),
        NoGameShown = "no_game_shown" =>
            en("No game is on the projectors.« Type played for a list, and show game ID.»")
            ko("전광판에 띄운 게임이 없습니다.« '띄우기 게임 <번호>'를 입력하세요.»"),
        NoSuchGame = "no_such_game" =>
            en("No stored game has that number.« Type history to see yours.»")
            ko("없는 게임 번호입니다.« '기록'에서 번호를 확인하세요.»"),

        NotHost = "not_host" =>
            en("Only the host can do that.« If you run this server, type host KEY first.»")
            ko("방장만 쓸 수 있습니다.« 서버를 연 분이라면 먼저 '방장 <키>'를 입력하세요.»"),
        WrongKey = "wrong_key" as refused_wrong_key =>
            en("That is not the host key.« It is shown at start-up, or set as host.key.»")
            ko("방장 키가 틀렸습니다.« 서버 시작 화면이나 host.key의 키를 < > 없이 입력하세요.»"),
        KeyNotHere = "key_not_here" =>
            en("That key works only on the server's computer or by SSH.« Use invite host there»")
            ko("이 키는 서버 컴퓨터나 SSH에서만 됩니다.« 거기서 '초대 방장'을 입력하세요.»"),
        KeyExposed = "key_not_here" =>
            en("That key was sent unencrypted, so now it works only on the server's computer.")
            ko("암호화 없이 전송된 적이 있는 키라서 이제 서버 컴퓨터에서만 됩니다."),
        OwnAddress = "own_address" =>
            en("That player has your own address, so it cannot be banned. Use kick or mute.")
            ko("방장과 같은 주소라서 차단할 수 없습니다. 강퇴나 채팅금지를 쓰세요."),
        SharedAddress { others: usize } = "shared_address" =>
            en("That address is shared with {others} more.« Send the same line again to ban all.»")
            ko("같은 주소에 {others}명이 더 있습니다.« 모두 차단하려면 한 번 더 입력하세요.»"),
        Paused = "paused" =>
            en("The games are paused. Try again when they go on; no clock is running.")
            ko("지금은 일시정지 중입니다. 게임이 재개되면 다시 해 주세요."),
        NotPaused = "not_paused" =>
            en("The games are not paused.« Type pause to stop them.»")
            ko("일시정지 중이 아닙니다.« 게임을 멈추려면 '일시정지'를 입력하세요.»"),
        NotBanned = "not_banned" =>
            en("That address is not banned.« Type status to see the bans.»")
            ko("차단된 주소가 아닙니다.« '상태'에서 차단 목록을 확인하세요.»"),
        NotRegistered = "not_registered" =>
            en("That name is not registered.« Check its spelling with top or who all.»")
            ko("등록되지 않은 이름입니다.« '순위'나 '접속자 전체'에서 이름을 확인하세요.»"),

        NoSuchFormat { formats: Word } = "usage" =>
            en("Type contest and one of these: {}", choices(formats.en))
            ko("'대회' 뒤에 방식을 붙여 주세요: {}", choices(formats.ko)),
        ContestGame { format: Word, games: Word } = "usage" =>
            en("Type contest {} and one of: {}", format.en, choices(games.en))
            ko("'대회 {}' 뒤에 게임을 붙여 주세요: {}", format.ko, choices(games.ko)),
        ContestLength { format: Word, args: Word, most: u16 } = "usage" =>
            en("Give a number from 1 to {most}«: contest {} {}»", format.en, args.en)
            ko("1~{most} 사이로 적어 주세요«: 대회 {} {}»", format.ko, args.ko),
        ContestUsage { format: Word, args: Word } = "usage" =>
            en("Type it like this: contest {} {}", format.en, args.en)
            ko("이렇게 입력해 주세요: 대회 {} {}", format.ko, args.ko),
        ContestOption { option: Word, least: u16, most: u16 } = "usage" =>
            en("Give {} a number from {least} to {most}, as in {}={least}", option.en, option.en)
            ko("{least}부터 {most}까지의 수를 써 주세요. 예: {}={least}", option.ko),
        NoRoundsToHold = "usage" =>
            en("Only a derby, a knockout or a swiss has rounds to hold. Leave out manual.")
            ko("'수동'은 라운드가 있는 더비, 토너먼트, 스위스에서만 쓸 수 있습니다."),
        NoTeams = "no_teams" =>
            en("This contest has no teams.« Open one with teams=2 or more.»")
            ko("팀이 없는 대회입니다.« 대회를 열 때 '팀=2'처럼 붙여 주세요.»"),
        NoSuchTeam { most: u8 } = "no_such_team" =>
            en("The teams are numbered from 1 to {most}.")
            ko("팀 번호는 1부터 {most}까지입니다."),
        WithdrawnByHost = "withdrawn_by_host" =>
            en("The host has withdrawn you. Ask them to enter you again.")
            ko("방장이 대회에서 제외했습니다. 다시 참가하려면 방장에게 부탁해 주세요."),
        EntryByHost = "entry_closed" =>
            en("This contest has started. Ask the host to enter you.")
            ko("이미 시작한 대회입니다. 참가하려면 방장에게 부탁해 주세요."),
        NoLatecomers = "entry_closed" =>
            en("A league or a knockout takes no latecomers. A swiss or an arena does.")
            ko("리그와 토너먼트는 도중에 참가할 수 없습니다. 스위스나 아레나는 됩니다."),
        TheyAreEntered = "already_joined" =>
            en("That player is in the contest already.« Type standings to see who is.»")
            ko("이미 대회에 참가한 사람입니다.« '대회순위'에서 확인해 보세요.»"),
        NotHereToEnter = "no_such_player" =>
            en("That player is not here. Enter them once they have connected.")
            ko("지금 접속해 있지 않은 사람입니다. 접속한 뒤에 참가시켜 주세요."),
        NothingToContinue = "no_contest" =>
            en("No contest was cut off by a restart.« To open one, type contest derby.»")
            ko("이어서 할 대회가 없습니다.« 새로 열려면 '대회 더비'를 입력하세요.»"),
        NoRound = "no_round" =>
            en("No round is open just now.« Type standings to see why, or stop.»")
            ko("지금 진행 중인 라운드가 없습니다.« '대회순위'로 확인해 보세요.»"),
        RoundIsOpen = "round_open" =>
            en("Others are still hunting. Ask again when the round has ended.")
            ko("아직 푸는 사람이 있습니다. 라운드가 끝난 뒤에 다시 해 주세요."),
        NoHintsInContest = "hint_in_contest" =>
            en("There are no hints in a contest.« Type review after the round.»")
            ko("대회에서는 힌트를 쓸 수 없습니다.« 라운드가 끝난 뒤에 '복기'를 해 보세요.»"),
        ContestUnderWay = "contest_under_way" =>
            en("There is a contest already.« Type stop to end it, and then open another.»")
            ko("이미 대회가 열려 있습니다.« '중단'으로 끝낸 뒤에 새로 열어 주세요.»"),
        NoContest = "no_contest" =>
            en("No contest is open. When the host opens one, you will be told.")
            ko("열려 있는 대회가 없습니다. 방장이 대회를 열면 알려 드립니다."),
        NothingToStart = "no_contest" =>
            en("No contest is open.« Type contest to open one, and then start.»")
            ko("열려 있는 대회가 없습니다.« 먼저 '대회 <방식>'으로 대회를 열어 주세요.»"),
        NothingToStop = "no_contest" =>
            en("There is no contest to stop.« To stop the games, type pause.»")
            ko("중단할 대회가 없습니다.« 게임을 멈추려면 '일시정지'를 입력하세요.»"),
        NoContestYet = "no_such_contest" =>
            en("There has been no contest yet.« Type top to see the ladder.»")
            ko("아직 대회가 열린 적이 없습니다.« 평소 순위는 '순위'로 볼 수 있습니다.»"),
        NoSuchContest = "no_such_contest" as refused_no_such_contest =>
            en("No contest has that number.« Type contests for the list.»")
            ko("없는 대회 번호입니다.« '대회목록'에서 번호를 확인하세요.»"),
        AlreadyStarted = "already_started" =>
            en("The contest has started already.« Type standings to see it, or stop.»")
            ko("이미 시작한 대회입니다.« 순위는 '대회순위', 끝내려면 '중단'을 입력하세요.»"),
        TooFewEntrants { least: usize } = "too_few_entrants" =>
            en("It needs at least {least} to join first.« Or type start all to enter everyone.»")
            ko("참가자가 {least}명은 있어야 합니다.« 모두와 시작하려면 '시작 전체'를 입력하세요.»"),
        TooFewHere { least: usize } = "too_few_entrants" =>
            en("It needs at least {least} to play. Wait for more to connect, or join it yourself.")
            ko("참가자가 {least}명은 있어야 합니다.« 더 기다리거나 직접 '참가'해 보세요.»"),
        TooManyHere { most: usize } = "contest_full" =>
            en("This contest takes {most} at most.« Have players type join, and then type start.»")
            ko("정원이 {most}명인 대회입니다.« 각자 '참가'하게 한 뒤 '시작'을 입력하세요.»"),
        ContestFull { most: usize } = "contest_full" =>
            en("The contest is full, with {most}.« You can watch NAME, or play your own game.»")
            ko("정원 {most}명이 다 찼습니다.« '관전 <이름>'으로 구경하거나 다른 게임을 하세요.»"),
        ManyEntries = "contest_full" =>
            en("Too many from your address have joined and left.« If you did, type resume CODE.»")
            ko("이 주소에서 드나든 참가자가 너무 많습니다.« 참가했었다면: 이어하기 <코드>»"),
        EntryClosed = "entry_closed" =>
            en("This contest has started, and takes no more.« Type standings, or watch NAME.»")
            ko("참가 신청이 마감되었습니다.« '대회순위'나 '관전 <이름>'으로 구경해 보세요.»"),
        AlreadyEntered = "already_joined" =>
            en("You are in the contest already.« Type standings to see it, or withdraw.»")
            ko("이미 참가 중입니다.« 순위는 '대회순위', 빠지려면 '참가취소'를 입력하세요.»"),
        NotEntered = "not_joined" =>
            en("You are not in a contest.« When one is open, type join to enter.»")
            ko("참가 중인 대회가 없습니다.« 대회가 열리면 '참가'를 입력하세요.»"),
        NoSuchEntrant = "not_joined" =>
            en("That player is not in the contest.« Type standings to see who is.»")
            ko("그 사람은 대회 참가자가 아닙니다.« '대회순위'에서 확인해 보세요.»"),
        InTheRunning = "in_contest" =>
            en("You are in the contest, and will be seated soon.« Watch a game, or withdraw.»")
            ko("곧 대회 경기가 시작됩니다.« '관전 <이름>'을 하며 기다리거나 '참가취소'하세요.»"),
        BetweenGames = "not_in_game" =>
            en("You have no game just now; the contest will seat you.« Type standings or help.»")
            ko("다음 경기를 기다리는 중입니다.« 그동안 '대회순위'나 '도움말'을 보세요.»"),
        Projecting = "projector" =>
            en("This terminal is a projector, and no player.« Type leave to play.»")
            ko("지금은 전광판 화면입니다.« 게임을 하려면 '나가기'를 입력하세요.»"),
        ManyProjectors = "too_many_projectors" as goodbye_too_many_projectors =>
            en("Too many projectors at your address.« A host can have one: type host KEY first.»")
            ko("이 주소에 전광판이 너무 많습니다.« 방장이라면 먼저 '방장 <키>'를 입력하세요.»"),
        EntrantProjects = "in_contest" =>
            en("You are in the contest.« Use another terminal, or type withdraw first.»")
            ko("대회에 참가 중입니다.« 다른 터미널을 쓰거나 먼저 '참가취소'를 입력하세요.»"),
        BusyInContest = "player_busy" =>
            en("That player is in the contest.« Try again after it, or type who for others.»")
            ko("그 사람은 대회에 참가 중입니다. 대회가 끝나면 다시 도전해 보세요."),
        LineTooLong = "line_too_long" =>
            en("That line is too long« (limits.line_bytes)». Make it shorter.")
            ko("입력이 너무 깁니다«(limits.line_bytes)». 조금 줄여 주세요."),
        TooChatty = "too_much_chat" =>
            en("Too much chat, challenging or renaming« (limits.chat_per_minute)». Wait a bit.")
            ko("채팅, 도전, 이름 변경은 조금 쉬었다 해 주세요«(limits.chat_per_minute)»."),
        AddressTooChatty = "too_much_chat" =>
            en("Too much has come from your address« (limits.chat_per_minute)». Wait a minute.")
            ko("이 주소에서 너무 많이 보냈습니다«(limits.chat_per_minute)». 1분만 기다리세요."),
        ManyLists = "too_many_lists" =>
            en("Too many long lists were asked for from your address.« Try it without all.»")
            ko("이 주소에서 전체 목록을 너무 자주 봤습니다.« '전체'를 빼고 입력하세요.»"),
        ManyWrongCodes = "too_many_tries" =>
            en("Nobody has that code. After so many wrong tries, wrong ones are slow.")
            ko("없는 코드입니다. 여러 번 틀려서 이제 틀릴 때마다 응답이 늦어집니다."),
        ManyWrongKeys = "too_many_tries" as refused_too_many_tries =>
            en("Too many wrong tries from your address. Wait a minute, then try again.")
            ko("이 주소에서 너무 많이 틀렸습니다. 1분 후에 다시 해 보세요."),
    }
}

/// For a Korean usage with a placeholder, whose brackets may be what was wrong.
fn without_brackets(args: &Word) -> &'static str {
    if args.ko.contains('<') { "< >는 빼고 " } else { "" }
}

/// `[a|b]`, as a sentence has it.
fn choices(list: &str) -> String {
    list.trim_matches(['[', ']']).replace('|', ", ")
}
