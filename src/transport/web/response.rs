//! Making responses, and the headers that every one of them has.

use std::io;

use http_body_util::combinators::UnsyncBoxBody;
use http_body_util::{BodyExt, Full};
use hyper::StatusCode;
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderName, HeaderValue};

use crate::config::Host;
use crate::text::Refusal;

pub type Request = hyper::Request<Incoming>;
pub type Body = UnsyncBoxBody<Bytes, io::Error>;
pub type Response = hyper::Response<Body>;

pub const HTML: &str = "text/html; charset=utf-8";
pub const JSON: &str = "application/json";
pub const SVG: &str = "image/svg+xml";

/// A body that is all there at once.
pub fn whole(bytes: impl Into<Bytes>) -> Body {
    Full::new(bytes.into()).map_err(|never| match never {}).boxed_unsync()
}

pub fn ok(content_type: &'static str, body: Body) -> Response {
    with(Response::new(body), header::CONTENT_TYPE, content_type)
}

/// It also closes the connection, so a client that keeps being refused must reconnect each time.
pub fn refusal(status: StatusCode, message: &str) -> Response {
    let mut response = ok("text/plain; charset=utf-8", whole(format!("{message}\n")));
    *response.status_mut() = status;
    with(response, header::CONNECTION, "close")
}

/// For a request that needs the host's key.
pub fn status_of(refusal: Refusal) -> StatusCode {
    match refusal {
        Refusal::WrongKey | Refusal::KeyNotHere => StatusCode::FORBIDDEN,
        Refusal::ManyWrongKeys => StatusCode::TOO_MANY_REQUESTS,
        Refusal::NoStore | Refusal::NoSuchContest | Refusal::NoSuchClass => StatusCode::NOT_FOUND,
        Refusal::ListTooLong => StatusCode::PAYLOAD_TOO_LARGE,
        Refusal::NoClass | Refusal::ClassFull | Refusal::ListOfMany | Refusal::ListOfNobody => {
            StatusCode::UNPROCESSABLE_ENTITY
        }
        _ => StatusCode::SERVICE_UNAVAILABLE,
    }
}

pub fn with(mut response: Response, name: HeaderName, value: &str) -> Response {
    response.headers_mut().extend(HeaderValue::from_str(value).ok().map(|value| (name, value)));
    response
}

/// A response that has this among its extensions may run the scripts and styles that are in it.
/// Each field is their hashes, as a content security policy writes them.
pub struct Inline {
    pub scripts: String,
    pub styles: String,
}

/// Lets a page run only what we put in it, and talk only to us. Older Safari does not count a
/// WebSocket as `'self'`, so the host is spelt out, except for an IPv6 address, which cannot be.
pub fn secured<'a>(mut response: Response, hosts: impl Iterator<Item = &'a Host>) -> Response {
    let named = hosts.filter(|host| !host.ip().is_some_and(|ip| ip.is_ipv6()));
    let sockets = String::from_iter(named.map(|host| format!(" ws://{host} wss://{host}")));
    let inline = match response.extensions().get::<&Inline>() {
        Some(Inline { scripts, styles }) => format!("script-src {scripts}; style-src {styles}; "),
        None => String::new(),
    };
    let policy = format!(
        "default-src 'none'; {inline}img-src 'self'; connect-src 'self'{sockets}; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    );
    let never_kept = HeaderValue::from_static("no-store");
    response.headers_mut().entry(header::CACHE_CONTROL).or_insert(never_kept);
    let response = with(response, header::CONTENT_SECURITY_POLICY, &policy);
    let response = with(response, header::X_CONTENT_TYPE_OPTIONS, "nosniff");
    with(response, header::REFERRER_POLICY, "same-origin")
}
