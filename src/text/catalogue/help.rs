//! What each command does, in a line.

use super::phrases;

phrases! {
    pub enum Help {
        Name => en("Change your name") ko("이름을 바꿉니다"),
        Who => en("See who is here") ko("누가 접속해 있는지 봅니다"),
        Board => en("Show the game again") ko("지금 게임을 다시 보여 줍니다"),
        Resign => en("Give up and return to the lobby") ko("게임을 포기하고 로비로 갑니다"),
        Cancel => en("Stop waiting, and take back your challenges") ko("대기와 보낸 도전을 취소합니다"),
        Commands => en("List the commands, or explain one") ko("명령 목록이나 설명을 봅니다"),
        Rules => en("Read the rules, with an example") ko("규칙을 예시와 함께 봅니다"),
        Quit => en("Leave the server; a game in progress is lost") ko("접속을 끝냅니다(게임 중이면 패배)"),

        Color => en("Turn colour on or off") ko("색상을 켜거나 끕니다"),
        Mode => en("Redraw the board in place, or scroll plain lines") ko("판을 제자리에 그릴지, 줄 단위로 볼지 고릅니다"),
        Symbols => en("Use emoji for strikes, balls and wins") ko("스트라이크, 볼, 승리를 이모지로 표시합니다"),
        Reader => en("Describe the board in words, for screen readers") ko("화면 낭독기에 맞게 판을 말로 풀어 줍니다"),
        Lang => en("Switch between English and Korean") ko("영어와 한국어 중에서 고릅니다"),
        Charset => en("Pick cp949 if Korean text looks garbled") ko("한글이 깨져 보일 때 문자셋을 바꿉니다"),
        Json => en("Get one JSON object a line, for programs") ko("프로그램용 JSON 출력으로 바꿉니다"),

        Again => en("Play the last game again") ko("방금 한 게임을 한 판 더 합니다"),
        Challenge => en("Invite one person to a game") ko("한 사람에게 도전장을 보냅니다"),
        Accept => en("Take up a challenge") ko("도전을 받아들입니다"),
        Decline => en("Turn down a challenge") ko("도전을 거절합니다"),
        Games => en("List the games being played") ko("진행 중인 게임을 봅니다"),
        Watch => en("Follow that player's game") ko("해당 사용자의 게임을 관전합니다"),
        Leave => en("Stop watching") ko("관전을 그만둡니다"),
        Say => en("Talk to your game, or to the lobby") ko("같은 게임이나 로비에 있는 분들께 말합니다"),
        Tell => en("Talk to one person") ko("한 사람에게만 말합니다"),
        Ignore => en("Hear nothing from that person; repeat to undo") ko("해당 사용자의 말과 도전을 숨깁니다(다시 하면 해제)"),
        Code => en("Show the code that brings you back") ko("다시 접속할 때 쓸 코드를 봅니다"),
        Resume => en("Get your name and your game back") ko("코드로 이름과 게임을 되찾습니다"),
        Hint => en("Ask the coach, at a cost to your average") ko("코치에게 묻습니다(평균 기록에는 불리합니다)"),
        Review => en("Go over your last game with the coach") ko("지난 게임을 코치와 되짚어 봅니다"),

        Register => en("Keep your name and record for next time") ko("이름과 전적을 다음에도 쓰도록 저장합니다"),
        Stats => en("Show wins, losses and ratings") ko("승패와 레이팅을 봅니다"),
        Top => en("Show the best players") ko("순위표를 봅니다"),
        History => en("List recent games") ko("최근 게임 목록을 봅니다"),
        Replay => en("Show a stored game, move by move") ko("저장된 게임을 한 수씩 다시 봅니다"),
        Forget => en("Delete your record and free your name") ko("전적을 지우고 이름을 반납합니다"),

        Host => en("Unlock the commands of whoever runs the server") ko("서버 운영자용 명령을 엽니다"),
        Kick => en("Disconnect a player") ko("해당 사용자의 접속을 끊습니다"),
        Ban => en("Keep out the address of someone who is here, or just was") ko("접속 중이거나 방금 나간 분의 주소를 차단합니다"),
        Unban => en("Let a banned address in again") ko("차단한 주소를 풀어 줍니다"),
        Mute => en("Stop a player's chat and changes of name") ko("그 사람의 채팅과 이름 변경을 막습니다"),
        Unmute => en("Let a muted player chat again") ko("채팅 금지를 풀어 줍니다"),
        Announce => en("Tell everyone") ko("모두에게 알립니다"),
        Chat => en("Switch all chat on or off") ko("전체 채팅을 켜거나 끕니다"),
        Status => en("Show players, games, uptime, bans and refusals") ko("접속자, 게임, 가동 시간, 차단 현황을 봅니다"),
        Release => en("Free a registered name and delete its record") ko("등록된 이름을 풀고 그 전적을 지웁니다"),

        Rename => en("Give a player a name that they cannot change") ko("이름을 정해 줍니다(본인은 바꿀 수 없습니다)"),
        Names => en("Let players choose their names, or not") ko("각자 이름을 바꿀 수 있게 할지 정합니다"),
        Recode => en("Make a new code for someone who has lost theirs") ko("코드를 잃어버린 분께 새 코드를 발급합니다"),
        Reset => en("Start ratings and averages afresh, as for a new term") ko("새 학기처럼 레이팅과 평균을 처음으로 되돌립니다"),
        Pause => en("Stop every clock and game, and show the text") ko("모든 게임과 시계를 멈추고 내용을 띄웁니다"),
        Unpause => en("Let the games go on") ko("멈춘 게임을 다시 진행합니다"),
        Together => en("Together:") ko("함께:"),
        Records => en("Records:") ko("성적:"),
        Display => en("Display:") ko("화면:"),
        Hosting => en("Hosting:") ko("운영:"),
        Basics => en("Also:") ko("기타:"),
    }
}
