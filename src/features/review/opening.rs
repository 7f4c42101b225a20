//! Starts a review, and has a page that is loaded again return to the same place in it.

use bevy::prelude::*;
use halma_match::Match;
use halma_rules::{Notes, Record};
use halma_text::say;

use super::stepping::{Review, SUMMARY};
use crate::{
    game::{StartReview, fresh_name, words},
    platform,
    services::{
        frames::Step,
        speech::{Announcement, Note},
    },
    ui::{Navigate, Screen},
};

const RECORD_KEY: &str = "review";
const NAME_KEY: &str = "review-name";
const NODE_KEY: &str = "review-turn";
const SEAT_KEY: &str = "review-reader";
const STAR_KEY: &str = "review-starred";
const OTHERS_KEY: &str = "review-of-others";

pub(super) fn plugin(app: &mut App) {
    if let Some(review) = recall() {
        app.insert_resource(review);
    }
    app.add_systems(OnEnter(Screen::Review), introduce);
    let remember = remember.in_set(Step::React).run_if(resource_exists_and_changed::<Review>);
    app.add_systems(Update, (start.in_set(Step::Apply), remember));
}

fn recall() -> Option<Review> {
    let is_set = |key| platform::recall(key).as_deref() == Some("true");
    let game = Match::restore(Record::parse(&platform::recall(RECORD_KEY)?).ok()?, [], None);
    let game = if is_set(OTHERS_KEY) { game.played_by_others() } else { game };
    let mut review =
        Review::new(platform::recall(NAME_KEY).unwrap_or_else(fresh_name), game, is_set(STAR_KEY));
    let node = platform::recall(NODE_KEY).and_then(|text| review.study.node(text.parse().ok()?));
    review.show(node.unwrap_or_default());
    let seat = review.reviewable_seats().find(|seat| Some(seat.to_string()) == platform::recall(SEAT_KEY));
    Some(Review { reviewed_seat: seat.unwrap_or(review.reviewed_seat), ..review })
}

fn remember(review: Res<Review>, mut written: Local<Notes>) {
    // Writing a long record out at every step would be slow.
    if review.is_added() || *written != *review.whole.notes() {
        *written = review.whole.notes().clone();
        platform::remember(RECORD_KEY, &review.whole.record().to_string());
    }
    platform::remember(NAME_KEY, &review.name);
    platform::remember(NODE_KEY, &review.shown.index().to_string());
    platform::remember(SEAT_KEY, &review.reviewed_seat.to_string());
    platform::remember(STAR_KEY, &review.is_starred.to_string());
    platform::remember(OTHERS_KEY, &review.whole.is_played_by_others().to_string());
}

fn start(
    mut commands: Commands,
    mut starts: MessageReader<StartReview>,
    mut navigate: MessageWriter<Navigate>,
) {
    let Some(StartReview { name, game, is_starred, shown }) = starts.read().last().cloned() else { return };
    commands.remove_resource::<Review>();
    let mut review = Review::new(name, game, is_starred);
    navigate.write(Navigate::To(Screen::Review));
    match shown {
        Some(moves) => review.show(review.study.follow(&moves)),
        None => _ = navigate.write_batch((review.length() > 0).then_some(Navigate::Show(SUMMARY))),
    }
    commands.insert_resource(review);
}

fn introduce(review: Res<Review>, mut note: ResMut<Note>, mut announcements: MessageWriter<Announcement>) {
    note.0 = words::unshown_name(&review.whole);
    let (first, second) = (say!(review_introduction), say!(review_board_keys));
    announcements.write(Announcement(say!(two_sentences, first, second)));
}
