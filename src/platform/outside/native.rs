//! The network and the reading of files, on desktops and phones.

use std::{
    fs::File,
    io::Read,
    path::PathBuf,
    sync::{Arc, LazyLock},
    time::Duration,
};

use halma_rules::{Record, RecordError, file_text};
use ureq::{
    Agent, AsSendBody, Body,
    http::{Request, Response},
    tls::{Certificate, RootCerts, TlsConfig},
};

use super::exchange::{Arrival, FileError, HttpRequest};

/// The certificates to trust. The system's roots admit a private authority. Mozilla's serve where it lists
/// none or only some, as on phones and Windows.
fn roots() -> RootCerts {
    let own = rustls_native_certs::load_native_certs().certs;
    let all = own.iter().chain(webpki_root_certs::TLS_SERVER_ROOT_CERTS);
    RootCerts::from(all.map(|root| Certificate::from_der(root).to_owned()))
}

static AGENT: LazyLock<Agent> = LazyLock::new(|| {
    #[expect(deprecated, reason = "the provider that replaces it needs CMake on phones")]
    let ring = Arc::new(rustls::crypto::ring::default_provider());
    let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(ring).root_certs(roots()).build();
    Agent::config_builder().http_status_as_error(false).tls_config(tls).build().into()
});

fn run(request: Request<impl AsSendBody>, timeout: Duration) -> Result<Response<Body>, ureq::Error> {
    AGENT.run(AGENT.configure_request(request).timeout_global(Some(timeout)).build())
}

/// Makes a request, and returns the status and the text of the answer, if there was one.
pub(crate) async fn fetch(HttpRequest { url, token, body, timeout }: HttpRequest) -> Option<(u16, String)> {
    let exchange = move || -> Result<_, ureq::Error> {
        let mut request = Request::builder().uri(url);
        if let Some(token) = token {
            request = request.header("Authorization", format!("Bearer {token}"));
        }
        let mut response = match body {
            Some((kind, text)) => {
                run(request.method("POST").header("Content-Type", kind).body(text)?, timeout)
            }
            None => run(request.body(())?, timeout),
        }?;
        Ok((response.status().as_u16(), response.body_mut().read_to_string()?))
    };
    blocking::unblock(exchange).await.ok()
}

pub(crate) async fn sleep(length: Duration) {
    async_io::Timer::after(length).await;
}

/// The origin that the game was loaded from, which only a browser has.
pub(crate) fn own_origin() -> Option<String> {
    None
}

pub(crate) fn prefers_reduced_motion() -> bool {
    false
}

pub(crate) async fn read_file(path: PathBuf) -> Arrival {
    blocking::unblock(move || {
        let record = File::open(&path).map_err(RecordError::from).and_then(Record::read);
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
        Arrival::File { name, record: record.map(Box::new) }
    })
    .await
}

pub(crate) async fn read_text(path: PathBuf, most_bytes: usize) -> Result<String, FileError> {
    blocking::unblock(move || text_of(File::open(path)?, most_bytes)).await
}

pub(super) fn text_of(file: impl Read, most_bytes: usize) -> Result<String, FileError> {
    let mut bytes = Vec::new();
    file.take(most_bytes as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > most_bytes {
        return Err(FileError::too_large(most_bytes));
    }
    Ok(file_text(&bytes).into_owned())
}

/// The page that the game was loaded from, which only a browser has.
pub(crate) fn own_page() -> Option<String> {
    None
}
