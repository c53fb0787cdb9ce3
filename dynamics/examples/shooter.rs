//! A shooter with no window: 2,000 bullets fly at once at 200 enemies, each with three hitboxes.
//!
//! `cargo run -p carom-dynamics --example shooter`

use carom_dynamics::prelude::*;

const BULLETS: Layers = Layers::only(1);
const ENEMIES: Layers = Layers::only(2);
const BACKSTOP: Layers = Layers::only(3);

const COLUMNS: usize = 20;
const ENEMY_COUNT: usize = 200;
const BULLET_COUNT: usize = 2_000;
/// Pixels between neighbouring enemies.
const SPACING: f32 = 50.0;
/// 50 pixels a step, which is over ten times the thickness of a wing.
const BULLET_SPEED: f32 = 3_000.0;
const STEP: f32 = 1.0 / 60.0;

const HEALTH: u32 = 6;
/// What a hit costs in each of an enemy's parts: a wing, the cockpit and the other wing.
const DAMAGE: [u32; 3] = [1, 3, 1];

/// Pixels, y down. The tag is the enemy's place in the list of health.
fn enemy(number: usize) -> Body {
    let wing = |side: f32| Shape::from(Capsule::new([side * 8.0, 0.0], [side * 18.0, -4.0], 2.0));
    let ship = Compound::new([wing(-1.0), Circle::new(Vec2::ZERO, 6.0).into(), wing(1.0)]);
    let place = vec2((number % COLUMNS) as f32, (number / COLUMNS) as f32) * SPACING;
    Body::kinematic(ship.translated(place))
        .with_velocity([0.0, 20.0])
        .with_tag(number as u64)
        .on_layers(ENEMIES)
}

/// One of a dense row of bullets, which pass through each other.
fn bullet(number: usize) -> Body {
    let across = number as f32 / BULLET_COUNT as f32 * COLUMNS as f32 - 0.5;
    Body::dynamic(Circle::new([across * SPACING, 700.0], 1.0))
        .with_velocity([0.0, -BULLET_SPEED])
        .on_layers(BULLETS)
        .meeting(ENEMIES | BACKSTOP)
}

fn main() {
    let mut world = World::new(Vec2::ZERO);
    world.add(Body::fixed(Segment::new([-100.0, -100.0], [1_100.0, -100.0])).on_layers(BACKSTOP));
    for number in 0..ENEMY_COUNT {
        world.add(enemy(number));
    }
    let mut health = [HEALTH; ENEMY_COUNT];
    let (mut hits, mut misses) = ([0; 3], 0);

    let mut volleys = 0;
    while health.iter().any(|&left| left > 0) {
        volleys += 1;
        assert!(volleys <= ENEMY_COUNT / COLUMNS, "a volley destroys a row at least");
        for number in 0..BULLET_COUNT {
            world.add(bullet(number));
        }
        // Half a second is time for every bullet to arrive.
        for _ in 0..30 {
            world.step(STEP);
            for collision in world.events().filter_map(Event::began) {
                let Some(hit) = collision.between(BULLETS, Layers::ALL) else { continue };
                // A bullet can touch two things in one step. Only the first counts.
                if world.remove(hit.a.id).is_none() {
                    continue;
                }
                if hit.b.layers == BACKSTOP {
                    misses += 1;
                    continue;
                }
                // An earlier hit may have removed the enemy, but the event still has its tag.
                let number = hit.b.tag as usize;
                let in_front = health.get(number + COLUMNS);
                assert!(in_front.is_none_or(|&left| left == 0), "no bullet goes through a ship");
                health[number] = health[number].saturating_sub(DAMAGE[hit.b.part]);
                hits[hit.b.part] += 1;
                if health[number] == 0 {
                    world.remove(hit.b.id);
                }
            }
        }
    }

    let [left, cockpit, right] = hits;
    println!("{volleys} volleys: {cockpit} hits on cockpits, {left} + {right} on wings.");
    println!("{misses} bullets missed.");
    assert_eq!(left + cockpit + right + misses, volleys * BULLET_COUNT, "each bullet counts once");
    assert_eq!(world.len(), 1, "only the backstop is left");
}
