//! The panel of a review: the graph of the race, which is also the slider, and the turns that lost most.

use bevy::prelude::*;

use super::{Panel, Room};
use crate::{
    game::{Request, Session, words},
    input::{Slider, SliderKind, Touchable},
    learning::Review,
    ui::{
        Action, Dialog,
        element::{Element, column, label, paragraph, row, spacer},
        icon::Icon,
        seat_colour,
        theme::{CARD, FAINT, GOLD, INK, MUTED, RADIUS, TAP},
        widgets::{enabled_if, field, marble, meter, tool},
    },
};

const MOST_BARS: usize = 72;

pub(super) fn panel(session: &Session, review: &Review, room: Room) -> Panel {
    let (now, all) = (session.game().turns().len(), session.whole_record().game.turns().len());
    let comment = |size| {
        paragraph(review.comment(session), size).when(review.loss(now).is_some(), |words| words.ink(GOLD))
    };
    let boxed =
        |size, height| column(0.0).centred().height(px(height)).padding(4.0, 0.0).child(comment(size));
    let body = match room {
        Room::Beside(size) if size.y > 250.0 => {
            let listed = ((size.y - 255.0) / (TAP + 6.0)) as usize;
            let mistakes =
                review.mistakes.iter().take(listed).filter_map(|&turns| mistake(session, review, turns));
            column(10.0).children([
                field("Who leads, in moves", graph(session, review, 130.0)),
                boxed(15.0, 80.0),
                column(6.0).children(mistakes),
            ])
        }
        Room::Beside(_) => column(4.0).children([graph(session, review, 76.0), boxed(13.5, 96.0)]),
        Room::Below { spare } => column(4.0)
            .children([boxed(13.5, 60.0), graph(session, review, (spare - 90.0).clamp(56.0, 110.0))]),
    };
    let seek = |symbol, words, turns: Option<usize>| {
        enabled_if(turns.is_some(), tool(symbol, words, Action::Ask(Request::Seek(turns.unwrap_or(now)))))
    };
    let share = review.share_analysed(session);
    let try_it =
        tool(Icon::Play, "Try it", Action::TryFromHere).on_tap("Try it from here", Action::TryFromHere);
    Panel {
        title: words::game_name(session.variant()).to_owned(),
        badge: None,
        choosers: Vec::new(),
        headline: if share < 1.0 { format!("Analysing, {:.0}%", 100.0 * share) } else { "Review".to_owned() },
        detail: format!("Round {} · turn {now} of {all}", session.position().round()),
        body,
        tools: vec![
            seek(Icon::Previous, "Back", now.checked_sub(1)),
            seek(Icon::Next, "Next", (now < all).then_some(now + 1)),
            seek(Icon::Mistake, "Mistake", review.next_mistake(now)),
            enabled_if(session.outcome().is_none(), try_it),
            tool(Icon::Menu, "Menu", Action::Show(Dialog::Menu)),
        ],
    }
}

/// Bars rise while the seat that the graph is drawn for leads, and hang in the leader's colour while it trails.
fn graph(session: &Session, review: &Review, height: f32) -> Element {
    let (now, all) = (session.game().turns().len(), session.whole_record().game.turns().len());
    let scale = review.standings.iter().map(|standing| standing.lead.abs()).fold(2.0, f32::max).ceil();
    let place = |turns: usize| percent(100.0 * turns as f32 / all.max(1) as f32);
    let centred_on = |turns, width: f32, top, bottom| {
        let mark =
            row(0.0).width(px(width)).pinned(UiRect { left: place(turns), right: auto(), top, bottom });
        mark.style(|node| node.margin.left = px(-width / 2.0))
    };
    let bars = all.clamp(1, MOST_BARS);
    let bar = |index: usize| {
        let standing = review.standings.get((index + 1) * all / bars)?;
        let (near, far) = (percent(50), percent(50.0 - 50.0 * standing.lead.abs() / scale));
        let (top, bottom) = if standing.lead < 0.0 { (near, far) } else { (far, near) };
        let [left, right] =
            [index, bars - index - 1].map(|bars_aside| percent(100.0 * bars_aside as f32 / bars as f32));
        Some(
            row(0.0)
                .pinned(UiRect { left, right, top, bottom })
                .fill(seat_colour(session.colour(standing.leader)), 0.0),
        )
    };
    let axis = row(0.0).height(px(1)).fill(FAINT, 0.0).pinned(UiRect {
        left: px(0),
        right: px(0),
        top: percent(50),
        bottom: auto(),
    });
    let flag = |&turns: &usize| centred_on(turns, 10.0, auto(), px(-5)).height(px(10)).fill(GOLD, 10.0);
    let share = review.share_analysed(session);
    let progress =
        meter(share, GOLD, 4.0).pinned(UiRect { left: px(0), right: px(0), top: px(-4), bottom: auto() });
    let caption = |words: String, corner| label(words, 11.0).ink(MUTED).pinned(corner);
    let captions = [
        caption(format!("+{scale}"), UiRect { left: px(5), top: px(-2), ..UiRect::AUTO }),
        caption(format!("–{scale}"), UiRect { left: px(5), bottom: px(-2), ..UiRect::AUTO }),
    ];
    let plot = row(0.0).grow().height(percent(100)).children((0..bars).filter_map(bar)).children([axis]);
    let plot = plot.children(captions);
    let plot = plot
        .child(centred_on(now, 3.0, px(-3), px(-3)).fill(INK, 3.0))
        .children(review.mistakes.iter().map(flag));
    let slider = Touchable::Slider(Slider { kind: SliderKind::Turns, value: now, most: all });
    let frame = row(0.0).height(px(height)).padding(Slider::MARGIN, 9.0).fill(CARD, RADIUS);
    frame.child(plot.children((share < 1.0).then_some(progress))).touchable(slider, "Turns").preferred(true)
}

fn mistake(session: &Session, review: &Review, turns: usize) -> Option<Element> {
    let seat = session.whole_record().game.turns().get(turns)?.seat;
    let name = format!("Round {}", review.standings.get(turns)?.round);
    let loss = label(format!("lost {:.1} moves", review.loss(turns)?), 14.0).ink(GOLD);
    let line = row(10.0).height(px(TAP)).padding(12.0, 0.0).fill(CARD, RADIUS);
    let line = line.children([marble(session.colour(seat), 20.0), label(&name, 14.0).bold(), spacer(), loss]);
    let here = session.game().turns().len() == turns;
    Some(line.outlined(if here { GOLD } else { CARD }, 2.0).on_tap(name, Action::Ask(Request::Seek(turns))))
}
