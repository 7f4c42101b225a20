//! Finding the address that a request comes from.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::HeaderMap;
use axum::http::request::Parts;

use crate::app::App;
use crate::app::client::Client;
use crate::base::refusal::Refusal;

impl FromRequestParts<Arc<App>> for Client {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Client, Refusal> {
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip());
        let forwarded = forwarded_for(&parts.headers).filter(|_| app.options.behind_proxy);
        let address = forwarded.or(peer).ok_or_else(|| Refusal::internal("a request has no peer"))?;
        Ok(Client::new(address, &app.address_key))
    }
}

/// The client's address as a proxy reports it. Only the last entry is the proxy's own word; the client can
/// write the others.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.as_bytes();
    let last = str::from_utf8(list.rsplit(|&byte| byte == b',').next()?).ok()?.trim();
    last.parse().or_else(|_| last.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}
