use carom_geometry::glam::Vec3;

/// An sRGB colour with an opacity. The constants are the sandbox's palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    rgb: u32,
    alpha: u8,
}

impl Color {
    /// A body.
    pub const TEAL: Self = Self::hex(0x0099b0);
    /// A body that collides.
    pub const SALMON: Self = Self::hex(0xff8080);
    /// Whatever is being measured: live numbers, normals, closest points.
    pub const AMBER: Self = Self::hex(0xffc857);
    /// A lighter teal, for lines and text about a body.
    pub const SKY: Self = Self::hex(0x62d5e8);
    /// A second series or vector.
    pub const VIOLET: Self = Self::hex(0xb39dff);
    /// Something safe, free or won.
    pub const GREEN: Self = Self::hex(0x7ddc9a);
    /// Text and bright outlines.
    pub const INK: Self = Self::hex(0xeaf0f6);
    /// Captions and guides.
    pub const MUTED: Self = Self::hex(0x97a7ba);
    /// Walls and other scenery.
    pub const SLATE: Self = Self::hex(0x46586e);
    /// Grid lines and idle controls.
    pub const FAINT: Self = Self::hex(0x263343);
    /// The background of the stage and the panel.
    pub const STAGE: Self = Self::hex(0x18212d);
    /// The background of the window.
    pub const BACKDROP: Self = Self::hex(0x0e141c);

    /// The opaque colour `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self { rgb: rgb & 0xff_ffff, alpha: u8::MAX }
    }

    /// The opaque colour with these red, green and blue parts, each in 0..=1.
    fn rgb(parts: [f32; 3]) -> Self {
        let [red, green, blue] = parts.map(to_byte);
        Self::hex(u32::from_be_bytes([0, red, green, blue]))
    }

    /// The opaque colour of a hue in degrees, with saturation and lightness in 0..=1.
    pub fn hsl(hue: f32, saturation: f32, lightness: f32) -> Self {
        let reach = saturation * lightness.min(1.0 - lightness);
        Self::rgb([0.0, 8.0, 4.0].map(|phase| {
            let hour = (phase + hue / 30.0).rem_euclid(12.0);
            lightness - reach * (hour - 3.0).min(9.0 - hour).clamp(-1.0, 1.0)
        }))
    }

    /// The red, green and blue parts, each in 0..=1.
    pub fn parts(self) -> [f32; 3] {
        channels(self.rgb).map(|part| f32::from(part) / 255.0)
    }

    /// This colour with its opacity multiplied by `opacity`, in 0..=1.
    pub fn faded(self, opacity: f32) -> Self {
        Self { alpha: to_byte(self.opacity() * opacity), ..self }
    }

    /// The colour `amount` of the way to `other`, at this one's opacity.
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let parts = Vec3::from(self.parts()).lerp(other.parts().into(), amount);
        Self { alpha: self.alpha, ..Self::rgb(parts.into()) }
    }

    pub(super) fn opacity(self) -> f32 {
        f32::from(self.alpha) / 255.0
    }

    pub(super) fn pixel(self) -> u32 {
        self.rgb
    }
}

fn to_byte(part: f32) -> u8 {
    (part * 255.0 + 0.5) as u8
}

/// The red, green and blue bytes of a `0xRRGGBB` pixel.
pub(crate) fn channels(pixel: u32) -> [u8; 3] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue]
}
