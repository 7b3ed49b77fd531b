use toml::Table;

use super::*;

const SHIPPED: &str = include_str!("../../config.toml");

#[test]
fn the_shipped_file_shows_every_key_at_its_default() {
    assert_eq!(SHIPPED.parse::<Config>().unwrap(), Config::default());
    let table: Table = SHIPPED.parse().unwrap();
    assert_eq!(
        file::keys().len(),
        table.values().map(|keys| keys.as_table().unwrap().len()).sum::<usize>()
    );
    for key in file::keys() {
        let (section, name) = key.split_once('.').unwrap();
        assert!(table[section].get(name).is_some(), "{key} is missing");
    }
}

#[test]
fn a_wrong_setting_names_its_key_and_what_is_allowed() {
    let cases = [
        ("games.innings = 0", "games.innings must be a whole number from 1 to 99"),
        ("games.innings = '9'", "games.innings must be a whole number from 1 to 99"),
        ("limits.idle_seconds = -1", "limits.idle_seconds must be a whole number from 0"),
        ("games.inings = 9", "games.inings is an unknown key; the keys include games.innings"),
        ("innings = 9", "innings is an unknown key; the keys include games.innings"),
        ("[gmaes]", "gmaes is an unknown key"),
        ("[game]\ninnings = 9", "game.innings is an unknown key; the keys include games.innings"),
        ("games = 9", "games is an unknown key; the keys include games.innings"),
        ("server.motd = 2026-12-25", "server.motd must be text in quotes"),
        ("server.language = 'fr'", "server.language must be \"en\" or \"ko\""),
        ("server.allow = ['lan']", "server.allow must be a list of networks"),
        ("server.listen = 70000", "server.listen must be an address and port"),
        ("telnet.probe = 1", "telnet.probe must be true or false"),
        ("host.key = 'short'", "host.key must have 8 characters or more"),
        ("# Old Mac line ends\r[games]\rinnings = 9", "line 1 is not valid TOML"),
        ("[host]\nkey = unquoted-secret", "line 2 (key) is not valid TOML"),
    ];
    for (text, expected) in cases {
        let message = text.parse::<Config>().unwrap_err().to_string();
        assert!(message.starts_with(expected), "{text}: {message}");
        assert!(!message.contains("secret"));
    }
}

#[test]
fn an_address_may_be_short() {
    let cases =
        [("2400", "0.0.0.0:2400"), ("localhost:2400", "127.0.0.1:2400"), ("[::1]:0", "[::1]:0")];
    for (short, full) in cases {
        assert_eq!(parse_address(short), full.parse().ok());
    }
    for bad in ["", "localhost", "1.2.3.4", "::1", "example.org:23"] {
        assert_eq!(parse_address(bad), None, "{bad}");
    }
}
