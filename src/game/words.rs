//! The game put into words, for the screen and for screen readers.

use halma_rules::{Cell, Illegal, Level, Move, Outcome, Player, Seat, Variant, WinReason};

use super::{Block, Session};

pub(crate) fn game_name(variant: Variant) -> &'static str {
    if variant.is_star() { "Chinese Checkers" } else { "Halma" }
}

pub(crate) fn board_name(variant: Variant) -> &'static str {
    match variant {
        Variant::Halma8 => "8×8",
        Variant::Halma10 => "10×10",
        Variant::Halma16 => "16×16",
        Variant::Halma16x4 => "4 players",
        Variant::Star2 => "2 players",
        Variant::Star3 => "3 players",
        Variant::Star4 => "4 players",
        Variant::Star6 => "6 players",
    }
}

pub(crate) fn variant_name(variant: Variant) -> String {
    format!("{}, {}", game_name(variant), board_name(variant))
}

pub(crate) fn level_name(level: Level) -> &'static str {
    player_name(Player::Computer(level))
}

pub(crate) fn player_name(player: Player) -> &'static str {
    match player {
        Player::Human => "Person",
        Player::Computer(Level::Easy) => "Easy",
        Player::Computer(Level::Normal) => "Normal",
        Player::Computer(Level::Expert) => "Expert",
    }
}

pub(crate) fn piece_noun(variant: Variant) -> &'static str {
    if variant.is_star() { "marble" } else { "piece" }
}

pub(crate) fn cell_noun(variant: Variant) -> &'static str {
    if variant.is_star() { "hole" } else { "square" }
}

pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `yours` for the only person, and otherwise the seat's colour followed by `theirs`.
fn about(session: &Session, seat: Seat, yours: &str, theirs: &str) -> String {
    if session.you() == Some(seat) { yours.to_owned() } else { format!("{}{theirs}", session.colour(seat)) }
}

pub(crate) fn seat_name(session: &Session, seat: Seat) -> String {
    about(session, seat, "You", "")
}

/// Whose turn it is, or who won.
pub(crate) fn headline(session: &Session) -> String {
    let seat = session.position().turn();
    match session.outcome() {
        None if session.is_review() => format!("{} to move", session.colour(seat)),
        None if session.is_person(seat) => about(session, seat, "Your move", " to move"),
        None => format!("{} is thinking", session.colour(seat)),
        Some(Outcome::Draw) => "A draw".to_owned(),
        Some(outcome) => match outcome.winner() {
            Some(_) if session.is_solo() => "Across!".to_owned(),
            Some(winner) => about(session, winner, "You win!", " wins"),
            None => "Game over".to_owned(),
        },
    }
}

/// Why the game ended.
pub(crate) fn reason(session: &Session, outcome: Outcome) -> String {
    match outcome {
        Outcome::Draw => "Round 300 ended with no winner.".to_owned(),
        Outcome::Resigned { seat, .. } => format!("{} resigned.", seat_name(session, seat)),
        Outcome::Win { seat, reason: WinReason::TargetFilled } => {
            let moves = session.game().turns().iter().filter(|turn| turn.seat == seat).count();
            // Moves made before a given starting position are not known.
            let whole_game = session.game().start().round() == 1 && moves > 0;
            let length = if whole_game { format!(" in {}", counted(moves, "move")) } else { String::new() };
            format!("{} filled the target{length}.", seat_name(session, seat))
        }
        Outcome::Win { seat, reason: WinReason::AntiBlock } => format!(
            "{} target is full. Under the anti-block rule, the other colours in it count too.",
            about(session, seat, "Your", "’s")
        ),
        Outcome::Win { reason: WinReason::OpponentStuck, .. } => {
            format!("{} no legal move.", about(session, session.position().turn(), "You have", " has"))
        }
    }
}

fn names(session: &Session, cells: impl IntoIterator<Item = Cell>, between: &str) -> String {
    cells.into_iter().map(|cell| session.variant().board().name(cell)).collect::<Vec<_>>().join(between)
}

pub(crate) fn moved(session: &Session, seat: Seat, route: &[Cell]) -> String {
    format!("{} moved {}.", seat_name(session, seat), names(session, route.iter().copied(), " to "))
}

pub(crate) fn ends(session: &Session, mv: Move) -> String {
    names(session, [mv.from, mv.to], " to ")
}

pub(crate) fn route(session: &Session, mv: Move) -> String {
    names(session, session.position().route(mv).unwrap_or_default(), " to ")
}

/// Where every piece stands, and what is left to fill.
pub(crate) fn whole_board(session: &Session) -> String {
    let position = session.position();
    let army =
        |seat| format!("{}: {}.", seat_name(session, seat), names(session, position.pieces(seat), ", "));
    let seat = session.next_person().unwrap_or(position.turn());
    let open = session
        .variant()
        .board()
        .target(seat)
        .iter()
        .copied()
        .filter(|&cell| position.at(cell) != Some(seat));
    let armies: Vec<_> = session.seats().map(army).collect();
    let open =
        Some(names(session, open, ", ")).filter(|open| !open.is_empty()).unwrap_or("nothing".to_owned());
    format!("Round {}. {} Still to fill: {open}.", position.round(), armies.join(" "))
}

pub(crate) fn skipped(session: &Session, seat: Seat) -> String {
    format!("{} no legal move, so the turn is skipped.", about(session, seat, "You have", " has"))
}

pub(crate) fn anti_block(variant: Variant, round: u32) -> String {
    let piece = piece_noun(variant);
    format!(
        "From round {round} the anti-block rule applies: a full target wins, whoever’s {piece}s fill it, if at least one is your own."
    )
}

pub(crate) fn refusal(illegal: Illegal) -> Option<&'static str> {
    match illegal {
        Illegal::ReturnsToCamp => Some("Camp rule: a piece that has left its camp may not end a move in it."),
        Illegal::MustLeaveCamp => {
            Some("Camp rule: this piece can leave its camp, so its move must end outside.")
        }
        _ => None,
    }
}

pub(crate) fn blocked(session: &Session, Block { waiting, blocker }: Block) -> String {
    let (owner, target) = (about(session, blocker, "Your", "’s"), about(session, waiting, "your", "’s"));
    let way_out = if session.is_person(blocker) {
        "Move it out, or concede."
    } else {
        "Leave it a way out, and it will go."
    };
    format!("{owner} piece is blocking {target} target. {way_out}")
}
