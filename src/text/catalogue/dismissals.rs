//! Why the server turns a client away, or ends its connection.

use super::reasons;

reasons! {
    pub enum Dismissal {
        ServerFull = "server_full" as goodbye_server_full =>
            en("The server is full« (limits.connections)». Please try again later.")
            ko("서버가 꽉 찼습니다«(limits.connections)». 잠시 후 다시 접속해 주세요."),
        AddressFull = "address_full" as goodbye_address_full =>
            en("Too many connections from your address« (limits.connections_per_address)».")
            ko("같은 주소에서 너무 많이 접속했습니다«(limits.connections_per_address)»."),
        ManyHandshakes = "too_many_handshakes" =>
            en("Too many new SSH connections from your address. Try again in 10 seconds.")
            ko("같은 주소에서 SSH 접속이 너무 잦습니다. 10초 뒤에 다시 접속해 주세요."),
        NotAllowed = "address_not_allowed" as goodbye_address_not_allowed =>
            en("Your network is not allowed on this server« (server.allow)». Ask the host.")
            ko("이 네트워크에서는 접속할 수 없습니다«(server.allow)». 방장에게 문의하세요."),
        Banned = "banned" as goodbye_banned =>
            en("The host has banned your address from this server.")
            ko("방장이 차단한 주소라서 접속할 수 없습니다."),
        NotReading = "output_overflow" as goodbye_output_overflow =>
            en("Your client fell too far behind in reading output« (limits.output_bytes)».")
            ko("화면 출력이 너무 많이 밀려 접속을 종료합니다«(limits.output_bytes)»."),
        Idle = "idle" as goodbye_idle =>
            en("You were idle for too long« (limits.idle_seconds)». Come back any time.")
            ko("오랫동안 입력이 없어 접속을 종료합니다«(limits.idle_seconds)». 또 오세요!"),
    }
}
