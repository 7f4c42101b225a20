//! The frames that whole screens are made in, and pages that scroll.

use std::ops::Range;

use bevy::{prelude::*, ui::UiSystems};
use halma_text::{Phrase, say};

use super::{
    element::{Content, Element, column, label, row, spacer},
    icon::Icon,
    places::Navigate,
    shades::EDGE,
    theme::{HEADING, OUTLINE, ROUND},
    touchable::{Rows, Thumb, Touchable},
    view::View,
    viewport::Viewport,
    widgets::icon_button,
};
use crate::services::frames::Wake;

/// The width of a screen's one column.
pub(crate) const WIDEST: f32 = 680.0;
/// A long list makes its rows in blocks of this many, so that it is seldom described again.
const BLOCK: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RowsInSight>();
    app.add_systems(PostUpdate, (follow_rows, place_thumbs).chain().before(UiSystems::Layout));
}

/// The root of a layer, clear of notches and system bars.
pub(crate) fn screen(viewport: &Viewport) -> Element {
    column(0.0).style(|node| node.padding = viewport.margins)
}

pub(crate) fn top_bar(title: Phrase) -> Element {
    let back = icon_button(Icon::Previous, say!(back), Navigate::Back);
    row(4.0).padding(6.0, 8.0).children([back, label(title, HEADING), spacer()])
}

/// A screen with a way back, a title and one scrolling column.
pub(crate) fn titled_page(viewport: &Viewport, bar: Element, content: Element) -> Element {
    wide_page(viewport, WIDEST, bar, content)
}

/// A [`titled_page`] whose column is up to `widest` wide.
pub(crate) fn wide_page(viewport: &Viewport, widest: f32, bar: Element, content: Element) -> Element {
    let content = content.middle(viewport.size.x.min(widest)).padding(14.0, 8.0);
    screen(viewport).children([bar, page(content.style(|node| node.margin = UiRect::bottom(px(8)))).grow()])
}

/// Scrolls `content` if it is too tall, and otherwise centres it, unless it has margins of its own.
pub(crate) fn page(content: Element) -> Element {
    let content = content.style(|node| {
        if node.margin == UiRect::DEFAULT {
            node.margin = UiRect::vertical(auto())
        }
    });
    let thumb = Element { content: Content::Thumb, ..row(0.0) }.width(px(3)).fill(OUTLINE, ROUND);
    let thumb = thumb.pinned(UiRect { left: auto(), right: px(2), top: px(0), bottom: px(0) });
    let edge = |is_bottom| {
        let (top, bottom) = if is_bottom { (auto(), px(0)) } else { (px(0), auto()) };
        let edge = Element { content: Content::Edge { is_bottom }, ..row(0.0) }.height(px(EDGE));
        edge.pinned(UiRect { left: px(4), right: px(4), top, bottom })
    };
    let page = column(0.0).touchable(Touchable::Page).children([content, edge(false), edge(true), thumb]);
    page.style(|node| (node.overflow, node.flex_shrink, node.min_height) = (Overflow::scroll_y(), 1.0, px(0)))
}

/// The rows of the long list that are in sight, and a few more. A screen has at most one such list.
#[derive(Resource, Default, PartialEq)]
struct RowsInSight(Range<usize>);

/// A page of any number of rows, of which only those in sight are made. It keeps the `current` one in sight.
pub(crate) fn long_list(view: &View, rows: Rows, make: impl Fn(Range<usize>) -> Vec<Element>) -> Element {
    let Range { start, end } = view.get::<RowsInSight>().0;
    let made = make(start.min(rows.count)..end.min(rows.count))
        .into_iter()
        .zip(start..)
        .map(|(row, index)| Element { key: Some(index), ..row.height(px(rows.height)) });
    let content = column(0.0).height(px(rows.count as f32 * rows.height)).children(made).style(|node| {
        node.padding = UiRect::px(0.0, 8.0, start.min(rows.count) as f32 * rows.height, 0.0);
        node.margin.bottom = auto();
    });
    Element { content: Content::Rows(rows), ..page(content) }.boxed()
}

fn follow_rows(
    list: Single<(&Rows, &mut ScrollPosition, &ComputedNode)>,
    mut in_sight: ResMut<RowsInSight>,
    mut followed: Local<Option<(Rows, f32)>>,
    mut wake: ResMut<Wake>,
) {
    let (&rows, mut scroll, node) = list.into_inner();
    let sight = node.size.y * node.inverse_scale_factor;
    if followed.replace((rows, sight)) != Some((rows, sight)) {
        let (top, end) = (rows.current as f32 * rows.height, rows.count as f32 * rows.height - sight);
        scroll.y = scroll.y.min(top - rows.height).max(top + 3.0 * rows.height - sight).min(end).max(0.0);
    }
    let block_at = |y: f32| (y / rows.height) as usize / BLOCK;
    if in_sight
        .set_if_neq(RowsInSight(block_at(scroll.y) * BLOCK..(block_at(scroll.y + sight) + 1) * BLOCK + 1))
    {
        wake.keep();
    }
}

/// Shows how much of each page is in sight, and hides the thumb of one that fits.
fn place_thumbs(
    mut thumbs: Query<(&ChildOf, &mut UiTransform), With<Thumb>>,
    pages: Query<(&ComputedNode, &ScrollPosition)>,
) {
    for (page, mut place) in &mut thumbs {
        let Ok((page, scroll)) = pages.get(page.parent()) else { continue };
        let [sight, whole] = [page.size.y, page.content_size.y].map(|side| side * page.inverse_scale_factor);
        let scale = if whole > sight + 1.0 { (sight / whole).max(0.08) * 0.96 } else { 0.0 };
        let along = (scroll.y / (whole - sight).max(1.0)).clamp(0.0, 1.0) - 0.5;
        let translation = Val2::px(0.0, along * sight * (0.96 - scale));
        place.set_if_neq(UiTransform { translation, scale: vec2(1.0, scale), ..default() });
    }
}
