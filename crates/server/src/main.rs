//! The leaderboard server: accounts, and wins that count once a replay bears them out. See `docs/server.md`.

mod api;
mod app;
mod base;
mod checks;
mod commands;
mod pages;
mod request;
mod serve;
mod store;
mod tables;

use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use crate::app::options::Options;
use crate::app::{App, logs, shared_rate};
use crate::checks::checker;
use crate::serve::{listen, observe, routes};
use crate::store::Store;

#[tokio::main]
async fn main() -> ExitCode {
    let options = Options::from_command_line();
    logs::start(options.log_format, options.log_requests);
    let result = match (&options.command, &options.backup) {
        (Some(command), _) => {
            commands::run(command, &options.database).await.map(|report| println!("{report}"))
        }
        (None, Some(copy)) => commands::back_up(&options.database, copy).await,
        (None, None) => serve(options).await,
    };
    result.map_or_else(
        |message| {
            eprintln!("error: {message}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

async fn serve(options: Options) -> Result<(), String> {
    listen::allow_many_connections();
    let (listener, address) = listen::bind(&options.listen).await?;
    let metrics =
        if let Some(address) = &options.metrics { Some(listen::bind(address).await?) } else { None };
    let store = Store::open(&options.database).await.map_err(commands::cannot_use(&options.database))?;
    let app = Arc::new(App::new(options, store));
    checker::start(&app).await.map_err(|refusal| refusal.to_string())?;
    let hall = tables::start(&app).await.map_err(|refusal| refusal.to_string())?;
    let sweeper = app.clone();
    tokio::spawn(async move { shared_rate::sweep(&sweeper.store).await });

    if let Some((listener, address)) = metrics {
        tracing::info!(url = %format_args!("http://{address}/metrics"), "serving metrics");
        tokio::spawn(listen::accept(listener, observe::metrics_router(app.clone()), Default::default()));
    }
    let stop = listen::stop_signal();
    tracing::info!(version = env!("CARGO_PKG_VERSION"), %address, database = %app.options.database, "started");
    println!("Listening on http://{address}");
    // It stops without waiting for requests: whatever was acknowledged is already on disk.
    tokio::select! {
        () = listen::accept(listener, routes::router(app.clone(), hall), app.metrics.connections.clone()) => {}
        () = stop => {}
    }
    tokio::time::timeout(Duration::from_secs(2), app.store.close()).await.ok();
    tracing::info!("stopped");
    Ok(())
}
