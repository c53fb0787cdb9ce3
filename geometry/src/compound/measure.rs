//! What can be asked of one compound alone.

use glam::{DVec2, Vec2};

use crate::{Compound, Geometry, Shadow};

impl Compound {
    pub(crate) fn shadow_of_parts(&self, axis: Vec2) -> Shadow {
        self.parts().iter().map(|part| part.shadow(axis)).fold(Shadow::NONE, Shadow::union)
    }

    pub(crate) fn area_of_parts(&self) -> f32 {
        self.parts().iter().map(Geometry::area).sum()
    }

    /// Parts are weighted by area, or equally if there is none or too much for `f32`.
    pub(crate) fn centroid_of_parts(&self) -> Vec2 {
        let area = self.area_of_parts();
        let has_area = area > 0.0 && area.is_finite();
        let (mut total, mut moment) = (0.0, DVec2::ZERO);
        for part in self.parts() {
            let weight = if has_area { part.area().into() } else { 1.0 };
            total += weight;
            moment += weight * part.centroid().as_dvec2();
        }
        (moment / total).as_vec2()
    }
}
