//! Recognising a web or SSH client that has come to the telnet port.
//!
//! Any web page can make a browser send a request here, with lines of its own choosing in the body.
//! The start of the stream gives it away, however long its first line is.

/// No command starts like any of these, and none holds a line break.
const OPENINGS: [&[u8]; 14] = [
    b"GET /",
    b"POST /",
    b"PUT /",
    b"HEAD /",
    b"DELETE /",
    b"PATCH /",
    b"TRACE /",
    b"OPTIONS ",
    b"CONNECT ",
    b"GET http",
    b"POST http",
    b"PRI * ",
    b"SSH-",
    b"\x16\x03",
];

/// Watches a client's first bytes.
pub struct StrangerCheck {
    /// `None` once they are known to be no stranger's.
    so_far: Option<Vec<u8>>,
}

impl StrangerCheck {
    pub fn new() -> Self {
        Self { so_far: Some(Vec::new()) }
    }

    pub fn is_stranger(&mut self, bytes: &[u8]) -> bool {
        let Some(so_far) = &mut self.so_far else {
            return false;
        };
        so_far.extend(bytes);
        let is_stranger = OPENINGS.iter().any(|opening| so_far.starts_with(opening));
        if !OPENINGS.iter().any(|opening| opening.starts_with(so_far)) {
            self.so_far = None;
        }
        is_stranger
    }
}
