//! A class's list, as the host pastes it into the panel. It is far longer than a command line may be.
//!
//! The body's first line is the host key, and the rest is the list.

use std::net::IpAddr;

use http_body_util::{BodyExt, Limited};
use serde::Serialize;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::response::{self, JSON, Request, Response, whole};
use super::{REQUEST_TIMEOUT, Site};
use crate::message::{Enrolment, PastedList};
use crate::model::{ClassId, HostKey, ListedPupil};
use crate::text::class_list::{self, ListError};
use crate::text::{Lang, Reason, Refusal};

/// What `/class/ID/preview` or `/class/ID/enrol` asks for.
pub struct Paste {
    class: ClassId,
    is_final: bool,
}

/// The answer. See [`class_list::ClassList`].
#[derive(Serialize)]
struct Reading {
    choices: Vec<Vec<String>>,
    chosen: Option<usize>,
    left_out: Vec<String>,
    pupils: Vec<Enrolment>,
}

/// As in the JSON protocol's `refused`.
#[derive(Serialize)]
struct Refused {
    reason: &'static str,
    text: String,
}

/// `rest` is what follows `/class/`.
pub fn paste(rest: &str) -> Option<Paste> {
    let (class, verb) = rest.split_once('/')?;
    let class = ClassId(class.parse().ok()?);
    ["preview", "enrol"].contains(&verb).then_some(Paste { class, is_final: verb == "enrol" })
}

pub async fn answer(request: Request, paste: Paste, address: IpAddr, site: &Site) -> Response {
    let is_korean = parameter(&request, "lang") == Some("ko");
    let lang = if is_korean { Lang::Ko } else { Lang::En };
    match read(request, paste, address, site).await {
        Ok(reading) => json(&reading),
        Err(why) => {
            let mut response = json(&Refused { reason: why.key(), text: why.for_page(lang) });
            *response.status_mut() = response::status_of(why);
            response
        }
    }
}

async fn read(
    request: Request,
    paste: Paste,
    address: IpAddr,
    site: &Site,
) -> Result<Reading, Refusal> {
    let choice = parameter(&request, "choice").and_then(|choice| choice.parse().ok());
    let longest = site.config.limits.line_bytes + class_list::MOST_BYTES;
    let body = timeout(REQUEST_TIMEOUT, Limited::new(request.into_body(), longest).collect()).await;
    let body = body.or(Err(Refusal::ListOfNobody))?.or(Err(Refusal::ListTooLong))?.to_bytes();
    let body = String::from_utf8_lossy(&body);
    let (key, list) = body.split_once('\n').unwrap_or((&body, ""));
    site.lobby.check_key(address, HostKey::new(key.trim())).await?;

    let list = list.to_owned();
    let parsed = spawn_blocking(move || parse(&list, choice)).await;
    let (mut reading, rows) = parsed.or(Err(Refusal::ListOfNobody))??;
    reading.pupils =
        site.lobby.enrol(PastedList { class: paste.class, rows, is_final: paste.is_final }).await?;
    Ok(reading)
}

fn parse(text: &str, choice: Option<usize>) -> Result<(Reading, Vec<ListedPupil>), Refusal> {
    let list = class_list::read(text, choice).map_err(|error| match error {
        ListError::TooLong => Refusal::ListTooLong,
        ListError::TooManyRows => Refusal::ListOfMany,
        ListError::NoNames => Refusal::ListOfNobody,
    })?;
    let mut left_out = list.left_out;
    let mut rows = Vec::new();
    for row in list.rows {
        match ListedPupil::new(row.number, &row.name) {
            // The same number and name twice is one pupil, as when a list is pasted under itself.
            Ok(pupil) if pupil.number.is_some() && rows.contains(&pupil) => {}
            Ok(pupil) => rows.push(pupil),
            Err(_) => left_out.push(row.name),
        }
    }
    Ok((Reading { choices: list.choices, chosen: list.chosen, left_out, pupils: Vec::new() }, rows))
}

fn parameter<'a>(request: &'a Request, name: &str) -> Option<&'a str> {
    let mut pairs = request.uri().query()?.split('&');
    pairs.find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

fn json(answer: &impl Serialize) -> Response {
    response::ok(JSON, whole(serde_json::to_string(answer).expect("every key is text")))
}
