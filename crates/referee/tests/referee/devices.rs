//! A seat that several devices have.

use halma_protocol::ActionRequest;
use halma_protocol::TableAction::{self, Hold, Leave, Rematch, Resign};
use halma_referee::ActionError;

use crate::support::{A, Scene, blocked};

fn from(device: u32, scene: &mut Scene, action: TableAction) {
    let act = ActionRequest { device: Some(device), ..ActionRequest::new(action, None) };
    scene.table.act(A, &act, scene.now).unwrap();
}

fn on_two_devices(mut scene: Scene) -> Scene {
    [1, 2, 2].into_iter().for_each(|device| from(device, &mut scene, Hold));
    scene
}

#[test]
fn a_seat_is_given_up_only_by_the_last_device_that_has_it() {
    let mut lobby = Scene::lobby("star2", "human human", None);
    lobby.sit("A").unwrap();
    let mut over = Scene::playing("star2", "human human", None);
    [Resign, Rematch].into_iter().for_each(|action| over.act("A", action).unwrap());

    for scene in [lobby, Scene::playing("star2", "human human", None), over] {
        let mut scene = on_two_devices(scene);
        let before = scene.view();
        [1, 1, 3].into_iter().for_each(|device| from(device, &mut scene, Leave));
        assert_eq!(scene.view(), before);
        from(2, &mut scene, Leave);
        let state = &scene.view().seats[0];
        assert!((state.is_free() || state.away) && !state.wants_rematch);
    }
}

#[test]
fn leaving_in_person_holds_for_every_device() {
    let mut scene = on_two_devices(Scene::playing("star2", "human human", None));
    assert_eq!(scene.act("A", Hold), blocked(ActionError::NoDevice));
    scene.act("A", Leave).unwrap();
    assert!(scene.view().seats[0].away);
}
