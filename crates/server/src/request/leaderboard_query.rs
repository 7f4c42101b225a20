//! Which page of which leaderboard a query string asks for.

use halma_protocol::Leaderboard;
use halma_rules::Variant;
use serde::Deserialize;

use crate::app::App;
use crate::base::limits::PAGE_ENTRIES;
use crate::base::refusal::Refusal;
use crate::store::accounts::AccountId;
use crate::store::standings;

const USUAL_PAGE_ENTRIES: u32 = 20;

/// The query string that chooses a page of a leaderboard.
#[derive(Deserialize)]
pub struct LeaderboardQuery {
    variant: Option<String>,
    page: Option<u64>,
    per_page: Option<u32>,
}

impl LeaderboardQuery {
    pub fn variant(&self) -> Result<Option<Variant>, Refusal> {
        let name = self.variant.as_deref().filter(|name| !name.is_empty());
        let Some(name) = name else { return Ok(None) };
        let variant = name.parse::<Variant>().map(Some);
        variant.map_err(|cause| Refusal::UnknownVariant { name: name.to_owned(), cause: cause.to_string() })
    }

    pub fn per_page(&self) -> Result<u32, Refusal> {
        match self.per_page.unwrap_or(USUAL_PAGE_ENTRIES) {
            entries @ 1..=PAGE_ENTRIES => Ok(entries),
            _ => Err(Refusal::PageSize),
        }
    }

    pub async fn load(&self, app: &App, you: Option<AccountId>) -> Result<Leaderboard, Refusal> {
        let (variant, per_page) = (self.variant()?, self.per_page()?);
        let page = self.page.unwrap_or(1).try_into().unwrap_or(u32::MAX);
        Ok(standings::leaderboard(&mut app.store.snapshot().await?, variant, page, per_page, you).await?)
    }
}
