//! The list of keys.

use bevy::prelude::*;
use halma_text::say;

use crate::{
    platform,
    ui::{
        Element, View,
        dialog::titled,
        element::{column, paragraph, row},
        theme::{MUTED, SMALL},
        widgets::list,
    },
};

pub(super) fn describe(view: &View) -> Option<Element> {
    let keys = [
        (say!(key_arrows), say!(key_arrows_effect)),
        (say!(key_enter), say!(key_enter_effect)),
        (say!(key_escape), say!(key_escape_effect)),
        (say!(key_tab), say!(key_tab_effect)),
        (say!(key_undo), say!(key_undo_effect)),
        (say!(key_paste), say!(key_paste_effect)),
        (say!(key_hint), say!(hint)),
        (say!(key_board), say!(key_board_effect)),
        (say!(key_review), say!(key_review_effect)),
        (say!(key_review_on_board), say!(key_review_on_board_effect)),
        (say!(key_variations), say!(key_variations_effect)),
        (say!(key_marks), say!(key_marks_effect)),
        (say!(key_variation_edits), say!(key_variation_edits_effect)),
        (say!(key_brush), say!(key_brush_effect)),
        (say!(key_best_moves), say!(key_best_moves_effect)),
        (say!(key_page), say!(key_page_effect)),
        (say!(key_list), say!(key_list_effect)),
    ];
    let full_screen = (say!(key_full_screen), say!(key_full_screen_effect));
    let lines =
        keys.into_iter().chain(platform::HAS_FULL_SCREEN_KEY.then_some(full_screen)).map(|(keys, effect)| {
            let keys = column(0.0).width(px(112)).child(paragraph(keys, SMALL).bold());
            row(12.0)
                .padding(0.0, 8.0)
                .align(AlignItems::Start)
                .children([keys, column(0.0).grow().child(paragraph(effect, SMALL).ink(MUTED))])
        });
    Some(titled(view, say!(keys), list(lines)))
}
