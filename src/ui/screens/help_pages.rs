//! The words and diagrams of How to play. The rules work out every diagram's marks and route.

use std::sync::LazyLock;

use halma_art::Scene;
use halma_rules::{Move, Position, Variant};

use crate::ui::widgets::scene;

pub(super) struct Section {
    pub(super) title: &'static str,
    pub(super) text: &'static str,
    pub(super) diagram: Option<Scene>,
}

type Chapters = [(&'static str, Vec<Section>); 3];

pub(super) fn chapters(star: bool) -> &'static Chapters {
    static HALMA: LazyLock<Chapters> = LazyLock::new(halma);
    static STAR: LazyLock<Chapters> = LazyLock::new(chinese_checkers);
    if star { &STAR } else { &HALMA }
}

fn section(title: &'static str, text: &'static str, diagram: Option<Scene>) -> Section {
    Section { title, text, diagram }
}

/// Shows `rows` between the `corners`. `shown` is a piece whose moves are marked, or a move whose route is drawn.
fn diagram(variant: Variant, rows: &str, corners: &str, shown: &str) -> Option<Scene> {
    let position = Position::parse(variant, &format!("{rows} A 1")).ok()?;
    let cells = |names: &str| {
        names.split_whitespace().map(|name| variant.board().cell(name)).collect::<Option<Vec<_>>>()
    };
    let (destinations, route) = match cells(shown)?[..] {
        [from] => (position.destinations(from).collect(), Vec::new()),
        [from, to] => position.route(Move { from, to }).map(|route| (route[1..].to_vec(), route))?,
        _ => (Vec::new(), Vec::new()),
    };
    Some(Scene { destinations, route, close_up: cells(corners)?, ..scene(&position) })
}

const LADDERS: &str = "Leave your pieces in a line with one gap between each, and those behind can run its whole length in a \
    single turn. Your opponents can use it too, and you can use theirs.";
const TOGETHER: &str = "A piece with no neighbours has nothing to hop over, and crawls. Move as a column, and let the rear \
    pieces leap through it to the front.";
const LEAVE_EARLY: &str = "The race is decided by your last piece, not your first. Bring the back ones out while there is still \
    something for them to hop over.";
const FILL_FROM_BACK: &str = "Send the first arrivals to the deepest places. If they stop at the entrance, you will spend turns \
    shuffling them out of the way.";

fn halma() -> Chapters {
    let board = |rows, corners, shown| diagram(Variant::Halma8, rows, corners, shown);
    let rules = vec![
        section(
            "The goal",
            "Move all your pieces from your camp to the camp in the opposite corner, your target. The first to fill it wins. \
            Each turn you move one piece, and nothing is ever captured.",
            Some(scene(&Position::start(Variant::Halma8))),
        ),
        section(
            "Step",
            "A piece can step to any empty square next to it: straight or diagonally, forwards or back. Choose a piece, \
            and everywhere it can go turns yellow.",
            board("7B/8/8/8/3A4/8/8/8", "b2 f6", "d4"),
        ),
        section(
            "Hop",
            "Or it can hop over a neighbour of any colour, to the empty square straight behind. From there it may hop \
            again, turning as it likes, and stop after any hop. A turn is a step or hops, never both.",
            board("8/8/8/5B2/4A3/2B5/1A6/8", "b2 f6", "b2 f6"),
        ),
        section(
            "The camp rule",
            "A piece that has left your camp may pass through it, but not end a move there. A piece still inside must \
            end its move outside if it can; only if it cannot may it move within the camp.",
            board("7B/8/8/8/8/8/1A6/A7", "a1 e5", "b2"),
        ),
        section(
            "No move",
            "You may not pass. With two players, whoever has no legal move loses. With four, that turn is skipped.",
            None,
        ),
        section(
            "The anti-block rule",
            "This is our addition, for the larger boards, where a slow piece can be sealed into its corner. From round 50 \
            on 10×10, 80 on 16×16 and 60 with four players, you also win when your target is full and at least one piece \
            in it is yours. 8×8 has no such rule: a piece left at home blocks until it moves.",
            None,
        ),
    ];
    let strategy = vec![
        section("Build ladders", LADDERS, board("7B/6A1/8/4A3/8/2A5/1A6/8", "a1 h8", "b2 f6")),
        section("Keep together", TOGETHER, board("7B/8/8/3AA3/2A1A3/2AA4/8/8", "b2 g7", "c3")),
        section("Leave home early", LEAVE_EARLY, board("5AAA/5AAA/6AA/7A/8/8/8/A6B", "a1 h8", "a1")),
        section(
            "Fill the target from the back",
            FILL_FROM_BACK,
            board("6A1/6AA/8/4A3/3A4/8/8/B7", "d4 h8", "d4 h8"),
        ),
    ];
    let history = vec![
        section(
            "Boston, 1883",
            "George Howard Monks, a surgeon in Boston, invented the game in 1883 for a board of 16 by 16 squares. The \
            smaller boards make for a quicker race.",
            None,
        ),
        section(
            "The name",
            "Halma is Greek for “leap”. The game’s best-known descendant moved the same leaps onto a star: Chinese \
            Checkers, also called Sternhalma.",
            None,
        ),
    ];
    [("The rules", rules), ("Strategy", strategy), ("History", history)]
}

fn chinese_checkers() -> Chapters {
    let board = |rows, corners, shown| diagram(Variant::Star2, rows, corners, shown);
    let rules = vec![
        section(
            "The goal",
            "Move your ten marbles to the opposite point of the star, your target, which has a dashed ring. The first to \
            fill it wins. Turns go clockwise, one marble each, and nothing is ever captured.",
            Some(scene(&Position::start(Variant::Star6))),
        ),
        section(
            "Step",
            "A marble can step to any of the six holes next to it, if that is empty. It may cross, and stop in, any point \
            of the star. Choose a marble, and everywhere it can go turns yellow.",
            board("B/2/3/4/13/12/11/10/4A4/10/11/12/13/4/3/2/1", "g4 k8", "i5"),
        ),
        section(
            "Hop",
            "Or it can hop over a neighbour of any colour, to the empty hole straight behind. From there it may hop again, \
            turning as it likes, and stop after any hop. A turn is a step or hops, never both.",
            board("1/2/3/4/13/12/11/5B4/3A5/3B6/4A6/12/13/4/3/2/1", "g4 k8", "k5 g7"),
        ),
        section(
            "The anti-block rule",
            "A marble left at home cannot spoil the game. From round 30, you also win when all ten holes of your target \
            are full and at least one marble there is yours.",
            board("B/AA/AAA/AAAA/13/12/11/10/9/10/11/12/13/4/3/2/1", "a1 e5 e9", ""),
        ),
        section("No move", "You may not pass, but if you have no legal move your turn is skipped.", None),
        section("A draw", "If round 300 ends and nobody has won, the game is drawn.", None),
    ];
    let strategy = vec![
        section(
            "Build ladders",
            LADDERS,
            board("B/2/3/4/13/6A5/11/4A5/9/4A5/5A5/12/13/4/3/2/1", "e4 k9", "k6 e8"),
        ),
        section(
            "Keep together",
            TOGETHER,
            board("B/2/3/4/13/12/11/4AA4/4A4/4AA4/5A5/12/13/4/3/2/1", "g4 k8", "k6"),
        ),
        section(
            "Leave home early",
            LEAVE_EARLY,
            board("B/2/3/4/13/12/11/10/9/10/11/12/13/4/3/2/A", "m5 m9 q1", "q1"),
        ),
        section(
            "Fill the target from the back",
            FILL_FROM_BACK,
            board("1/AA/3/1A2/6A6/12/11/10/9/10/11/12/13/4/3/2/B", "a1 e5 e9", "e7 a1"),
        ),
    ];
    let history = vec![
        section(
            "A child of Halma",
            "The star game descends from Halma, which George Howard Monks invented in Boston in 1883 and named with the \
            Greek for “leap”.",
            None,
        ),
        section(
            "Neither Chinese nor checkers",
            "It first appeared in Germany, where it is still called Sternhalma, “star Halma”. The English name came later, \
            from American toy sellers.",
            None,
        ),
    ];
    [("The rules", rules), ("Strategy", strategy), ("History", history)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rules_bear_out_every_diagram() {
        let words_only = ["No move", "A draw"];
        for star in [false, true] {
            for section in chapters(star)[..2].iter().flat_map(|(_, sections)| sections) {
                let has_none =
                    words_only.contains(&section.title) || (!star && section.title == "The anti-block rule");
                assert_eq!(section.diagram.is_none(), has_none, "{} (star: {star})", section.title);
            }
        }
    }
}
