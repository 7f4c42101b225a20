//! The state as a screen reads it. Each read is noted, so a screen is described again exactly when something
//! that it shows has changed.

use std::cell::RefCell;

use bevy::{ecs::change_detection::Tick, platform::collections::HashMap, prelude::*};

use super::{
    element::Element,
    places::{Dialog, Screen, Slot},
    viewport::Viewport,
};

type LastChange = fn(&World) -> Option<Tick>;

/// The resources that a description has read, and when each had last changed.
#[derive(Default)]
pub(super) struct Reads(Vec<(LastChange, Option<Tick>)>);

impl Reads {
    pub(super) fn are_stale(&self, world: &World) -> bool {
        self.0.is_empty() || self.0.iter().any(|&(last_change, then)| last_change(world) != then)
    }
}

/// Gives a screen the resources that it shows, and notes which it has read.
pub(crate) struct View<'w> {
    world: &'w World,
    reads: RefCell<Reads>,
}

impl<'w> View<'w> {
    pub(super) fn record<T>(world: &'w World, describe: impl FnOnce(&Self) -> T) -> (T, Reads) {
        let view = Self { world, reads: default() };
        (describe(&view), view.reads.into_inner())
    }

    pub(crate) fn find<T: Resource>(&self) -> Option<&'w T> {
        let last_change: LastChange =
            |world| world.get_resource_change_ticks::<T>().map(|ticks| ticks.changed);
        self.reads.borrow_mut().0.push((last_change, last_change(self.world)));
        self.world.get_resource()
    }

    /// Reads a resource that always exists, or that the screen was added as needing.
    pub(crate) fn get<T: Resource>(&self) -> &'w T {
        self.find().unwrap_or_else(|| self.world.resource())
    }

    pub(crate) fn viewport(&self) -> &'w Viewport {
        self.get()
    }

    pub(crate) fn slot(&self, slot: Slot) -> Option<Element> {
        self.get::<Views>().slots.get(&slot)?(self)
    }
}

/// Every feature's screens, dialogs and slots.
#[derive(Resource, Default)]
pub(crate) struct Views {
    pub(super) screens: HashMap<Screen, fn(&View) -> Element>,
    pub(super) dialogs: HashMap<Dialog, fn(&View) -> Option<Element>>,
    slots: HashMap<Slot, fn(&View) -> Option<Element>>,
    needs: HashMap<Screen, fn(&World) -> bool>,
}

impl Views {
    pub(crate) fn screens(&self) -> impl Iterator<Item = Screen> {
        self.screens.keys().copied()
    }

    pub(crate) fn can_show(world: &World, screen: Screen) -> bool {
        world.resource::<Self>().needs.get(&screen).is_none_or(|is_there| is_there(world))
    }
}

/// Lets a feature add its screens, dialogs and slots to the app.
pub(crate) trait AddViews {
    fn add_screen(&mut self, screen: Screen, describe: fn(&View) -> Element) -> &mut Self;
    /// Adds a screen that navigation passes by while there is no `T`.
    fn add_screen_of<T: Resource>(&mut self, screen: Screen, describe: fn(&View) -> Element) -> &mut Self;
    /// Adds a dialog, which closes when it has nothing to show.
    fn add_dialog(&mut self, dialog: Dialog, describe: fn(&View) -> Option<Element>) -> &mut Self;
    fn fill_slot(&mut self, slot: Slot, describe: fn(&View) -> Option<Element>) -> &mut Self;
}

impl AddViews for App {
    fn add_screen(&mut self, screen: Screen, describe: fn(&View) -> Element) -> &mut Self {
        self.world_mut().resource_mut::<Views>().screens.insert(screen, describe);
        self
    }

    fn add_screen_of<T: Resource>(&mut self, screen: Screen, describe: fn(&View) -> Element) -> &mut Self {
        self.world_mut().resource_mut::<Views>().needs.insert(screen, World::contains_resource::<T>);
        self.add_screen(screen, describe)
    }

    fn add_dialog(&mut self, dialog: Dialog, describe: fn(&View) -> Option<Element>) -> &mut Self {
        self.world_mut().resource_mut::<Views>().dialogs.insert(dialog, describe);
        self
    }

    fn fill_slot(&mut self, slot: Slot, describe: fn(&View) -> Option<Element>) -> &mut Self {
        self.world_mut().resource_mut::<Views>().slots.insert(slot, describe);
        self
    }
}
