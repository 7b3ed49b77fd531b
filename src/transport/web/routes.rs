//! Which answer each request gets. `docs/web.md` lists the routes.

use std::net::IpAddr;

use hyper::body::Incoming;
use hyper::{Method, StatusCode, header};
use tokio::io::{AsyncRead, AsyncWrite};

use super::guard::Host;
use super::response::{self, JSON, Response, SVG, refusal, whole};
use super::{Site, assets, downloads, websocket};
use crate::frontend::pages;
use crate::metrics;
use crate::text::{Lang, Phrase};

pub type Request = hyper::Request<Incoming>;

const UNKNOWN_HOST: &str = "This server does not go by that name. Use its IP address, or ask the \
                            host to add the name to web.hosts.";

/// `S` is the connection's stream, which a WebSocket takes over.
pub async fn answer<S>(request: Request, address: IpAddr, site: &Site) -> Response
where
    S: AsyncRead + AsyncWrite + Unpin + Send + 'static,
{
    let host = site.guard.host(request.headers());
    let response = match &host {
        None => refusal(StatusCode::FORBIDDEN, UNKNOWN_HOST),
        Some(host) if !host.is_origin_of(request.headers()) => {
            refusal(StatusCode::FORBIDDEN, "Only this server's own pages may ask for that.")
        }
        // A page cannot read why a WebSocket was refused, so that is said in its first event.
        Some(_) if request.uri().path() == "/ws" => {
            websocket::open::<S>(request, address, site).await
        }
        Some(host) => match site.lobby.check_visitor(address).await {
            Ok(()) => route(request, host, address, site).await,
            Err(why) => {
                let message = format!("{}\n{}", why.to(Lang::En), why.to(Lang::Ko));
                refusal(StatusCode::FORBIDDEN, &message)
            }
        },
    };
    response::secured(response, host.as_ref())
}

async fn route(request: Request, host: &Host, address: IpAddr, site: &Site) -> Response {
    let path = request.uri().path();
    if let Some(table) = path.strip_prefix("/export/").and_then(downloads::table) {
        return match *request.method() {
            Method::POST => downloads::answer(request, table, address, site).await,
            _ => wrong_method("POST", "An export is a POST, with the host key as its body."),
        };
    }
    let invitation = || site.addresses.invitation(host, &site.config.web.hosts);
    let found = match path {
        "/join.json" => serde_json::to_string(&invitation()).ok().map(|text| (JSON, whole(text))),
        "/qr.svg" => site.qr_pictures.of(invitation().link).await.map(|text| (SVG, whole(text))),
        "/metrics" => Some((metrics::CONTENT_TYPE, whole(site.lobby.metrics().to_string()))),
        "/catalogue/en.json" => Some((JSON, whole(pages::catalogue(Lang::En)))),
        "/catalogue/ko.json" => Some((JSON, whole(pages::catalogue(Lang::Ko)))),
        _ => assets::find(path).map(|(kind, text)| (kind, whole(text))),
    };
    match (found, request.method()) {
        (None, _) => refusal(
            StatusCode::NOT_FOUND,
            "There is nothing here. The pages are /, /screen and /host.",
        ),
        (Some((kind, body)), &Method::GET | &Method::HEAD) => response::ok(kind, body),
        (Some(_), _) => wrong_method("GET, HEAD", "This can only be read."),
    }
}

fn wrong_method(allowed: &str, message: &str) -> Response {
    response::with(refusal(StatusCode::METHOD_NOT_ALLOWED, message), header::ALLOW, allowed)
}
