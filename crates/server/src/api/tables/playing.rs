//! What a seated person does.

use axum::Json;
use axum::body::Bytes;
use halma_protocol::{Act, Action, Phase, PlayMove, Table};
use halma_referee::{Millis, Referee, Refusal as Ruling};
use halma_rules::Seat;

use super::reading::{Visit, json};
use crate::app::client::Client;
use crate::base::refusal::Refusal;
use crate::base::table_refusal::TableRefusal;
use crate::tables::Hall;

pub async fn play(visit: Visit, body: Bytes) -> Result<Json<Table>, Refusal> {
    Hall::see(&visit.live, require_seat(&visit)?);
    let request: PlayMove = json(&body)?;
    carry_out(visit, move |referee, seat, now| referee.play(seat, &request, now)).await
}

pub async fn act(visit: Visit, client: Client, body: Bytes) -> Result<Json<Table>, Refusal> {
    let seat = require_seat(&visit)?;
    let act: Act = json(&body)?;
    // A device's list of tables sends these, so they do not show that anybody is at the table.
    if act.device.is_none() {
        Hall::see(&visit.live, seat);
    }
    // Another server may have ended the game.
    visit.hall.refresh(&visit.live).await?;
    match act.action {
        Action::SeatComputer { .. } => visit.hall.admit_computer(&visit.live.latest().maker).await?,
        // Asking counts, and not opening, as somebody else's leaving may be what opens the next table.
        Action::Rematch if is_new_wish(&visit.view(), seat) => {
            visit.hall.admit_table(client).await?;
        }
        _ => {}
    }
    carry_out(visit, move |referee, seat, now| referee.act(seat, &act, now)).await
}

fn is_new_wish(table: &Table, seat: Seat) -> bool {
    table.phase == Phase::Over && !table.seats[seat.index()].wants_rematch
}

fn require_seat(visit: &Visit) -> Result<Seat, Refusal> {
    visit.visitor.key.as_ref().ok_or(TableRefusal::NoKey)?;
    Ok(visit.seat().ok_or(Ruling::NotSeated)?)
}

async fn carry_out(
    visit: Visit,
    deed: impl Fn(&mut Referee, Seat, Millis) -> Result<(), Ruling> + Send + Sync + 'static,
) -> Result<Json<Table>, Refusal> {
    let visitor = visit.visitor.clone();
    let edit = move |referee: &mut Referee, now| {
        // In the lobby, the seat may have changed hands since.
        let seat = referee.seat_of(&visitor).ok_or(Ruling::NotSeated)?;
        Ok(deed(referee, seat, now)?)
    };
    visit.hall.change(&visit.live, edit).await?;
    Ok(Json(visit.view()))
}
