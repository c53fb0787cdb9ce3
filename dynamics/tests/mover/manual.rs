//! The example of `docs/mover.md`.

use carom_dynamics::prelude::*;

#[test]
fn the_player_of_the_manual_jumps_a_wall_and_takes_the_coin() {
    let dt = 1.0 / 60.0;
    // ANCHOR: game
    let mut level = World::new(Vec2::ZERO);
    level.add(Body::fixed(Aabb::new([-5.0, -1.0], [50.0, 0.0])));
    level.add(Body::fixed(Aabb::new([4.0, 0.0], [5.0, 1.0])));
    let coin = level.add(Body::fixed(Circle::new([12.0, 0.5], 0.3)).into_sensor());
    let mut player = Mover::new(Aabb::new([0.0, 0.0], [1.0, 2.0]), Vec2::Y);

    for _ in 0..180 {
        level.step(dt);
        let jumps = player.touching().floor && player.touching().right;
        let rise = if jumps { 10.0 } else { player.velocity().y - 30.0 * dt };
        player.set_velocity([6.0, rise]);
        player.move_and_slide(&level, dt);
        for touch in player.passed() {
            level.remove(touch.part.id);
        }
    }
    assert!(level.get(coin).is_none());
    // ANCHOR_END: game
}
