//! The floor: the least that any server could do. For each line that it reads, it writes a fixed
//! reply to both players of the pair. Connections are paired in the order that they came.

use std::io::{Read, Write};

use mio::net::TcpListener;
use mio::{Events, Interest, Poll, Token};

pub const FLAG: &str = "--floor";
const LISTENER: Token = Token(usize::MAX);

pub fn serve(reply_bytes: usize) {
    let reply = format!("{:>reply_bytes$}", "> ");
    let mut listener = TcpListener::bind(([127, 0, 0, 1], 0).into()).unwrap();
    let (mut poll, mut events) = (Poll::new().unwrap(), Events::with_capacity(1024));
    poll.registry().register(&mut listener, LISTENER, Interest::READABLE).unwrap();
    println!("Listening on {}", listener.local_addr().unwrap());
    let (mut streams, mut line) = (Vec::new(), [0; 256]);
    loop {
        poll.poll(&mut events, None).unwrap();
        for event in &events {
            if event.token() == LISTENER {
                while let Ok((mut stream, _)) = listener.accept() {
                    let token = Token(streams.len());
                    poll.registry().register(&mut stream, token, Interest::READABLE).unwrap();
                    stream.set_nodelay(true).unwrap();
                    stream.write_all(b"> ").unwrap();
                    streams.push(stream);
                }
            } else if let Ok(1..) = streams[event.token().0].read(&mut line) {
                for player in [event.token().0 ^ 1, event.token().0] {
                    let _ = streams[player].write(reply.as_bytes());
                }
            }
        }
    }
}
