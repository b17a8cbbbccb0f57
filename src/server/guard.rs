//! Keeps other web sites away from a server on someone's own machine, and locks down what a browser will run.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use axum::http::uri::{Authority, Uri};
use axum::http::{HeaderMap, HeaderName, HeaderValue, header};

use crownfield_core::wire::{ErrorCode, Problem};

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self' data: blob:; font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; \
    form-action 'none'; frame-ancestors 'none'";

const SAFETY: [(HeaderName, HeaderValue); 4] = [
    (header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY)),
    (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
    (header::REFERRER_POLICY, HeaderValue::from_static("same-origin")),
    (header::CACHE_CONTROL, HeaderValue::from_static("no-store")),
];

/// Where distant players reach the server: a scheme and a host, as a browser writes an origin.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    pub origin: String,
    pub(super) host: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let wanted = "write it as https://games.example.org, with no path";
        let url: Uri = text.to_ascii_lowercase().parse().map_err(|_| wanted)?;
        let (scheme, host, usual_port) = match (url.scheme_str(), url.host(), url.path(), url.query()) {
            (Some(scheme @ "http"), Some(host), "" | "/", None) => (scheme, host, 80),
            (Some(scheme @ "https"), Some(host), "" | "/", None) => (scheme, host, 443),
            _ => return Err(wanted),
        };
        let port = url.port_u16().filter(|&port| port != usual_port).map(|port| format!(":{port}"));
        Ok(Self { origin: format!("{scheme}://{host}{}", port.unwrap_or_default()), host: host.to_owned() })
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.origin.fmt(f)
    }
}

pub fn lock_down(response: &mut HeaderMap) {
    response.reserve(SAFETY.len());
    for (name, value) in SAFETY {
        response.entry(name).or_insert(value);
    }
}

pub fn admit(headers: &HeaderMap, public: Option<&PublicUrl>) -> Result<(), Problem> {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default().to_ascii_lowercase());
    let host = text(header::HOST).unwrap_or_default();
    // Any other name could be a stranger's, pointed at this address to read it from their page.
    let known = |name: &str| {
        name == "localhost"
            || name.ends_with(".local")
            || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || public.is_some_and(|public| public.host == name)
    };
    if host.contains('@') || !host.parse::<Authority>().is_ok_and(|it| known(it.host().trim_end_matches('.')))
    {
        return Err(ErrorCode::Forbidden.because(
            "This server doesn't answer to that name. Use its address, or start it with --public-url for the name.",
        ));
    }
    let ours = |origin: String| {
        origin.strip_prefix("http://").or(origin.strip_prefix("https://")) == Some(&host)
            || public.is_some_and(|public| public.origin == origin)
    };
    if !text(header::ORIGIN).is_none_or(ours) {
        return Err(
            ErrorCode::Forbidden.because("Pages of other sites may not use this server: open its own page.")
        );
    }
    Ok(())
}
