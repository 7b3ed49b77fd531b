//! Which answer each request gets. `docs/web.md` lists the routes.

use std::net::IpAddr;

use hyper::StatusCode;
use hyper::body::Incoming;
use tokio::io::{AsyncRead, AsyncWrite};

use super::guard::Host;
use super::response::{self, Response, refusal};
use super::{Site, websocket};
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

async fn route(_: Request, _: &Host, _: IpAddr, _: &Site) -> Response {
    refusal(StatusCode::NOT_FOUND, "There is nothing here. The pages are /, /screen and /host.")
}
