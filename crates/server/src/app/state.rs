//! The running server's state.

use super::metrics::Metrics;
use super::options::Options;
use super::passwords::Passwords;
use super::rates::Rates;
use crate::store::Store;

pub struct App {
    pub options: Options,
    pub store: Store,
    pub rates: Rates,
    pub passwords: Passwords,
    pub metrics: Metrics,
}

impl App {
    pub fn new(options: Options, store: Store) -> App {
        App { options, store, rates: Rates::new(), passwords: Passwords::new(), metrics: Metrics::new() }
    }
}
