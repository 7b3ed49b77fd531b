//! Measures the release server on loopback. Linux only; docs/performance.md explains each part.
//!
//! `cargo bench --bench load` runs every part but `leaks`. Names after `--` pick parts, and
//! numbers pick the connections for `moves`.

// A benchmark that cannot go on should stop.
#![allow(clippy::unwrap_used)]

mod answers;
mod baseline;
mod classes;
mod computer;
mod contests;
mod disk;
mod entrants;
mod floor;
mod generator;
mod moves;
mod page;
mod process;
mod reasoning;
mod screens;
#[cfg(feature = "ssh")]
mod ssh;
mod stats;
mod storms;
mod web;

fn main() {
    let args = Vec::from_iter(std::env::args().skip(1).filter(|arg| arg != "--bench"));
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    if let [flag, bytes] = &args[..]
        && flag == floor::FLAG
    {
        return floor::serve(bytes.parse().unwrap());
    }
    let sizes = Vec::from_iter(args.iter().filter_map(|arg| arg.parse().ok()));
    let parts: &[(&str, &dyn Fn())] = &[
        ("moves", &|| moves::compare(if sizes.is_empty() { &moves::SIZES } else { &sizes })),
        ("baseline", &baseline::compare),
        ("web", &web::compare),
        ("page", &page::measure),
        #[cfg(feature = "ssh")]
        ("ssh", &ssh::measure),
        ("crowd", &answers::crowd),
        ("records", &answers::records),
        ("disk", &disk::measure),
        ("coach", &answers::coach),
        ("reasoning", &reasoning::measure),
        ("ranking", &reasoning::ranking),
        ("computer", &computer::crowd),
        ("screens", &screens::measure),
        ("bystanders", &storms::bystanders),
        ("derby", &contests::derby),
        ("swiss", &contests::swiss),
        ("league", &contests::league),
        ("export", &contests::export),
        ("classes", &classes::measure),
        ("shutdown", &storms::shutdown),
        ("leaks", &moves::leaks),
    ];
    for &(name, part) in parts {
        if args.iter().any(|arg| arg == name) || (args.is_empty() && name != "leaks") {
            println!("\n## {name}\n");
            part();
        }
    }
}
