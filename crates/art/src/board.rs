//! The wooden boards: a bevelled slab, with inlaid squares or drilled holes.

use glam::{Vec2, Vec3, Vec4, vec2};
use halma_rules::{Cell, Variant};

use crate::{
    Layout, Outline,
    marble::glass,
    painting::Layer,
    shading::{LIGHT, SHADOW, cover, hash, lit, outward, over, ramp, rgb, rounded_square, segment, triangle},
    wood::{CHERRY, MAPLE, OAK, Timber, WALNUT},
};

const BRASS: Vec3 = rgb(232, 192, 122);
const HOLE_RADIUS: f32 = 0.27;

pub(crate) fn layers(layout: Layout) -> Vec<Layer> {
    let cells = || layout.variant.board().cells();
    let mut layers =
        vec![Layer::new(Vec2::ZERO, layout.size_with_shadow(), move |p, pixel| slab(layout, p, pixel))];
    if layout.variant.is_star() {
        layers.extend(points(layout));
        layers.extend(cells().flat_map(|cell| lines_from(layout, cell)));
        layers.extend(cells().map(|cell| Layer::new(layout.centre(cell), Vec2::splat(0.38), hole)));
    } else {
        layers.extend(cells().map(|cell| square(layout, cell)));
    }
    layers
}

/// Varnish is brightest towards the lamp.
fn sheen(layout: Layout, p: Vec2) -> f32 {
    1.0 + 0.016 * p.dot(LIGHT.truncate()) / layout.heft()
}

fn slab(layout: Layout, p: Vec2, pixel: f32) -> Vec4 {
    let heft = layout.heft();
    let edge = layout.edge(p);
    let top = || face(layout, p, edge, pixel).extend(cover(edge, pixel));
    if edge < -pixel {
        return top();
    }
    let shadow = ramp(0.75, -0.55, layout.edge(p - vec2(0.1, 0.34) * heft) / heft);
    let side = layout.edge(p - vec2(0.0, 0.15) * heft);
    let side_colour = rgb(34, 19, 11).lerp(rgb(66, 39, 22), ramp(0.0, -0.15, side / heft));
    let under = over(side_colour.extend(cover(side, pixel)), Vec3::ZERO.extend(0.85 * shadow));
    if edge > pixel { under } else { over(top(), under) }
}

fn face(layout: Layout, p: Vec2, edge: f32, pixel: f32) -> Vec3 {
    let heft = layout.heft();
    let grain = |timber: Timber, p: Vec2| timber.at(p / heft, pixel / heft);
    let mut colour = if !layout.variant.is_star() {
        // The frame is mitred, so its grain follows each side.
        let plank = grain(WALNUT, if p.y.abs() > p.x.abs() { p } else { vec2(p.y, p.x + 3.0) });
        let bed = rounded_square(p, layout.squares() / 2.0 + 0.025, 0.1);
        plank
            .lerp(rgb(40, 23, 13), cover(bed, pixel))
            .lerp(BRASS, 0.55 * cover((bed - 0.02).abs() - 0.009, pixel))
    } else if layout.outline == Outline::Round {
        let rim = edge + 0.36;
        let rim_wood = cover(-rim, pixel);
        let wood = grain(CHERRY, p);
        let wood = if rim_wood > 0.0 { wood.lerp(grain(WALNUT, p), rim_wood) } else { wood };
        wood.lerp(BRASS, 0.8 * cover(rim.abs() - 0.013, pixel))
    } else {
        grain(CHERRY, p)
    };
    let bevel = 1.0 + edge / (0.22 * heft);
    if bevel > 0.0 {
        let slope = outward(|p| layout.edge(p), p) * bevel * bevel * 1.7;
        let glint = slope.extend(1.0).normalize().dot((LIGHT + Vec3::Z).normalize()).max(0.0).powi(90);
        colour = colour * lit(slope) + 0.16 * glint;
    }
    colour * sheen(layout, p)
}

/// All six points are dyed whoever plays, as on a real board.
fn points(layout: Layout) -> impl Iterator<Item = Layer> {
    Variant::Star6.seats().map(move |seat| {
        let corners = layout.corners(Variant::Star6.board().home(seat));
        let middle = corners.iter().sum::<Vec2>() / 3.0;
        let timber = Timber::stained(glass(Variant::Star6.colour(seat)), 0.42);
        Layer::new(middle, Vec2::splat(2.3), move |p, pixel| {
            let p = p + middle;
            let edge = triangle(p, corners) - 0.45;
            if edge > 0.03 + pixel {
                return Vec4::ZERO;
            }
            let inlay = (timber.at(p, pixel) * sheen(layout, p)).extend(0.9 * cover(edge, pixel));
            over(SHADOW.extend(0.5 * cover(edge.abs() - 0.011, pixel)), inlay)
        })
    })
}

/// The engraved lines that show where a marble can go.
fn lines_from(layout: Layout, cell: Cell) -> impl Iterator<Item = Layer> {
    layout.variant.board().neighbours(cell).filter(move |&next| next > cell).map(move |next| {
        let (from, to) = (layout.centre(cell), layout.centre(next));
        let reach = (to - from) * (0.5 - HOLE_RADIUS);
        Layer::new(from.midpoint(to), reach.abs() + 0.06, move |p, pixel| {
            let line = |p| cover(segment(p, -reach, reach) - 0.009, pixel) * (0.03 / pixel).min(1.0);
            over(SHADOW.extend(0.34 * line(p)), BRASS.extend(0.2 * line(p - vec2(0.012, 0.018))))
        })
    })
}

fn hole(p: Vec2, pixel: f32) -> Vec4 {
    let r = p.length() / HOLE_RADIUS;
    let facing_lamp = -p.normalize_or_zero().dot(LIGHT.truncate().normalize());
    let lip = ramp(1.24, 1.02, r) * facing_lamp;
    let lip = if lip > 0.0 { rgb(255, 226, 180).extend(0.42 * lip) } else { SHADOW.extend(-0.34 * lip) };
    // The near wall throws a shadow across the bowl, and the far wall catches the light.
    let in_shadow = ramp(0.55, 1.15, (p / HOLE_RADIUS + LIGHT.truncate() * 0.62).length());
    let darkness = 0.56 + 0.30 * in_shadow - 0.26 * ramp(0.35, 1.0, r) * facing_lamp.max(0.0);
    let bowl = rgb(22, 9, 3).extend(darkness * cover((r - 1.0) * HOLE_RADIUS, pixel));
    over(bowl, lip.with_w(lip.w * cover((1.0 - r) * HOLE_RADIUS, pixel)))
}

fn square(layout: Layout, cell: Cell) -> Layer {
    let (variant, centre) = (layout.variant, layout.centre(cell));
    let (x, y) = variant.board().xy(cell);
    let pale = (x + y) % 2 == 1;
    let camp = variant.seats().find(|&seat| variant.board().home(seat).contains(&cell));
    let timber = match camp {
        Some(seat) => Timber::stained(glass(variant.colour(seat)), if pale { 0.47 } else { 0.37 }),
        None if pale => MAPLE,
        None => OAK,
    };
    let offcut = vec2(hash(x, y), hash(y + 31, x)) * 40.0;
    Layer::new(centre, Vec2::splat(0.5), move |p, pixel| {
        let edge_at = |p| rounded_square(p, 0.482, 0.07);
        let (edge, scale) = (edge_at(p), 1.5);
        let bevel = (1.0 + edge / 0.045).max(0.0);
        let bevel_slope = if bevel > 0.0 { outward(edge_at, p) * bevel * 0.6 } else { Vec2::ZERO };
        let dimple = ramp(0.2, 0.17, p.length());
        let grain = timber.at(if pale { p } else { p.perp() } * scale + offcut, pixel * scale);
        let light = lit(bevel_slope - p * dimple * 1.5) * (1.0 - 0.07 * dimple) * sheen(layout, centre + p);
        (grain * light).extend(cover(edge, pixel))
    })
}
