//! Flags and subcommands.

mod cli;

use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use dugout::{Config, ExportTable, Server};
use tracing::warn;

use cli::console::{self, print};
use cli::desktop;

/// Every game allocates and frees a room's worth of small blocks, and this does that more cheaply.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const DEFAULT_CONFIG: &str = "config.toml";

/// A game server for browsers, ssh, telnet and nc: tic-tac-toe and number baseball.
#[derive(Parser)]
#[command(version)]
struct Flags {
    /// Read settings from FILE [default: config.toml, if there is one]
    #[arg(long, value_name = "FILE", global = true)]
    config: Option<PathBuf>,
    /// Listen here, or on a port of every interface [default: 0.0.0.0:2323]
    #[arg(long, value_name = "ADDR:PORT")]
    listen: Option<String>,
    /// Serve the pages here, or not at all with off [default: auto, which is port 8023]
    #[arg(long, value_name = "ADDR:PORT|auto|off")]
    web: Option<String>,
    /// Take SSH clients here, or not at all with off [default: auto, which is port 2222]
    #[arg(long, value_name = "ADDR:PORT|auto|off")]
    ssh: Option<String>,
    /// Let in anyone on the internet [default: only this computer and local networks]
    #[arg(long)]
    public: bool,
    /// Keep records in FILE [default: dugout/dugout.db in the data directory]
    #[arg(long, value_name = "FILE", global = true)]
    store: Option<PathBuf>,
    /// Keep no records, and write nothing to disk
    #[arg(long, conflicts_with = "store")]
    no_store: bool,
    /// Do not open the host's panel in the browser
    #[arg(long)]
    no_open: bool,
    /// Say whether the configuration is good, and exit
    #[arg(long)]
    check_config: bool,
    #[command(subcommand)]
    task: Option<Task>,
}

/// What to do instead of serving.
#[derive(Subcommand)]
enum Task {
    /// Copy the records to a new FILE. This is safe while a server runs
    Backup { file: PathBuf },
    /// Write records as a workbook or as CSV. This is safe while a server runs
    Export {
        #[command(subcommand)]
        table: Table,
        /// Write to FILE, as a workbook if it ends in .xlsx [default: CSV on standard output]
        #[arg(long, value_name = "FILE", global = true)]
        out: Option<PathBuf>,
        /// Replace FILE if it exists
        #[arg(long, global = true)]
        force: bool,
    },
}

#[derive(Subcommand)]
enum Table {
    /// Each registered player's totals and ratings
    Players,
    /// Each stored game
    Games,
    /// The standings of a contest
    Contest {
        /// Its number [default: the last]
        id: Option<i64>,
    },
    /// Each pupil of a class, by each contest that was held while it was open
    Season {
        /// The class's name
        #[arg(required = true)]
        class: Vec<String>,
    },
}

impl Task {
    fn run(&self, config: &Config) -> Result<(), Box<dyn Error>> {
        match self {
            Self::Backup { file } => {
                let store = dugout::backup(config, file)?;
                print(&format!("Copied {} to {}", store.display(), file.display()));
            }
            Self::Export { table, out, force } => {
                let table = match table {
                    Table::Players => ExportTable::Players,
                    Table::Games => ExportTable::Games,
                    Table::Contest { id } => ExportTable::Contest(*id),
                    Table::Season { class } => {
                        return Ok(dugout::export_season(
                            config,
                            &class.join(" "),
                            out.as_deref(),
                            *force,
                        )?);
                    }
                };
                match out {
                    Some(out) if *force => dugout::export_replacing(config, table, out)?,
                    _ => dugout::export(config, table, out.as_deref())?,
                }
            }
        }
        Ok(())
    }
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    let default_file = Some(Path::new(DEFAULT_CONFIG)).filter(|path| path.exists());
    let file = flags.config.as_deref().or(default_file);
    let config = match configure(&flags, file) {
        Ok(config) => config,
        Err(error) => return fail(&*error, 2, &in_computers_language(Config::default())),
    };
    if flags.check_config {
        let source = file.map_or("the built-in defaults".into(), |file| file.display().to_string());
        print(&format!("The configuration is good ({source})."));
        return ExitCode::SUCCESS;
    }
    let outcome = match &flags.task {
        Some(task) => task.run(&config),
        None => serve(&config, !flags.no_open && desktop::is_attended()),
    };
    outcome.map_or_else(|error| fail(&*error, 1, &config), |()| ExitCode::SUCCESS)
}

fn configure(flags: &Flags, file: Option<&Path>) -> Result<Config, Box<dyn Error>> {
    let mut config = file.map(Config::load).transpose()?.unwrap_or_default();
    if let Some(address) = &flags.listen {
        config.set_listen(address).map_err(|error| format!("--listen {error}"))?;
    }
    if let Some(choice) = &flags.web {
        config.set_web(choice).map_err(|error| format!("--web {error}"))?;
    }
    if let Some(choice) = &flags.ssh {
        config.set_ssh(choice).map_err(|error| format!("--ssh {error}"))?;
    }
    if flags.public {
        config.set_public();
    }
    if flags.no_store || flags.store.is_some() {
        config.set_store(flags.store.clone());
    }
    Ok(in_computers_language(config))
}

fn in_computers_language(mut config: Config) -> Config {
    config.set_locale(&desktop::locale().unwrap_or_default());
    config
}

/// One thread runs every task. A move is mostly system calls, so more threads cost more than
/// they give; the store and the thinker have threads of their own.
fn serve(config: &Config, opens_panel: bool) -> Result<(), Box<dyn Error>> {
    if opens_panel && let Some(link) = dugout::running_panel(config) {
        console::ALREADY_RUNNING.print(config.is_korean());
        // In case no browser comes up. The invitation is left out, since the room may be looking.
        print(link.split('#').next().unwrap_or_default());
        desktop::open_in_browser(&link).map_err(|error| format!("no browser opened: {error}"))?;
        return Ok(());
    }
    let _log = cli::log::start();
    let runtime = tokio::runtime::Builder::new_current_thread()
        // Seeing some dozens of sockets through to their replies, while their state is still in the
        // cache, is cheaper than reading a thousand and then answering them all.
        .max_io_events_per_tick(32)
        .event_interval(256)
        .enable_all()
        .build()?;
    runtime.block_on(async {
        let server = Server::start(config.clone())?;
        let stop = cli::signals::stop_requested()?;
        console::show_banner(&server, config.is_korean())?;
        if opens_panel
            && let Some(link) = server.panel_link()
            && let Err(error) = desktop::open_in_browser(&link)
        {
            warn!(%error, "no browser opened");
        }
        server.run(stop).await;
        // The host's `shutdown` comes with no signal.
        cli::signals::exit_soon();
        Ok(())
    })
}

fn fail(error: &dyn Error, status: u8, config: &Config) -> ExitCode {
    let _ = writeln!(io::stderr(), "dugout: {error}");
    if desktop::was_double_clicked() {
        console::COULD_NOT_START.print(config.is_korean());
        desktop::wait_for_enter();
    }
    ExitCode::from(status)
}
