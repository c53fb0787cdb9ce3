use carom_dynamics::prelude::*;

use crate::scene::*;

#[test]
fn sensors_on_the_way_are_reported_in_order_at_any_speed() {
    in_every_frame(|scene| {
        let [behind_wall, second, first] = [80.0, 40.0, 10.0].map(|x| {
            let coin = Circle::new(scene.point([x, 0.5]), 0.1 * scene.unit());
            scene.world.add(Body::fixed(coin).into_sensor())
        });
        let wall = scene.block([60.0, -1.0], [61.0, 2.0]);
        scene.spawn([0.0, 0.0]);
        scene.go([100.0, 0.0]);
        assert_eq!(ids(scene.mover.passed()), [first, second], "and not {behind_wall:?}");
        assert_eq!(ids(scene.mover.touched()), [wall]);
    });
}

#[test]
fn a_sensor_is_reported_while_the_mover_is_inside_and_not_when_it_brushes_past() {
    in_every_frame(|scene| {
        let water =
            scene.world.add(Body::fixed(scene.aabb([-3.0, -3.0], [3.0, 0.0])).into_sensor());
        scene.spawn([-5.0, 0.0]);
        scene.go([10.0, 0.0]);
        assert_eq!(scene.mover.passed(), []);
        scene.spawn([0.0, -2.0]);
        scene.go([0.0, 0.0]);
        assert_eq!(ids(scene.mover.passed()), [water]);
    });
}

#[test]
fn layers_say_what_is_solid_what_is_reported_and_what_is_neither() {
    let layers @ [_, enemies, walls] = [1, 2, 3].map(Layers::only);
    in_every_frame(|scene| {
        let stand_in =
            scene.world.add(Body::kinematic(scene.aabb([-0.5, 0.0], [0.5, 1.0])).on_layers(walls));
        let [_, enemy, wall] = [0, 1, 2].map(|index| {
            let x = 2.0 + 2.0 * index as f32;
            scene
                .world
                .add(Body::fixed(scene.aabb([x, 0.0], [x + 1.0, 1.0])).on_layers(layers[index]))
        });
        scene.spawn([0.0, 0.0]);
        scene.configure(|mover| mover.stopped_by(walls).reporting(enemies).ignoring(stand_in));
        scene.go([20.0, 0.0]);
        scene.assert_feet([5.5, 0.0]);
        assert_eq!(
            (ids(scene.mover.passed()), ids(scene.mover.touched())),
            (vec![enemy], vec![wall])
        );
    });
}

#[test]
fn both_tiles_under_a_standing_mover_are_touched() {
    in_every_frame(|scene| {
        scene.tiles(-3..3, -1..0);
        scene.spawn([0.0, 0.0]);
        scene.walk(0.0);
        assert_eq!(scene.mover.touched().len(), 2);
    });
}

#[test]
fn bad_numbers_are_refused_by_name() {
    let message = |call: fn(Mover)| {
        let mover = Mover::new(Circle::new([0.0, 0.0], 1.0), Vec2::Y);
        let call = std::panic::AssertUnwindSafe(|| call(mover));
        *std::panic::catch_unwind(call).unwrap_err().downcast::<String>().unwrap()
    };
    assert!(message(|mut it| it.set_velocity([f32::NAN, 0.0])).contains("velocity"));
    assert!(message(|mut it| it.set_position([0.0, f32::INFINITY])).contains("position"));
    assert!(message(|mut it| it.move_and_slide(&World::new(Vec2::ZERO), -1.0)).contains("-1"));
    assert!(message(|it| drop(it.with_slope_limit(45.0))).contains("radians, but is 45"));
    assert!(message(|it| drop(it.with_step_height(-2.0))).contains("step height"));
    assert!(message(|it| drop(Mover::new(it.shape(), Vec2::ZERO))).contains("up must be"));
}
