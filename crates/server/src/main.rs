//! The leaderboard server: accounts, and wins that count once a replay bears them out. See `docs/server.md`.

mod api;
mod app;
mod base;
mod checks;
mod pages;
mod request;
mod serve;
mod store;

use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;
use tokio::net::TcpListener;

use crate::app::App;
use crate::app::options::Options;
use crate::checks::checker;
use crate::serve::{listen, routes};
use crate::store::Store;

#[tokio::main]
async fn main() -> ExitCode {
    let options = Options::parse();
    let result = match &options.backup {
        Some(copy) => store::back_up(&options.database, copy).map_err(|error| {
            format!("cannot copy {} to {}: {error}", options.database.display(), copy.display())
        }),
        None => serve(options).await,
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
    let cannot_listen = |error| format!("cannot listen on {}: {error}", options.listen);
    let listener = TcpListener::bind(&options.listen).await.map_err(cannot_listen)?;
    let address = listener.local_addr().map_err(cannot_listen)?;
    let store = Store::open(&options.database)
        .map_err(|error| format!("cannot use the database {}: {error}", options.database.display()))?;
    let app = Arc::new(App::new(options, store));
    checker::start(&app).await.map_err(|refusal| refusal.to_string())?;
    println!("Listening on http://{address}");
    listen::until_stopped(listener, routes::router(app)).await;
    Ok(())
}
