//! The exports and the backup, for the host's panel. The host key is the request's body, so it is in no URL.

use std::io::{self, BufWriter, Write};
use std::net::IpAddr;
use std::path::Path;

use futures::TryStreamExt;
use http_body_util::{BodyExt, Limited, StreamBody};
use hyper::body::{Bytes, Frame};
use hyper::{StatusCode, header};
use tempfile::NamedTempFile;
use tokio::sync::mpsc;
use tokio::task::spawn_blocking;
use tokio::time::timeout;
use tracing::{info, warn};

use super::response::{self, Request, Response, refusal};
use super::{REQUEST_TIMEOUT, Site};
use crate::model::{ClassId, HostKey};
use crate::store::{Export, ExportTable, OpenError, Wanted, backup_within_server};
use crate::text::{Lang, Reason, Refusal};

/// Each has a thread, and a connection to the store.
pub const AT_ONCE: usize = 4;
const CHUNK_BYTES: usize = 32 * 1024;
const CSV: &str = "text/csv; charset=utf-8";
const WORKBOOK: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const DATABASE: &str = "application/vnd.sqlite3";

/// What is asked for.
#[derive(Debug)]
pub enum Download {
    Csv(Wanted),
    Workbook(Wanted),
    Backup,
}

/// The same, once it is ready to be written.
enum Found {
    Csv(Export),
    Workbook(Export),
    Backup(NamedTempFile),
}

/// What `/export/NAME` means.
pub fn named(name: &str) -> Option<Download> {
    match name.rsplit_once('.')? {
        (stem, "csv") => table(stem).map(Download::Csv),
        (stem, "xlsx") => table(stem).map(Download::Workbook),
        ("backup", "db") => Some(Download::Backup),
        _ => None,
    }
}

fn table(stem: &str) -> Option<Wanted> {
    Some(match stem.split_once('-') {
        None if stem == "players" => Wanted::Table(ExportTable::Players),
        None if stem == "games" => Wanted::Table(ExportTable::Games),
        None if stem == "contest" => Wanted::Table(ExportTable::Contest(None)),
        Some(("contest", id)) => Wanted::Table(ExportTable::Contest(Some(id.parse().ok()?))),
        Some(("season", id)) => Wanted::SeasonOf(ClassId(id.parse().ok()?)),
        _ => return None,
    })
}

pub async fn answer(
    request: Request,
    download: Download,
    address: IpAddr,
    site: &Site,
) -> Response {
    let lang = match request.uri().query() {
        Some("lang=ko") => Lang::Ko,
        Some("lang=en") => Lang::En,
        _ => site.config.language(),
    };
    let body = Limited::new(request.into_body(), site.config.limits.line_bytes).collect();
    let key = match timeout(REQUEST_TIMEOUT, body).await {
        Ok(Ok(body)) => HostKey::new(String::from_utf8_lossy(&body.to_bytes()).trim()),
        Ok(Err(_)) => return refusal(StatusCode::PAYLOAD_TOO_LARGE, "Send only the host key."),
        Err(_) => return refusal(StatusCode::REQUEST_TIMEOUT, "The host key did not come."),
    };
    let started = async {
        site.lobby.check_key(address, key).await?;
        info!(%address, ?download, "export");
        start(download, lang, site).await
    };
    match started.await {
        Ok(response) => response::with(response, header::CONTENT_DISPOSITION, "attachment"),
        Err(why) => refusal(response::status_of(why), &why.for_terminal(Lang::En)),
    }
}

/// The file is written as fast as the client takes it, so it is never all in memory.
async fn start(download: Download, lang: Lang, site: &Site) -> Result<Response, Refusal> {
    let store = site.store.clone().ok_or(Refusal::NoStore)?;
    let (content_type, table) = match &download {
        Download::Csv(table) => (CSV, Some(table)),
        Download::Workbook(table) => (WORKBOOK, Some(table)),
        Download::Backup => (DATABASE, None),
    };
    let missing = match table {
        Some(Wanted::Table(_)) => Refusal::NoSuchContest,
        _ => Refusal::NoSuchClass,
    };
    let slot = site.download_slots.clone().acquire_owned().await;
    // Each thread holds the slot, so that it stays taken even if the client leaves meanwhile.
    let opening = spawn_blocking(move || (find(download, &store), slot));
    let (found, slot) = opening.await.or(Err(Refusal::StoreFailed))?;
    let found = found.inspect_err(|error| warn!(%error, "the store cannot be exported"));
    let found = found.or(Err(Refusal::StoreFailed))?.ok_or(missing)?;
    let (chunks, mut body) = mpsc::channel(2);
    spawn_blocking(move || {
        send(found, lang, chunks);
        drop(slot);
    });
    let frames = futures::stream::poll_fn(move |cx| body.poll_recv(cx)).map_ok(Frame::data);
    Ok(response::ok(content_type, StreamBody::new(frames).boxed_unsync()))
}

/// `None` if there is no such table.
fn find(download: Download, store: &Path) -> Result<Option<Found>, OpenError> {
    Ok(match download {
        Download::Csv(table) => Export::within_server(store, table)?.map(Found::Csv),
        Download::Workbook(table) => Export::within_server(store, table)?.map(Found::Workbook),
        Download::Backup => Some(Found::Backup(backup_within_server(store)?)),
    })
}

type Chunks = mpsc::Sender<io::Result<Bytes>>;

/// An error breaks the response off, so that half a file is never taken for the whole.
fn send(found: Found, lang: Lang, chunks: Chunks) {
    let mut out = BufWriter::with_capacity(CHUNK_BYTES, ChunkWriter(&chunks));
    let written = match found {
        Found::Csv(export) => export.write_csv(&mut out),
        Found::Workbook(export) => export.write_workbook(lang, &mut out),
        Found::Backup(mut copy) => {
            io::copy(&mut copy, &mut out).and_then(|_| out.flush()).map_err(Into::into)
        }
    };
    if let Err(error) = written {
        warn!(%error, "a download was cut short");
        let _ = chunks.blocking_send(Err(io::Error::other(error.to_string())));
    }
}

struct ChunkWriter<'a>(&'a Chunks);

impl Write for ChunkWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let sent = self.0.blocking_send(Ok(Bytes::copy_from_slice(bytes)));
        sent.map(|()| bytes.len()).or(Err(io::ErrorKind::BrokenPipe.into()))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
