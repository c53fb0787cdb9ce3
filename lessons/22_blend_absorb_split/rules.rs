//! Three things that two blobs can do when they meet. Each keeps their mass and their momentum.

use std::f32::consts::TAU;

use carom_lessons::prelude::*;

/// In px/s. A slower hit only bounces.
pub(crate) const SHATTER_SPEED: f32 = 110.0;
/// How fast the pieces fly apart, in px/s: above the shatter speed, so that the damage spreads.
const BURST_SPEED: f32 = 130.0;
const PIECES: u8 = 3;
/// A blob of radius 7. Lighter ones do not break, so a chain reaction ends.
const LIGHTEST_TO_SHATTER: f32 = 49.0;

#[derive(Clone, Debug)]
pub(crate) struct Blob {
    pub(crate) body: Body,
    pub(crate) color: Color,
    pub(crate) is_player: bool,
    /// Absorbed or shattered in this step, and to be removed after it.
    pub(crate) is_gone: bool,
}

impl Blob {
    // ANCHOR: blob
    /// Its mass is its radius squared, so keeping the mass also keeps the area.
    pub(crate) fn new(center: Vec2, velocity: Vec2, mass: f32, color: Color) -> Self {
        let body = Body::dynamic(Circle::new(center, mass.sqrt()));
        let body = body.with_mass(mass).with_velocity(velocity).with_restitution(1.0);
        Self { body, color, is_player: false, is_gone: false }
    }
    // ANCHOR_END: blob

    pub(crate) fn radius(&self) -> f32 {
        self.body.mass().sqrt()
    }
}

fn rebound(a: &mut Blob, b: &mut Blob, contact: &Contact) -> f32 {
    separate(&mut a.body, &mut b.body, contact);
    bounce(&mut a.body, &mut b.body, contact)
}

/// The colour of two blobs stirred together.
fn mixture(a: &Blob, b: &Blob) -> Color {
    a.color.mix(b.color, b.body.mass() / (a.body.mass() + b.body.mass()))
}

// ANCHOR: blend
pub(crate) fn blend(a: &mut Blob, b: &mut Blob, contact: &Contact) {
    if rebound(a, b, contact) > 0.0 {
        let mixture = mixture(a, b);
        (a.color, b.color) = (a.color.mix(mixture, 0.5), b.color.mix(mixture, 0.5));
    }
}
// ANCHOR_END: blend

// ANCHOR: absorb
pub(crate) fn absorb(a: &mut Blob, b: &mut Blob) {
    let (big, small) = if a.body.mass() >= b.body.mass() { (a, b) } else { (b, a) };
    let mass = big.body.mass() + small.body.mass();
    let velocity = (big.body.momentum() + small.body.momentum()) / mass;
    let center = big.body.position().lerp(small.body.position(), small.body.mass() / mass);
    *big =
        Blob { is_player: big.is_player, ..Blob::new(center, velocity, mass, mixture(big, small)) };
    small.is_gone = true;
}
// ANCHOR_END: absorb

// ANCHOR: split
pub(crate) fn split(a: &mut Blob, b: &mut Blob, contact: &Contact, pieces: &mut Vec<Blob>) {
    let speed = closing_speed(a.body.velocity(), b.body.velocity(), contact.normal);
    rebound(a, b, contact);
    for blob in [a, b] {
        if speed > SHATTER_SPEED && blob.body.mass() > LIGHTEST_TO_SHATTER {
            blob.is_gone = true;
            // Evenly spaced directions add up to nothing, so the burst adds no momentum.
            pieces.extend((0..PIECES).map(|piece| {
                let turn = Pose::new(Vec2::ZERO, TAU * f32::from(piece) / f32::from(PIECES));
                piece_of(blob, turn.apply(contact.normal.perp()))
            }));
        }
    }
}
// ANCHOR_END: split

fn piece_of(blob: &Blob, outwards: Vec2) -> Blob {
    let center = blob.body.position() + outwards * blob.radius() * 0.67;
    let velocity = blob.body.velocity() + outwards * BURST_SPEED;
    let hotter = blob.color.mix(Color::hex(0xff9d3c), 0.55);
    Blob::new(center, velocity, blob.body.mass() / f32::from(PIECES), hotter)
}

/// Absorbing, played backwards: throws out a drop, and so moves the blob along `forwards`.
pub(crate) fn spit(blob: &mut Blob, forwards: Vec2) -> Blob {
    let (mass, center) = (blob.body.mass() * 0.02, blob.body.position());
    let behind = center - forwards * (blob.radius() + mass.sqrt());
    let drop = Blob::new(behind, blob.body.velocity() - forwards * 450.0, mass, blob.color);
    let left = blob.body.mass() - mass;
    let velocity = (blob.body.momentum() - drop.body.momentum()) / left;
    blob.body = Blob::new(center, velocity, left, blob.color).body;
    drop
}
