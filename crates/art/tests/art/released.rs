//! The closed lists of pictures and sounds.

use halma_art::{Effect, Figure, Layout, Painting, Picture, Sound};
use halma_rules::{Colour, Variant};

#[test]
fn every_picture_paints_something_of_its_own() {
    let layout = Layout::new(Variant::Star2);
    let cells: Vec<_> = layout.variant.board().cells().take(2).collect();
    let pieces = vec![(cells[0], Colour::Pink)];
    let scene = halma_art::Scene {
        layout,
        pieces,
        destinations: vec![cells[1]],
        route: cells,
        symbols: false,
        close_up: vec![],
    };
    use Picture::*;
    let with_colour = [Marble(Colour::Jade, 0), Badge(Colour::Jade), Shadow(Colour::Jade)];
    let all = [Table, Board(layout), Scene(scene), Destination, Dot, Ring, Dash, Brackets, Icon];
    let mut painted: Vec<_> =
        all.iter().chain(&with_colour).map(|it| Painting::new(it, 40, 30).finish()).collect();
    assert!(
        painted.iter().all(|rgba| rgba.len() == 40 * 30 * 4 && rgba.chunks(4).any(|pixel| pixel[3] > 128))
    );
    painted.sort();
    painted.dedup();
    assert_eq!(painted.len(), 12);
}

#[test]
fn a_board_covers_the_size_that_its_layout_gives() {
    for layout in Variant::ALL.map(Layout::new) {
        let size = layout.size_with_shadow();
        assert!((Picture::Board(layout).aspect_ratio() - size.x / size.y).abs() < 0.01, "{layout:?}");
    }
}

#[test]
fn every_sound_is_heard_and_none_clips() {
    let glass = [Effect::Lift, Effect::Step, Effect::Hop, Effect::SetUp].map(|effect| effect(Figure::MARBLE));
    let effects = glass.into_iter().chain([Effect::SetUp(Figure::MAN), Effect::LongChain, Effect::Home]);
    for samples in Sound::ALL.map(Sound::samples).into_iter().chain(effects.map(Effect::samples)) {
        let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        assert!((0.03..=1.0).contains(&peak), "{peak}");
    }
}

#[test]
fn glass_rings_far_higher_than_wood() {
    let crossings = |figure| {
        let samples = Effect::Hop(figure).samples();
        samples[..1000].windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count()
    };
    assert!(crossings(Figure::MARBLE) > 2 * crossings(Figure::MAN));
}
