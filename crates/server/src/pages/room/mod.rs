//! A club room for a projector: how to join, every board, the standings and at last the podium.

mod boards;
mod parts;

use std::sync::Arc;

use axum::Extension;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, Uri, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use halma_protocol::{Phase, Room, is_local};
use halma_rules::Ruleset;
use halma_text::{Phrase, names, say};
use maud::{DOCTYPE, Markup, html};

use super::layout::{Frame, Page};
use super::refusal::PageRefusal;
use crate::app::App;
use crate::app::client::Client;
use crate::base::codes::RoomCode;
use crate::base::refusal::Refusal;
use crate::request::own_url::own_url;
use crate::rooms::RoomService;
use crate::tables::now;

/// That of the other pages, but the script may fetch the page again.
const CONTENT_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
                              font-src 'self'; connect-src 'self'; frame-ancestors 'none'; base-uri 'none'";

/// Shows the room with this id. A code, which is easier to type, leads there too.
pub async fn show(
    (State(app), Extension(rooms)): (State<Arc<App>>, Extension<Arc<RoomService>>),
    typed: Result<Path<String>, PathRejection>,
    (client, address, headers): (Client, Uri, HeaderMap),
) -> Response {
    let (frame, typed) = (Frame::new(&app, &address, &headers), typed.map(|path| path.0).unwrap_or_default());
    let answer = async {
        if RoomCode::parse(&typed).is_some() {
            let query = address.query().map(|query| format!("?{query}")).unwrap_or_default();
            let room = rooms.by_code(&typed, client).await?;
            return Ok(Redirect::to(&format!("{}{query}", room.id())).into_response());
        }
        let room = rooms.room(&typed).await?.view(None, now());
        let site = own_url(&app, &headers)?;
        // The projector is often on the server's own computer.
        let site = app.shared_url.clone().filter(|_| is_local(&site)).unwrap_or(site);
        let page = page(&rooms, &frame, &room, &site).await?;
        let headers = [
            (header::CONTENT_SECURITY_POLICY, CONTENT_POLICY),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::REFERRER_POLICY, "same-origin"),
            (header::CACHE_CONTROL, "no-store"),
        ];
        Ok((headers, Html(page.into_string())).into_response())
    };
    answer.await.unwrap_or_else(|refusal: Refusal| {
        let refusal = match refusal.wait() {
            _ if refusal.status_and_code().1 == "not_found" => Refusal::NoSuchPage.into(),
            Some(wait) if matches!(refusal, Refusal::Room(_)) => {
                PageRefusal::TooMany(say!(site_too_many_codes), wait)
            }
            _ => refusal.into(),
        };
        Page::for_refusal(&frame, refusal)
    })
}

async fn page(rooms: &RoomService, frame: &Frame, room: &Room, site: &str) -> Result<Markup, Refusal> {
    let (language, ruleset) = (frame.language, room.variant.parse::<Ruleset>().map_err(Refusal::internal)?);
    let (phase, headline, main) = match room.phase {
        Phase::Lobby => ("lobby", say!(room), parts::arrivals(language, room)),
        Phase::Playing => {
            let boards = boards::all(rooms, language, room).await?;
            ("playing", say!(room_round, round = room.round, rounds = room.rounds), boards)
        }
        Phase::Over => ("over", say!(room_over), parts::podium(language, room)),
    };
    let bye = room.bye.and_then(|number| room.member(number)).filter(|_| room.phase == Phase::Playing);
    let facts = [names::variant_for_two(ruleset.variant())].into_iter().chain(names::house_rules(ruleset));
    let facts = facts.chain(bye.map(|member| say!(room_bye_of, name = member.name.as_str())));
    Ok(html! {
        (DOCTYPE)
        html lang=(language.tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (language.text(&say!(site_title, page = say!(room)))) }
                link rel="icon" href="../pages/favicon.png";
                link rel="stylesheet" href="../pages/room.css";
                script type="module" src="../pages/room.js" {}
                noscript { meta http-equiv="refresh" content="3"; }
            }
            body class=(phase) {
                (boards::definitions(ruleset))
                header {
                    h1 { (language.text(&headline)) }
                    @if let Some(facts) = Phrase::facts(facts) { p { (language.text(&facts)) } }
                    p.offline role="alert" { (language.text(&say!(tables_no_connection))) }
                }
                main { (main) }
                aside {
                    @if room.phase != Phase::Lobby { (parts::standings(language, room, now())) }
                    @if room.phase == Phase::Over {
                        a href={ "../api/v1/rooms/" (room.id) "/games" } { (language.text(&say!(room_download))) }
                    } @else {
                        (parts::invitation(language, room, site))
                    }
                }
            }
        }
    })
}
