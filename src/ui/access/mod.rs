//! The top layer as a tree for screen readers. AccessKit shows it to a system, and a page makes elements of it.

pub(crate) mod requests;
pub(crate) mod spots;
mod system;
pub(crate) mod tree;

use bevy::prelude::*;

use self::spots::{SpotRequest, Spots};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Spots>().add_message::<SpotRequest>();
    app.add_plugins((tree::plugin, requests::plugin, system::plugin));
}
