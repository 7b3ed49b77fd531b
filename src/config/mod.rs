//! Settings. `sections` declares each key, `values` checks what it is given, `file` reads a
//! whole file, and `syntax` explains one that is not TOML.

mod file;
mod host;
mod sections;
mod syntax;
#[cfg(test)]
mod tests;
mod values;

use std::path::{Path, PathBuf};
use std::str::FromStr;

use ipnet::{Ipv4Net, Ipv6Net};

use crate::text::Lang;
pub(crate) use host::{Host, is_host_name};
pub(crate) use sections::{ContestSettings, GameSettings};
use sections::{
    HostSettings, LimitSettings, ServerSettings, SshSettings, StoreSettings, TelnetSettings,
    WebSettings,
};
use values::{ADDRESS, PORT_CHOICE, parse_address, parse_language, parse_port_choice};
pub(crate) use values::{PortChoice, StorePlace, parse_network};

/// A server's settings. `config.toml` shows every key with its default.
///
/// ```
/// let mut config: dugout::Config = "games.innings = 9".parse()?;
/// config.set_listen("localhost:0")?;
/// config.set_store(None);
/// # Ok::<(), dugout::ConfigError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Config {
    pub(crate) server: ServerSettings,
    pub(crate) telnet: TelnetSettings,
    pub(crate) web: WebSettings,
    pub(crate) ssh: SshSettings,
    pub(crate) games: GameSettings,
    pub(crate) contest: ContestSettings,
    pub(crate) limits: LimitSettings,
    pub(crate) host: HostSettings,
    pub(crate) store: StoreSettings,
}

/// A setting that cannot be used. The message names the file, the key and what is allowed.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ConfigError(String);

impl Config {
    /// Reads a TOML file over the defaults. A byte order mark and CRLF are fine.
    pub fn load(path: &Path) -> Result<Self, ConfigError> {
        let in_file = |problem| ConfigError(format!("{}: {problem}", path.display()));
        let expanded = if path.exists() { None } else { expand_home(path) };
        let bytes = std::fs::read(expanded.as_deref().unwrap_or(path))
            .map_err(|e| in_file(format!("cannot be read: {e}")))?;
        // This follows a byte order mark, to UTF-16 too, which Notepad calls "Unicode".
        match encoding_rs::UTF_8.decode(&bytes) {
            (text, _, false) => text.parse().map_err(|ConfigError(problem)| in_file(problem)),
            (_, _, true) => Err(in_file("is not UTF-8 text; save it again as UTF-8".into())),
        }
    }

    /// Sets where to listen: `ADDR:PORT`, `localhost:PORT`, or a port on every interface.
    pub fn set_listen(&mut self, address: &str) -> Result<(), ConfigError> {
        let wrong = || ConfigError(format!("{address:?} must be {ADDRESS}"));
        self.server.listen = parse_address(address).ok_or_else(wrong)?;
        Ok(())
    }

    /// Sets where the pages are served: `auto`, `off`, or an address as for [`Self::set_listen`].
    pub fn set_web(&mut self, spec: &str) -> Result<(), ConfigError> {
        self.web.listen = port_choice(spec)?;
        Ok(())
    }

    /// Sets where SSH listens, as [`Self::set_web`] does. `auto` is off if there is no store, or if
    /// the `ssh` feature was left out.
    pub fn set_ssh(&mut self, spec: &str) -> Result<(), ConfigError> {
        self.ssh.listen = port_choice(spec)?;
        Ok(())
    }

    /// Lets in every address, whatever `server.allow` says.
    pub fn set_public(&mut self) {
        self.server.allow = vec![Ipv4Net::default().into(), Ipv6Net::default().into()];
    }

    /// Sets the file that holds the records. With `None`, nothing is written to disk.
    pub fn set_store(&mut self, file: Option<PathBuf>) {
        self.store.path = file.map_or(StorePlace::Nowhere, StorePlace::File);
    }

    /// Says what the computer's language is, as `ko-KR`. It is used unless `server.language` names
    /// one, and English is used if dugout does not speak it.
    pub fn set_locale(&mut self, locale: &str) {
        self.server.language = self.server.language.or(parse_language(locale));
    }

    /// Whether start-up and newcomers get Korean.
    pub fn is_korean(&self) -> bool {
        self.language() == Lang::Ko
    }

    pub(crate) fn language(&self) -> Lang {
        self.server.language.unwrap_or(Lang::En)
    }
}

fn port_choice(spec: &str) -> Result<PortChoice, ConfigError> {
    parse_port_choice(spec).ok_or_else(|| ConfigError(format!("{spec:?} must be {PORT_CHOICE}")))
}

/// Reads a leading `~` as the home folder, since no shell does that for a path in a settings file.
/// `None` if the path needs a home folder and this user has none.
pub(crate) fn expand_home(path: &Path) -> Option<PathBuf> {
    match path.strip_prefix("~") {
        Ok(rest) => Some(std::env::home_dir()?.join(rest)),
        Err(_) => Some(path.into()),
    }
}

/// Reads TOML text over the defaults.
impl FromStr for Config {
    type Err = ConfigError;

    fn from_str(text: &str) -> Result<Self, ConfigError> {
        file::parse(text)
    }
}
