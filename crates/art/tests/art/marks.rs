//! Whether marks can be seen, judged from the painted pixels at a phone's size.

use glam::{Vec2, Vec3, vec3};
use halma_art::{Artwork, Layout, MEDALS, Mark, Perspective, Set, Sign, Stage, Still, Style, Tilt};
use halma_rules::{Cell, Palette, Position, Seat, Variant};

use crate::sight::{EYES, Picture, seen_by};

/// The pixels between two cells on a small phone with two to a point.
const PITCH: f32 = 48.0;

fn paint(still: &Still, set: Set) -> Vec<Vec3> {
    let artwork = Artwork::Still(still.clone());
    let [width, height] = (artwork.frame().size * PITCH).as_uvec2().to_array();
    let rgba = artwork.painting(Style { set, symbols: false }, width, height).finish();
    rgba.chunks(4).map(|pixel| vec3(pixel[0].into(), pixel[1].into(), pixel[2].into()) / 255.0).collect()
}

/// The contrast ratio of WCAG, which asks 3 of a graphic.
fn contrast(rows: [Vec3; 3], a: Vec3, b: Vec3) -> f32 {
    let [a, b] = [a, b].map(|colour| seen_by(rows, colour).powf(2.2).dot(vec3(0.213, 0.715, 0.072)) + 0.05);
    a.max(b) / a.min(b)
}

#[test]
fn every_mark_stands_out_on_every_set_to_every_eye() {
    let scenes = [
        (Variant::Star6, "i4 i5 i6", "c1 e5 e9"),
        (Variant::Halma8, "c4 d4 e4", "e8 h5"),
        // A hop keeps to squares of one shade.
        (Variant::Ugolki9, "c4 d4 e4", "f8 h6"),
        (Variant::Ugolki12, "c5 d5 e5", "e8 h6"),
        // From one painted point to the next.
        (Variant::Diamond3, "j2 j3 j4", "b1 d4 d7"),
    ];
    let mut faint = Vec::new();
    for (variant, hop, by_target) in scenes {
        let view = Perspective { layout: Layout::new(variant), tilt: Tilt::Half };
        let cells = |names: &str| -> Vec<Cell> {
            names.split(' ').map(|name| view.layout.board().cell(name).unwrap()).collect()
        };
        let [from, over, to] = cells(hop)[..] else { unreachable!() };
        let (route, own) = (vec![from, to], variant.colour(Seat::A));
        let mut marks = vec![
            Mark::Destination(to),
            Mark::Route(route.clone()),
            Mark::Advised(route.clone(), own),
            Mark::Played(route.clone()),
            Mark::Ranked(vec![route.clone()]),
            Mark::Lit(over),
            Mark::Starred(to),
            Mark::Ringed(to),
            Mark::Cursor(to),
            Mark::Target(Seat::A),
        ];
        for colour in variant.seats().map(|seat| variant.colour(seat)) {
            let ladder = Mark::Ladder(route.clone(), colour);
            marks.extend([Mark::Footprints(route.clone(), colour), Mark::Moved(over, colour), ladder]);
        }
        for &set in Set::ALL {
            let scene = |close_up| Still { pieces: vec![(over, own)], close_up, ..Still::empty(view) };
            let [middle, corner] =
                [hop, by_target].map(|names| scene(cells(names))).map(|s| (paint(&s, set), s));
            for mark in &marks {
                let (before, bare) = if matches!(mark, Mark::Target(_)) { &corner } else { &middle };
                let after = paint(&Still { marks: vec![mark.clone()], ..bare.clone() }, set);
                for (eye, rows) in EYES {
                    let changed = before.iter().zip(&after).filter(|(a, b)| a != b);
                    let clear = changed.filter(|&(&a, &b)| contrast(rows, a, b) >= 3.0).count();
                    // As much as a line one point wide and one cell long.
                    if (clear as f32) < 2.0 * PITCH {
                        faint.push(format!("{clear} pixels of {mark:?} on {set:?} {variant} to {eye}"));
                    }
                }
            }
        }
    }
    assert!(faint.is_empty(), "{faint:#?}");
}

#[test]
fn every_draughtsman_stands_out_on_light_and_dark_squares_and_in_his_own_camp() {
    let variant = Variant::Ugolki9;
    let mut faint = Vec::new();
    for (colour, &set) in
        Palette::choices(variant).into_iter().flat_map(|c| Set::ALL.iter().map(move |set| (c, set)))
    {
        let layout = Layout::of(variant.into(), Palette::usual(variant).with(Seat::A, colour));
        for name in ["b2", "b3", "d4", "e4"] {
            let cell = layout.board().cell(name).unwrap();
            let bare =
                Still { close_up: vec![cell], ..Still::empty(Perspective { layout, tilt: Tilt::Half }) };
            let (before, after) =
                (paint(&bare, set), paint(&Still { pieces: vec![(cell, colour)], ..bare }, set));
            for (eye, rows) in EYES {
                let clear = before.iter().zip(&after).filter(|&(&a, &b)| contrast(rows, a, b) >= 3.0).count();
                if (clear as f32) < 2.0 * PITCH {
                    faint.push(format!("{clear} pixels of {colour:?} on {name} of {set:?} to {eye}"));
                }
            }
        }
    }
    assert!(faint.is_empty(), "{faint:#?}");
}

#[test]
fn no_dash_of_the_targets_ring_touches_a_piece_and_most_are_left() {
    for variant in [Variant::Star6, Variant::Halma8, Variant::Halma16x4, Variant::Ugolki12, Variant::Diamond3]
    {
        for (seat, &tilt) in variant.seats().flat_map(|seat| Tilt::ALL.iter().map(move |tilt| (seat, tilt))) {
            let (perspective, start) =
                (Perspective { layout: Layout::new(variant), tilt }, Position::start(variant));
            let board = start.board();
            let ring = |pieces: &[Cell]| {
                let stamps = Stage { perspective, set: Set::Walnut, pieces }.stamps(&Mark::Target(seat));
                let picture = Picture::of(&Artwork::Sign(stamps[0].sign.clone()), Style::default(), 240);
                let is_dash = |&point: &Vec2| picture.at(point).min_element() > 0.9;
                picture.points().filter(is_dash).collect::<Vec<_>>()
            };
            let everywhere: Vec<Cell> = board.cells().collect();
            for (pieces, least) in [(board.target(seat), 0.55), (&everywhere[..], 0.4)] {
                let dashes = ring(pieces);
                let is_covered =
                    |&&point: &&Vec2| pieces.iter().any(|&cell| perspective.piece_covers(cell, 0.0, point));
                assert_eq!(dashes.iter().find(is_covered), None, "{seat} {perspective:?}");
                let share = dashes.len() as f32 / ring(&[]).len() as f32;
                assert!(share > least, "{share} of the ring is left: {seat} {perspective:?}");
            }
        }
    }
}

#[test]
fn a_destination_is_brightest_within() {
    let lamp = Picture::of(&Artwork::Sign(Sign::Destination), Style::default(), 64);
    let [middle, wall] = [0.0, 0.9].map(|out| lamp.at(Vec2::NEG_Y * out * Perspective::DESTINATION_RADIUS));
    assert!(middle.truncate().element_sum() > wall.truncate().element_sum() + 0.6, "{middle} {wall}");
}

#[test]
fn best_moves_that_share_their_way_hide_neither_each_other_nor_their_labels() {
    for (variant, ways) in [
        (Variant::Star2, ["o2 m8 k6", "o2 m8 k6 i6", "o2 m8"]),
        (Variant::Halma16, ["a2 b2", "a3 b2", "a1 b2"]),
    ] {
        let perspective = Perspective { layout: Layout::new(variant), tilt: Tilt::Half };
        let cell = |name| perspective.layout.board().cell(name).unwrap();
        let routes = ways.map(|way| way.split(' ').map(cell).collect::<Vec<_>>()).to_vec();
        let stage = Stage { perspective, set: Set::ALL[0], pieces: &[] };
        let close_up = routes.concat();
        let [one, two, three] = [1, 2, 3].map(|count| {
            let marks = vec![Mark::Ranked(routes[..count].to_vec())];
            paint(&Still { marks, close_up: close_up.clone(), ..Still::empty(perspective) }, stage.set)
        });
        for (before, after, medal) in [(&one, &two, MEDALS[1]), (&two, &three, MEDALS[2])] {
            let seen = before.iter().zip(after).filter(|&(a, b)| a != b && b.distance(medal) < 0.1).count();
            assert!(seen as f32 > PITCH, "{seen} pixels of {medal} on {variant}");
        }

        let size = Vec2::new(1.7, 0.9);
        let places = stage.label_places(&routes, &[size; 3]);
        for (index, (place, route)) in places.iter().zip(&routes).enumerate() {
            assert!(place.distance(perspective.cell(route[route.len() - 1]).at) < 2.0, "{variant}");
            assert!(places[..index].iter().all(|other| (other - place).abs().cmpge(size).any()), "{variant}");
        }
    }
}
