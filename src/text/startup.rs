//! What start-up tells whoever runs the server. Scripts match on how the English lines start.

use super::{Arg, phrases};

phrases! {
    pub enum Startup<'a> {
        InBrowser => en("To join, open this in a browser:") ko("브라우저에서 아래 주소로 들어오세요."),
        InTerminal =>
            en("To join from a terminal, type one of these:")
            ko("터미널에서는 아래 명령으로 접속하세요."),
        Commands { ip: Arg<'a>, port: u16 } =>
            en("telnet {ip} {port}    or    nc {ip} {port}")
            ko("telnet {ip} {port}   또는   nc {ip} {port}"),
        OnlyHere => en("    (on this computer)") ko("    (이 컴퓨터에서만)"),
        Projector { link: Arg<'a> } => en("For the projector: {link}screen") ko("전광판:    {link}screen"),
        HostPanel { link: Arg<'a> } => en("For the host:      {link}host") ko("방장 화면: {link}host"),
        HostByTyping =>
            en("For the host: join, type host and the key, and then help.")
            ko("방장은 접속한 뒤 '방장'과 키를 입력하고, '도움말'을 보세요."),
        OtherAddresses { list: Arg<'a> } =>
            en("If others cannot reach the address below, try: {list}")
            ko("아래 주소로 접속되지 않으면 이 주소를 써 보세요: {list}"),
        Records { path: Arg<'a> } => en("Records are kept in {path}") ko("기록 파일: {path}"),
        NoRecords => en("No records are kept.") ko("기록은 저장하지 않습니다."),
        HostKey { key: Arg<'a> } => en("The host's key:    {key}") ko("방장 키:   {key}"),
        NewAddress => en("The address has changed.") ko("주소가 바뀌었습니다."),
    }
}
