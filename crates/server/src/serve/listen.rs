//! Accepting connections. `axum::serve` would let a silent client hold one for ever.

use std::net::SocketAddr;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use hyper::Request;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use crate::base::limits::READ_TIME;

/// Stops without waiting for requests: whatever was acknowledged is already on disk.
pub async fn until_stopped(listener: TcpListener, router: Router) {
    tokio::select! {
        () = accept(listener, router) => {}
        Ok(()) = tokio::signal::ctrl_c() => {}
        Some(()) = terminated() => {}
    }
}

#[cfg(unix)]
async fn terminated() -> Option<()> {
    use tokio::signal::unix::{SignalKind, signal};
    signal(SignalKind::terminate()).ok()?.recv().await
}

#[cfg(not(unix))]
async fn terminated() -> Option<()> {
    None
}

async fn accept(listener: TcpListener, router: Router) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => drop(tokio::spawn(converse(stream, peer, router.clone()))),
            Err(error) => {
                // Most likely out of file descriptors, which time cures.
                eprintln!("cannot accept a connection: {error}");
                sleep(Duration::from_millis(250)).await;
            }
        }
    }
}

async fn converse(mut stream: TcpStream, peer: SocketAddr, router: Router) {
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request: Request<_>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    // From here on an error only means that the client has gone.
    stream.set_nodelay(true).ok();
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(READ_TIME);
    if http.serve_connection(TokioIo::new(&mut stream), service).await.is_ok() {
        // Closing on unread data resets the connection, and a client still sending would miss its refusal.
        timeout(READ_TIME, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await.ok();
    }
}
