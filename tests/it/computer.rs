//! The host's computer: its files, its signals and its sleep.

use tempfile::TempDir;

use crate::server::{BINARY, Server};

#[cfg(unix)]
#[test]
fn a_new_store_and_its_new_folders_are_for_their_owner_alone() {
    use std::os::unix::fs::PermissionsExt;
    let script = r#"umask 022 && exec "$0" --listen localhost:0 --store a/b/my.db"#;
    let server = Server::launch(TempDir::new().unwrap(), "sh", &["-c", script, BINARY]);
    server.join("Ann").ask("register", "Registered");
    let mode = |file: &str| server.path(file).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!(["a", "a/b"].map(mode), [0o700; 2]);
    assert_eq!(
        ["", "-wal", "-shm", ".lock"].map(|end| mode(&format!("a/b/my.db{end}"))),
        [0o600; 4]
    );
}
