//! What the coach can say, and exactly what each reason guarantees.

use halma_rules::{Cell, Seat};

/// A checked fact that speaks for the *good* move: the better one in a review, the advised one in a hint.
///
/// A `chain` is a route as `Position::route` gives it, of two hops or more, that gains at least two steps
/// towards its owner's target. One for a later turn is there *if nothing else moves first*.
/// A rival is any other seat but a partner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The good move wins, with places or partners finishes, or with equal turns arrives.
    ///
    /// Review: the played move does not.
    Finishes,
    /// The deadline for leaving the camp is at most ten rounds off, and the good move takes `piece`
    /// out of it, or forward within it.
    ///
    /// Review: the played move leaves more pieces in the camp, or brings none of them forward.
    LeavesCamp { piece: Cell },
    /// After the good move, the seat can fill its target with one more: `route`, which may be a step.
    /// It cannot now. Review: nor can it after the played move.
    SetsUpFinish { route: Vec<Cell> },
    /// The good move is `chain`.
    ///
    /// Review: it has more hops than the played move, which may be a step, and gains at least a step more.
    /// Hint: no move gains more.
    LongerChain { chain: Vec<Cell> },
    /// The good move goes forward.
    ///
    /// Review: it gains at least a step more than the played move, which may have gained nothing.
    /// Hint: it gains at least a step, and no move gains more.
    GoesFurther,
    /// After the good move, another of the seat's pieces has `chain`, which hops over the moved piece.
    /// That piece could not get as far before.
    ///
    /// Review: nor can it after the played move.
    BuildsLadder { chain: Vec<Cell> },
    /// The good move makes a ladder as in [`Reason::BuildsLadder`], but `chain` lands on the cell that the
    /// good move leaves.
    OpensLadder { chain: Vec<Cell> },
    /// The good move makes a way as in [`Reason::BuildsLadder`], but of a single `hop`: a route of two cells
    /// that gains at least two steps.
    /// It crosses the moved piece, or is the moved piece's own.
    SetsUpHop { hop: Vec<Cell> },
    /// The good move is a step, after which the same piece has `chain`. It could not get as far before.
    ///
    /// Review: nor can it after the played move.
    ReachesLadder { chain: Vec<Cell> },
    /// Review only. The seat has `chain` now, and a way between the same ends after the good move. The played
    /// move takes away a piece that it hops over, or stands where it lands; then that piece cannot get as far.
    BreaksLadder { chain: Vec<Cell> },
    /// Review only. After the played move `rival` has `chain`, which hops over the moved piece or lands on the
    /// cell that it left. That piece could not get as far before, and after the good move none of the rival's
    /// moves gains as much.
    HandsLadder { rival: Seat, chain: Vec<Cell> },
    /// `rival` has `chain` now. The good move takes away a piece that it hops over, or stands where it lands;
    /// then none of the rival's moves gains as much.
    ///
    /// Review: after the played move the rival still has a way between the same ends.
    SpoilsLadder { rival: Seat, chain: Vec<Cell> },
    /// The good move brings `piece` forward. No piece of the seat is further back, all the others but one are
    /// two steps ahead of it or more, and half of them three.
    ///
    /// Review: the played move moves another piece, and the steps are counted after it.
    Straggler { piece: Cell },
    /// The good move brings `piece` forward, and more than half of the seat's other pieces are ahead of it.
    ///
    /// Review: the played move moves a piece that is already two steps ahead of it or more.
    BringsUpRear { piece: Cell },
    /// The good move goes forward to `deep`, a cell of the target.
    ///
    /// Review: the played move ends in the target too, but less deep, so `deep` stays empty.
    /// Hint: no empty cell of the target is deeper, and some are less deep.
    TargetOrder { deep: Cell },
    /// The good move brings a piece from outside the target to `cell`, inside it.
    ///
    /// Review: the played move brings none in.
    EntersTarget { cell: Cell },
}

/// A kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Habit {
    /// Overlooking a move that goes further, most often a longer chain.
    Chains,
    /// Not making a ladder for the next turn, or breaking one.
    Ladders,
    /// Handing a rival a ladder, or leaving it one.
    Gifts,
    /// Leaving a piece behind.
    Stragglers,
    /// Filling the target in the wrong order, or late.
    TargetOrder,
}

impl Habit {
    pub const ALL: [Habit; 5] =
        [Habit::Chains, Habit::Ladders, Habit::Gifts, Habit::Stragglers, Habit::TargetOrder];
}

impl Reason {
    /// The kind of mistake that it is to overlook this reason.
    pub fn habit(&self) -> Habit {
        use Reason::*;
        match self {
            LongerChain { .. } | GoesFurther => Habit::Chains,
            BuildsLadder { .. }
            | SetsUpHop { .. }
            | OpensLadder { .. }
            | ReachesLadder { .. }
            | BreaksLadder { .. } => Habit::Ladders,
            HandsLadder { .. } | SpoilsLadder { .. } => Habit::Gifts,
            Straggler { .. } | BringsUpRear { .. } | LeavesCamp { .. } => Habit::Stragglers,
            TargetOrder { .. } | EntersTarget { .. } | SetsUpFinish { .. } | Finishes => Habit::TargetOrder,
        }
    }
}
