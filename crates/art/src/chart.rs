//! A smooth line through some figures, with the area between it and a baseline filled in.

use glam::{Vec2, Vec3, Vec4, vec3};

use crate::{
    frame::Frame,
    painting::Layer,
    shading::{cover, line, over},
};

const INK: Vec3 = vec3(0.97, 0.94, 0.88);
const HALF_WIDTH: f32 = 0.9;

/// A chart, measured in logical pixels from its top left corner.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Chart {
    pub size: [u16; 2],
    /// How far down the filled area starts.
    pub baseline: u16,
    /// The number of steps across the whole width. With fewer points than that, the line stops short.
    pub steps: u16,
    /// How far down the line is at each step, in tenths of a pixel, and the sRGB colour of the area there.
    pub points: Vec<(u16, [u8; 3])>,
}

impl Chart {
    pub(crate) fn frame(&self) -> Frame {
        let size = Vec2::from(self.size.map(f32::from)).max(Vec2::ONE);
        Frame { centre: size / 2.0, size }
    }

    fn step_at(&self, x: f32) -> f32 {
        x / self.frame().size.x * f32::from(self.steps)
    }

    /// How far down the line is at `x`. It passes through every point, and never overshoots one.
    pub fn depth_at(&self, x: f32) -> f32 {
        let Some(last) = self.points.len().checked_sub(1) else { return self.baseline.into() };
        let step = self.step_at(x).clamp(0.0, last as f32);
        let [before, from, to, after] = [-1, 0, 1, 2]
            .map(|by| f32::from(self.points[(step as usize).saturating_add_signed(by).min(last)].0) / 10.0);
        let slope =
            |one: f32, other: f32| if one * other > 0.0 { 2.0 * one * other / (one + other) } else { 0.0 };
        let (rise, t) = (to - from, step.fract());
        let (start, end) = (slope(from - before, rise), slope(rise, after - to));
        from + t * (start + t * (3.0 * rise - 2.0 * start - end + t * (start + end - 2.0 * rise)))
    }

    pub(crate) fn layer(&self) -> Layer {
        let chart = self.clone();
        Layer::within(self.frame(), move |at, pixel| {
            let step = chart.step_at(at.x);
            if chart.points.len() < 2 || step > (chart.points.len() - 1) as f32 {
                return Vec4::ZERO;
            }
            let (depth, baseline) = (chart.depth_at(at.x), f32::from(chart.baseline));
            let slope = chart.depth_at(at.x + 0.5) - chart.depth_at(at.x - 0.5);
            let inside = cover((depth.min(baseline) - at.y).max(at.y - depth.max(baseline)), pixel);
            // Of the two points around, the one on this side of the baseline gives the colour.
            let [one, other] = [step.floor(), step.ceil()].map(|step| chart.points[step as usize]);
            let (_, tint) =
                if (f32::from(one.0) / 10.0 < baseline) == (depth < baseline) { one } else { other };
            let strength = 0.06 + 0.3 * (at.y - baseline).abs() / f32::from(chart.size[1]);
            let area = (Vec3::from(tint.map(f32::from)) / 255.0).extend(inside * strength);
            over(INK.extend(line((at.y - depth) / slope.hypot(1.0), HALF_WIDTH, pixel)), area)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_meets_each_point_and_stays_between_its_neighbours() {
        let depths = [500, 100, 120, 900, 900, 300];
        let chart = Chart {
            size: [100, 100],
            baseline: 50,
            steps: 5,
            points: depths.map(|depth| (depth, [0; 3])).into(),
        };
        for x in 0..100 {
            let [from, to] = [0, 1].map(|by| f32::from(depths[x / 20 + by]) / 10.0);
            let depth = chart.depth_at(x as f32);
            assert!((from.min(to) - 0.01..=from.max(to) + 0.01).contains(&depth), "{depth} at {x}");
            assert!(x % 20 != 0 || (depth - from).abs() < 0.01, "{depth} at {x}");
        }
    }
}
