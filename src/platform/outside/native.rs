//! Desktops and phones.

use std::{
    fs::File,
    path::PathBuf,
    sync::{Arc, LazyLock},
    time::Duration,
};

use halma_rules::{ReadError, Record};
use ureq::{Agent, tls::TlsConfig};

use super::exchange::{Arrival, HttpRequest, NETWORK_PATIENCE};

static AGENT: LazyLock<Agent> = LazyLock::new(|| {
    #[expect(deprecated, reason = "the provider that replaces it needs CMake on phones")]
    let ring = Arc::new(rustls::crypto::ring::default_provider());
    let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(ring).build();
    let config = Agent::config_builder().http_status_as_error(false).timeout_global(Some(NETWORK_PATIENCE));
    config.tls_config(tls).build().into()
});

/// The status and the text of the answer, if there was one.
pub(crate) async fn fetch(HttpRequest { url, token, body }: HttpRequest) -> Option<(u16, String)> {
    let exchange = move || -> Result<_, ureq::Error> {
        let mut request = ureq::http::Request::builder().uri(url);
        if let Some(token) = token {
            request = request.header("Authorization", format!("Bearer {token}"));
        }
        let mut response = match body {
            Some((kind, text)) => AGENT.run(request.method("POST").header("Content-Type", kind).body(text)?),
            None => AGENT.run(request.body(())?),
        }?;
        Ok((response.status().as_u16(), response.body_mut().read_to_string()?))
    };
    blocking::unblock(exchange).await.ok()
}

pub(crate) async fn sleep(length: Duration) {
    async_io::Timer::after(length).await;
}

/// The game shows the address as well, so a failure needs no message.
pub(crate) fn open_page(url: String) {
    blocking::unblock(move || webbrowser::open(&url)).detach();
}

/// Where the game was loaded from.
pub(crate) fn own_origin() -> Option<String> {
    None
}

pub(crate) fn prefers_reduced_motion() -> bool {
    false
}

pub(crate) async fn read_file(path: PathBuf) -> Arrival {
    blocking::unblock(move || {
        let record = File::open(&path).map_err(ReadError::from).and_then(Record::read);
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
        Arrival { file_name: Some(name), record }
    })
    .await
}

/// A file that the window's own events do not bring. Only a web page has those.
pub(crate) async fn next_arrival() -> Arrival {
    std::future::pending().await
}

/// Only the web has links.
pub(crate) async fn share_link(_record: String) -> bool {
    false
}
