//! Evaluation: what an army still has to do, as a cost that is lower the nearer it is to finishing.

pub mod distance;
mod field;
pub mod ladders;
pub mod pairs;
pub mod weights;

pub use self::field::{Field, MOVE, hundredths, roughen, slope};
