//! Ends a phone's app when it can no longer draw, so that it is never left frozen.

use std::time::{Duration, Instant};

use bevy::{
    diagnostic::FrameCount,
    prelude::*,
    render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy},
};

/// A surface that is being rotated or taken away can spoil some frames, but not this many for this long.
const MOST_FRAMES_SPOILT: u32 = 30;
const LONGEST_SPOILT: Duration = Duration::from_secs(5);

/// Calls `end`, once, when the graphics fail. The game is saved after every move, so the next start finds it.
pub(super) fn end_on_failure(app: &mut App, end: fn(&mut World)) {
    app.insert_resource(Graphics { end: Some(end), spoilt: None })
        .insert_resource(RenderErrorHandler(handle));
}

#[derive(Resource)]
struct Graphics {
    end: Option<fn(&mut World)>,
    spoilt: Option<SpoiltFrames>,
}

/// A run of spoilt frames, with no good one between them.
struct SpoiltFrames {
    first: u32,
    latest: u32,
    since: Instant,
}

impl Graphics {
    fn can_go_on_after(&mut self, error: ErrorType, frame: u32, now: Instant) -> bool {
        self.spoilt.take_if(|spoilt| frame.wrapping_sub(spoilt.latest) > 1);
        let spoilt = self.spoilt.get_or_insert(SpoiltFrames { first: frame, latest: frame, since: now });
        spoilt.latest = frame;
        let may_pass =
            frame.wrapping_sub(spoilt.first) < MOST_FRAMES_SPOILT || now - spoilt.since < LONGEST_SPOILT;
        self.end.is_some() && matches!(error, ErrorType::Validation) && may_pass
    }
}

fn handle(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    let frame = world.resource::<FrameCount>().0;
    let mut graphics = world.resource_mut::<Graphics>();
    if graphics.can_go_on_after(error.ty, frame, Instant::now()) {
        return RenderErrorPolicy::Ignore;
    }
    if let Some(end) = graphics.end.take() {
        end(world);
    }
    RenderErrorPolicy::StopRendering
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Resource, Default)]
    struct Endings(u32);

    fn app() -> App {
        let mut app = App::new();
        app.init_resource::<FrameCount>().init_resource::<Endings>();
        end_on_failure(&mut app, |world| world.resource_mut::<Endings>().0 += 1);
        app
    }

    #[test]
    fn a_lost_device_ends_the_app_once() {
        let mut app = app();
        let handle = app.world().resource::<RenderErrorHandler>().0;
        let errors =
            [ErrorType::Validation, ErrorType::DeviceLost, ErrorType::DeviceLost, ErrorType::Validation];
        let outcomes = errors.map(|ty| {
            let error = RenderError { ty, description: String::new(), source: None };
            let policy = handle(&error, app.world_mut(), &mut World::new());
            (matches!(policy, RenderErrorPolicy::Ignore), app.world().resource::<Endings>().0)
        });
        assert_eq!(outcomes, [(true, 0), (false, 1), (false, 1), (false, 1)]);
    }

    #[test]
    fn spoilt_frames_are_borne_unless_no_good_one_comes() {
        let first_not_borne = |step, frame_time: Duration| {
            let (mut app, start) = (app(), Instant::now());
            let mut graphics = app.world_mut().resource_mut::<Graphics>();
            (0..1000).step_by(step).find(|&frame| {
                !graphics.can_go_on_after(ErrorType::Validation, frame, start + frame * frame_time)
            })
        };
        assert_eq!(first_not_borne(1, LONGEST_SPOILT / 500), Some(500));
        assert_eq!(first_not_borne(1, LONGEST_SPOILT), Some(MOST_FRAMES_SPOILT));
        assert_eq!(first_not_borne(2, LONGEST_SPOILT), None);
    }
}
