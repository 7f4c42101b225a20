//! What a control does: it sends a message of whichever type its feature has chosen.

use std::sync::Arc;

use bevy::prelude::*;

/// One or more messages, ready to be sent. Any message converts into an action.
#[derive(Clone)]
pub(crate) struct Action(Arc<dyn Fn(&mut World) + Send + Sync>);

impl<M: Message + Clone> From<M> for Action {
    fn from(message: M) -> Self {
        Self(Arc::new(move |world| _ = world.write_message(message.clone())))
    }
}

impl Action {
    pub(crate) fn and(self, next: impl Into<Self>) -> Self {
        let next = next.into();
        Self(Arc::new(move |world| [&self, &next].into_iter().for_each(|action| action.0(world))))
    }

    pub(crate) fn send(&self, commands: &mut Commands) {
        let action = self.clone();
        commands.queue(move |world: &mut World| action.0(world));
    }
}
