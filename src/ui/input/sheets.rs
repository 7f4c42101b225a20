//! Slides a sheet into place, and lets a finger pull it down and away.

use bevy::prelude::*;

use crate::{
    services::{frames::Wake, preferences::Preferences},
    ui::{
        contents::{Contents, LayerKey},
        places::Navigate,
        touchable::Touchable,
    },
};

/// How far below its place a sheet starts. It is less than half a button, so an early tap still finds its mark.
const ENTRY: f32 = 20.0;
/// A sheet that is let go further down than this closes.
const FAR_ENOUGH: f32 = 72.0;
/// How quickly a sheet settles, which takes about a fifth of a second.
const STIFFNESS: f32 = 18.0;

/// How far the sheet is below its place, in the interface's own pixels.
#[derive(Resource, Default)]
pub(super) struct Pull {
    pub(super) by: f32,
    pub(super) is_held: bool,
}

/// The height of an open sheet that leaves the board in sight, so that the board can move clear of it.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct SheetAside(pub(crate) Option<f32>);

pub(super) fn slide(
    mut nodes: Query<(&Touchable, &mut UiTransform, &ComputedNode)>,
    (mut pull, mut aside): (ResMut<Pull>, ResMut<SheetAside>),
    (contents, preferences, time): (Res<Contents>, Res<Preferences>, Res<Time>),
    mut layer: Local<LayerKey>,
    mut navigate: MessageWriter<Navigate>,
    mut wake: ResMut<Wake>,
) {
    if std::mem::replace(&mut *layer, contents.layer) != contents.layer {
        *pull = Pull { by: ENTRY, is_held: false };
    } else if !pull.is_held && pull.by > FAR_ENOUGH {
        navigate.write(Navigate::Close);
        pull.is_held = true;
    } else if !pull.is_held && pull.by > 0.0 {
        pull.by.smooth_nudge(&-1.0, STIFFNESS, time.delta_secs());
        wake.keep();
    }
    if pull.by < 0.0 || (preferences.reduces_motion() && !pull.is_held) {
        pull.by = 0.0;
    }
    let sheet = contents.sheet.and_then(|sheet| nodes.get_mut(sheet).ok());
    let height = sheet.and_then(|(kind, mut place, node)| {
        place.set_if_neq(UiTransform::from_translation(Val2::px(0.0, pull.by.round())));
        matches!(kind, Touchable::Sheet { leaves_board: true })
            .then_some(node.size.y * node.inverse_scale_factor)
    });
    aside.set_if_neq(SheetAside(height.filter(|&height| height > 0.0)));
}
