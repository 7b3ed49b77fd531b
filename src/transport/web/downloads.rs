//! The exports, for the host's panel. The host key is the request's body, so it is in no URL.

use std::io::{self, BufWriter, Write};
use std::net::IpAddr;

use futures::TryStreamExt;
use http_body_util::{BodyExt, Limited, StreamBody};
use hyper::body::{Bytes, Frame};
use hyper::{StatusCode, header};
use tokio::sync::mpsc;
use tokio::task::spawn_blocking;
use tokio::time::timeout;
use tracing::{info, warn};

use super::response::{self, Request, Response, refusal};
use super::{REQUEST_TIMEOUT, Site};
use crate::model::{ClassId, HostKey};
use crate::store::{Export, ExportTable, Wanted};
use crate::text::{Lang, Reason, Refusal};

/// Each has a thread, and a connection to the store.
pub const AT_ONCE: usize = 4;
const CHUNK_BYTES: usize = 32 * 1024;
const CSV: &str = "text/csv; charset=utf-8";
const WORKBOOK: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/// Which table is asked for, and in which kind of file.
#[derive(Debug)]
pub struct Download {
    table: Wanted,
    is_workbook: bool,
}

/// What `/export/NAME` means.
pub fn table(name: &str) -> Option<Download> {
    let (stem, is_workbook) = match name.rsplit_once('.')? {
        (stem, "csv") => (stem, false),
        (stem, "xlsx") => (stem, true),
        _ => return None,
    };
    let table = match stem.split_once('-') {
        None if stem == "players" => Wanted::Table(ExportTable::Players),
        None if stem == "games" => Wanted::Table(ExportTable::Games),
        None if stem == "contest" => Wanted::Table(ExportTable::Contest(None)),
        Some(("contest", id)) => Wanted::Table(ExportTable::Contest(Some(id.parse().ok()?))),
        Some(("season", id)) => Wanted::SeasonOf(ClassId(id.parse().ok()?)),
        _ => return None,
    };
    Some(Download { table, is_workbook })
}

pub async fn answer(
    request: Request,
    download: Download,
    address: IpAddr,
    site: &Site,
) -> Response {
    let body = Limited::new(request.into_body(), site.config.limits.line_bytes).collect();
    let key = match timeout(REQUEST_TIMEOUT, body).await {
        Ok(Ok(body)) => HostKey::new(String::from_utf8_lossy(&body.to_bytes()).trim()),
        Ok(Err(_)) => return refusal(StatusCode::PAYLOAD_TOO_LARGE, "Send only the host key."),
        Err(_) => return refusal(StatusCode::REQUEST_TIMEOUT, "The host key did not come."),
    };
    let started = async {
        site.lobby.check_key(address, key).await?;
        info!(%address, table = ?download.table, "export");
        start(download, site).await
    };
    match started.await {
        Ok(response) => response::with(response, header::CONTENT_DISPOSITION, "attachment"),
        Err(why) => refusal(response::status_of(why), &why.for_terminal(Lang::En)),
    }
}

/// The file is written as fast as the client takes it, so it is never all in memory.
async fn start(download: Download, site: &Site) -> Result<Response, Refusal> {
    let store = site.store.clone().ok_or(Refusal::NoStore)?;
    let lang = site.config.server.language;
    let Download { table, is_workbook } = download;
    let missing =
        if let Wanted::Table(_) = table { Refusal::NoSuchContest } else { Refusal::NoSuchClass };
    let slot = site.download_slots.clone().acquire_owned().await;
    // Each thread holds the slot, so that it stays taken even if the client leaves meanwhile.
    let opening = spawn_blocking(move || (Export::within_server(&store, table), slot));
    let (found, slot) = opening.await.or(Err(Refusal::StoreFailed))?;
    let found = found.inspect_err(|error| warn!(%error, "the store cannot be exported"));
    let export = found.or(Err(Refusal::StoreFailed))?.ok_or(missing)?;
    let (chunks, mut body) = mpsc::channel(2);
    spawn_blocking(move || {
        send(&export, is_workbook, lang, chunks);
        drop(slot);
    });
    let frames = futures::stream::poll_fn(move |cx| body.poll_recv(cx)).map_ok(Frame::data);
    let content_type = if is_workbook { WORKBOOK } else { CSV };
    Ok(response::ok(content_type, StreamBody::new(frames).boxed_unsync()))
}

type Chunks = mpsc::Sender<io::Result<Bytes>>;

/// An error breaks the response off, so that half a table is never taken for the whole.
fn send(export: &Export, is_workbook: bool, lang: Lang, chunks: Chunks) {
    let mut out = BufWriter::with_capacity(CHUNK_BYTES, ChunkWriter(&chunks));
    let written = if is_workbook {
        export.write_workbook(lang, &mut out)
    } else {
        export.write_csv(&mut out)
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
