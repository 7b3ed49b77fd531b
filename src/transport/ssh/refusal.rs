//! Refusing a client without the cost of a handshake.
//!
//! RFC 4253 lets a disconnect message come before any key exchange, and clients print its text.
//! russh has no way to send one that early.

use std::io;

use russh::Disconnect;
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};

use super::VERSION;
use crate::message::Farewell;
use crate::text::{Lang, Reason};
use crate::transport::stream::hang_up;

const DISCONNECT: u8 = 1;
const BLOCK: usize = 8;
const LEAST_PADDING: usize = 4;

/// In English, since OpenSSH prints anything but ASCII here as octal.
pub async fn send<S>(mut stream: S, farewell: Farewell) -> io::Result<()>
where
    S: AsyncRead + AsyncWrite + Unpin,
{
    if let Farewell::Dismissed(why) = farewell {
        let packet = disconnect_packet(&format!("! {}", why.for_terminal(Lang::En)));
        stream.write_all(&[VERSION.as_bytes(), b"\r\n", &packet].concat()).await?;
    }
    hang_up(&mut stream).await
}

fn disconnect_packet(why: &str) -> Vec<u8> {
    let sized = |bytes: &[u8]| [&(bytes.len() as u32).to_be_bytes(), bytes].concat();
    let reason = (Disconnect::ByApplication as u32).to_be_bytes();
    let payload = [&[DISCONNECT][..], &reason, &sized(why.as_bytes()), &sized(b"en")].concat();
    // The packet's length and the padding's are part of what must fill whole blocks.
    let unpadded = 4 + 1 + payload.len();
    let padding = (unpadded + LEAST_PADDING).next_multiple_of(BLOCK) - unpadded;
    sized(&[vec![padding as u8], payload, vec![0; padding]].concat())
}
