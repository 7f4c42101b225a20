//! Shows the game's accessibility nodes to TalkBack or VoiceOver. Bevy does that only on desktops.

use std::sync::{Arc, Mutex, PoisonError};

use accesskit::{ActionHandler, ActivationHandler, Node, NodeId, Role, Tree, TreeId, TreeUpdate};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems, ActionRequest},
    input_focus::InputFocus,
    prelude::*,
    window::WindowFocused,
};

#[cfg(target_os = "android")]
use super::android::Reader;
#[cfg(target_os = "ios")]
use super::ios::Reader;

/// No entity has these bits.
const WINDOW: NodeId = NodeId(0);

pub(super) fn plugin(app: &mut App) {
    app.insert_non_send(Link::default());
    app.add_systems(First, (connect.run_if(on_message::<WindowFocused>), take_requests));
    app.add_systems(PostUpdate, show.after(AccessibilitySystems::Update));
}

/// What an adapter and the game leave for each other. The adapter's handlers may run on another thread.
#[derive(Clone, Default)]
struct Mailbox(Arc<Mutex<(Option<TreeUpdate>, Vec<accesskit::ActionRequest>)>>);

impl Mailbox {
    fn with<T>(
        &self,
        work: impl FnOnce(&mut Option<TreeUpdate>, &mut Vec<accesskit::ActionRequest>) -> T,
    ) -> T {
        let (tree, requests) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        work(tree, requests)
    }
}

impl ActivationHandler for Mailbox {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.with(|tree, _| tree.clone())
    }
}

impl ActionHandler for Mailbox {
    fn do_action(&mut self, request: accesskit::ActionRequest) {
        self.with(|_, requests| requests.push(request));
    }
}

impl accesskit::DeactivationHandler for Mailbox {
    fn deactivate_accessibility(&mut self) {}
}

#[derive(Default)]
struct Link {
    reader: Option<Reader>,
    mailbox: Mailbox,
}

/// A screen reader is looked for whenever the player comes back, perhaps from turning it on.
fn connect(mut link: NonSendMut<Link>, requested: Res<AccessibilityRequested>) {
    if link.reader.is_none() {
        link.reader = Reader::if_running(link.mailbox.clone());
        requested.set(link.reader.is_some());
    }
}

fn take_requests(link: NonSend<Link>, mut requests: MessageWriter<ActionRequest>) {
    requests
        .write_batch(link.mailbox.with(|_, waiting| std::mem::take(waiting)).into_iter().map(ActionRequest));
}

/// Bevy gives some of the interface's own nodes an [`AccessibilityNode`] too, which say nothing new.
type Parts<'w, 's> = Query<
    'w,
    's,
    (Entity, Ref<'static, AccessibilityNode>, Option<&'static Children>, Has<ChildOf>),
    Without<bevy::ui::Node>,
>;

fn show(mut link: NonSendMut<Link>, parts: Parts, focus: Res<InputFocus>) {
    let Link { reader: Some(reader), mailbox } = &mut *link else { return };
    if !parts.iter().any(|(_, node, ..)| node.is_changed()) {
        return;
    }
    let id = |entity: Entity| NodeId(entity.to_bits());
    let (mut window, mut nodes) = (Node::new(Role::Window), Vec::new());
    for (entity, node, children, is_child) in &parts {
        let mut node = node.0.clone();
        children.into_iter().flatten().for_each(|&child| node.push_child(id(child)));
        nodes.push((id(entity), node));
        if !is_child {
            window.push_child(id(entity));
        }
    }
    nodes.push((WINDOW, window));
    let focus = focus.get().filter(|&entity| parts.contains(entity)).map_or(WINDOW, id);
    let update = TreeUpdate { nodes, tree: Some(Tree::new(WINDOW)), tree_id: TreeId::ROOT, focus };
    mailbox.with(|tree, _| *tree = Some(update.clone()));
    reader.show(update);
}
