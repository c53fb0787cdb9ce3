//! The sprite, and three ways to collide with it. The unit is one pixel of the sprite.

use carom_lessons::prelude::*;

/// A character to a pixel: `.` is empty, `+` is a thorn, `o` is a rib and `#` is the rest.
const ART: &str = include_str!("cactus.txt");

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Method {
    OneBox,
    Several,
    PixelPerfect,
}

#[derive(Clone)]
pub(crate) struct Cactus {
    pub(crate) one_box: Aabb,
    pub(crate) several: Compound,
    pub(crate) mask: Mask,
}

impl Cactus {
    pub(crate) fn new() -> Self {
        let rows: Vec<&[u8]> = ART.lines().map(str::as_bytes).collect();
        let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        // ANCHOR: hitboxes
        let mask =
            Mask::from_fn(width, rows.len(), |x, y| rows[y].get(x).is_some_and(|&c| c != b'.'));
        let one_box = mask.bounds();
        let several = Compound::new([
            Aabb::new([11.0, 4.0], [20.0, 38.0]),  // trunk
            Aabb::new([2.0, 15.0], [7.0, 24.0]),   // left arm
            Aabb::new([4.0, 22.0], [11.0, 26.0]),  // its elbow
            Aabb::new([24.0, 12.0], [29.0, 21.0]), // right arm
            Aabb::new([20.0, 19.0], [27.0, 23.0]), // its elbow
        ]);
        // ANCHOR_END: hitboxes
        Self { one_box, several, mask }
    }

    // ANCHOR: hits
    pub(crate) fn is_hit(&self, method: Method, ball: &Circle) -> bool {
        match method {
            Method::OneBox => self.one_box.intersects(ball),
            Method::Several => self.several.intersects(ball),
            Method::PixelPerfect => self.mask.intersects(ball),
        }
    }
    // ANCHOR_END: hits

    /// Every place, on a grid of half pixels, where the method is wrong about a ball, with the
    /// answer that it gives there.
    pub(crate) fn mistakes(&self, method: Method, radius: f32) -> Vec<(Vec2, bool)> {
        let area = self.one_box.grown(radius);
        let [columns, rows] = (area.size() / SAMPLE).to_array().map(|count| count as u16);
        let cells = (0..rows).flat_map(|y| (0..columns).map(move |x| vec2(x.into(), y.into())));
        let balls = cells.map(|cell| Circle::new(area.min + (cell + 0.5) * SAMPLE, radius));
        balls
            .filter(|ball| self.is_hit(method, ball) != self.mask.intersects(ball))
            .map(|ball| (ball.center, self.is_hit(method, &ball)))
            .collect()
    }

    pub(crate) fn draw(canvas: &mut Canvas) {
        for (y, row) in ART.lines().enumerate() {
            for (x, letter) in row.chars().enumerate().filter(|&(_, letter)| letter != '.') {
                let color = match letter {
                    '+' => 0xf2e8c4,
                    'o' => 0x6cc486,
                    _ => 0x35935e,
                };
                canvas.tile(&Aabb::from_corner([x as f32, y as f32], Vec2::ONE), Color::hex(color));
            }
        }
    }
}

/// The spacing of the places that [`Cactus::mistakes`] tries.
pub(crate) const SAMPLE: f32 = 0.5;
