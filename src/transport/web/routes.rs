//! Which answer each request gets. `docs/json.md` lists the routes.

use std::net::IpAddr;
use std::sync::Arc;

use hyper::{Method, StatusCode, header};

use super::response::{self, JSON, Request, Response, SVG, ok, refusal, whole};
use super::{Site, assets, class_lists, downloads, invitation, pages, proxy, websocket};
use crate::config::Host;
use crate::metrics;
use crate::text::{Lang, Reason};
use crate::transport::{ClientStream, Link};

// A person may meet these in a browser, and no page is there to pick a language.
const UNKNOWN_HOST: &str = "\
    This server does not go by that name. Use its IP address, or ask the host to add the name to \
    web.hosts.\n\
    이 이름으로는 접속할 수 없습니다. IP 주소로 접속하거나, 방장에게 web.hosts에 이름을 넣어 달라고 \
    부탁해 주세요.";
const NOT_FOUND: &str = "\
    There is nothing here. The pages are / to play, /screen for the projector and /host.\n\
    없는 주소입니다. 게임은 /, 전광판은 /screen, 방장 화면은 /host입니다.";

/// `S` is the connection's stream, which a WebSocket takes over.
pub async fn answer<S: ClientStream>(
    request: Request,
    peer: IpAddr,
    link: Option<Arc<dyn Link>>,
    site: &Site,
) -> Response {
    let address = site.proxies.client(peer, request.headers());
    // What TCP knows of a proxy says nothing of the client behind it.
    let link = if address == peer { link } else { None };
    let host = site.guard.host(request.headers());
    let response = match &host {
        None => refusal(StatusCode::FORBIDDEN, UNKNOWN_HOST),
        Some(host) if !site.guard.trusts_origin(host, request.headers()) => {
            site.proxies.note_wrong_origin();
            refusal(StatusCode::FORBIDDEN, proxy::WRONG_ORIGIN)
        }
        // A page whose WebSockets fail asks this, to learn whether the refusal above is the reason.
        Some(_) if request.uri().path() == "/ws" && request.method() == Method::POST => {
            ok(JSON, whole("true"))
        }
        // A page cannot read why a WebSocket was refused, so that is said in its first event.
        Some(_) if request.uri().path() == "/ws" => {
            if site.guard.is_from_public_page(request.headers()) {
                site.proxies.expect_forwarded(peer, request.headers());
            }
            websocket::open::<S>(request, address, link, site).await
        }
        Some(host) => match site.lobby.check_visitor(address).await {
            Ok(()) => route(request, host, address, site).await,
            Err(why) => {
                let message =
                    format!("{}\n{}", why.for_terminal(Lang::En), why.for_terminal(Lang::Ko));
                refusal(StatusCode::FORBIDDEN, &message)
            }
        },
    };
    response::secured(response, host.iter().chain(&site.guard.public_host))
}

async fn route(request: Request, host: &Host, address: IpAddr, site: &Site) -> Response {
    let path = request.uri().path();
    if let Some(download) = path.strip_prefix("/export/").and_then(downloads::named) {
        return match *request.method() {
            Method::POST => downloads::answer(request, download, address, site).await,
            _ => wrong_method("POST", "An export is a POST, with the host key as its body."),
        };
    }
    if let Some(paste) = path.strip_prefix("/class/").and_then(class_lists::paste) {
        return match *request.method() {
            Method::POST => class_lists::answer(request, paste, address, site).await,
            _ => wrong_method("POST", "A list is a POST, with the host key as its first line."),
        };
    }
    let invitation = || {
        let opened = invitation::opened_link(host, request.headers(), &site.config.web.hosts);
        invitation::invite(&site.ways_in.borrow(), opened, host)
    };
    let found = match path {
        "/join.json" => serde_json::to_string(&invitation()).ok().map(|text| ok(JSON, whole(text))),
        "/qr.svg" => site.qr_pictures.of(invitation().link).await.map(|text| ok(SVG, whole(text))),
        "/metrics" => Some(ok(metrics::CONTENT_TYPE, whole(site.lobby.metrics().to_string()))),
        _ => match pages::find(path) {
            Some(page) => Some(page.answer(request.headers())),
            None => assets::picture(path).map(|bytes| ok(SVG, whole(bytes))),
        },
    };
    match (found, request.method()) {
        (None, _) => refusal(StatusCode::NOT_FOUND, NOT_FOUND),
        (Some(response), &Method::GET | &Method::HEAD) => response,
        (Some(_), _) => wrong_method("GET, HEAD", "This can only be read."),
    }
}

fn wrong_method(allowed: &str, message: &str) -> Response {
    response::with(refusal(StatusCode::METHOD_NOT_ALLOWED, message), header::ALLOW, allowed)
}
