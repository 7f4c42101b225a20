//! A reason in words.

use halma_rules::{Board, Cell, Seat, Variant};
use halma_text::{Phrase, names, say};

use crate::reason::Reason;

impl Reason {
    /// A sentence that names the cells, in which "it" is the good move. `name` gives what a rival is called.
    pub fn sentence(&self, variant: Variant, is_hint: bool, name: impl Fn(Seat) -> Phrase) -> Phrase {
        let cell = |cell: &Cell| Board::of(variant).name(*cell);
        let span = |chain: &[Cell]| names::route(variant, &[chain[0], chain[chain.len() - 1]]);
        match self {
            Self::Finishes => say!(why_finishes),
            Self::SetsUpFinish { route } => say!(why_sets_up_finish, span = span(route)),
            Self::SetsUpHop { hop } => say!(why_sets_up_hop, span = span(hop)),
            Self::BringsUpRear { piece } => say!(why_brings_up_rear, cell = cell(piece)),
            Self::LongerChain { chain } => say!(why_longer_chain, is_hint, hops = chain.len() - 1),
            Self::GoesFurther => say!(why_goes_further, is_hint),
            Self::BuildsLadder { chain } => say!(why_builds_ladder, span = span(chain)),
            Self::OpensLadder { chain } => say!(why_opens_ladder, span = span(chain)),
            Self::ReachesLadder { chain } => say!(why_reaches_ladder, span = span(chain)),
            Self::BreaksLadder { chain } => say!(why_breaks_ladder, span = span(chain)),
            Self::HandsLadder { rival, chain } => {
                say!(why_hands_ladder, rival = name(*rival), span = span(chain))
            }
            Self::SpoilsLadder { rival, chain } => {
                say!(why_spoils_ladder, rival = name(*rival), span = span(chain))
            }
            Self::LeavesCamp { piece } => say!(why_leaves_camp, cell = cell(piece)),
            Self::Straggler { piece } => say!(why_straggler, cell = cell(piece)),
            Self::TargetOrder { deep } => say!(why_target_order, cell = cell(deep)),
            Self::EntersTarget { .. } => say!(why_enters_target, game = names::game_key(variant)),
        }
    }
}
