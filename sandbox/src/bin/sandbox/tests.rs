use carom_dynamics::prelude::*;
use carom_sandbox::prelude::*;

use crate::Playground;
use crate::scenes::{SCENES, THIN_WALL};
use crate::stage::{MOST_BODIES, surroundings};

const MIDDLE: Vec2 = vec2(375.0, 200.0);

fn play(scene: &str) -> Player<Playground> {
    let mut player = Player::new();
    player.choose(scene);
    player
}

/// The empty scene with one circle at rest on the floor, and the grabbing tool.
fn play_with_a_ball() -> (Player<Playground>, Vec2) {
    let mut player = play("Empty");
    player.choose("Circle").click([200.0, 360.0]).choose("Grab").wait(120);
    let position = loose(&player)[0].position();
    (player, position)
}

fn loose(player: &Player<Playground>) -> Vec<&Body> {
    let bodies = player.demo().stage.world.iter().map(|(_, body)| body);
    bodies.filter(|body| body.is_dynamic()).collect()
}

#[test]
fn it_opens_on_something_that_keeps_moving_without_filling_up() {
    let mut player = Player::<Playground>::new();
    for frames in [1, 3000] {
        let bodies = loose(player.wait(frames));
        assert!(bodies.iter().filter(|body| body.velocity().length() > 20.0).count() >= 8);
        assert!(bodies.len() < 120);
    }
}

#[test]
fn each_tool_drops_its_shape_and_holding_pours() {
    let mut player = play("Empty");
    for (tool, x) in [("Circle", 100.0), ("Box", 200.0), ("Capsule", 300.0), ("Polygon", 400.0)] {
        player.choose(tool).click([x, 100.0]);
    }
    let shapes: Vec<Shape> = loose(&player).iter().map(|body| body.shape()).collect();
    let [Shape::Circle(_), Shape::Polygon(square), Shape::Capsule(_), Shape::Polygon(_)] =
        &shapes[..]
    else {
        panic!("{shapes:?}");
    };
    assert_eq!(square.vertices().len(), 4);
    player.drag([100.0, 50.0], [600.0, 50.0], 120);
    assert!(loose(&player).len() > 15);
}

#[test]
fn clicks_on_one_spot_make_no_endless_heap() {
    let mut player = play("Empty");
    player.choose("Box").tap(Key::Char('p'));
    (0..200).for_each(|_| _ = player.click(MIDDLE));
    assert!((2..20).contains(&loose(&player).len()));
}

#[test]
fn a_drawn_wall_holds_a_body_until_it_is_erased() {
    let mut player = play("Empty");
    player.choose("Wall").drag([300.0, 200.0], [450.0, 200.0], 5);
    player.choose("Box").click([375.0, 150.0]).wait(120);
    assert!(loose(&player)[0].position().y < 200.0);
    // In one frame, from well above the wall to well below it.
    player.choose("Erase").drag([310.0, 100.0], [310.0, 300.0], 1).wait(120);
    assert!(loose(&player)[0].position().y > 350.0);
}

#[test]
fn a_held_body_follows_the_pointer_and_flies_on_when_let_go() {
    let (mut player, ball) = play_with_a_ball();
    player.move_to(ball, 1).hold(Key::Mouse).wait(1).move_to(MIDDLE, 20).wait(30);
    assert!(loose(&player)[0].position().distance(MIDDLE) < 3.0);
    player.move_to([600.0, 200.0], 4).release(Key::Mouse).wait(2);
    assert!(loose(&player)[0].velocity().x > 300.0);
}

#[test]
fn a_held_body_cannot_be_pulled_through_a_wall() {
    let (mut player, ball) = play_with_a_ball();
    player.choose("Wall").drag([400.0, 0.0], [400.0, 400.0], 2).choose("Grab");
    player.move_to(ball, 1).hold(Key::Mouse).wait(1).move_to([700.0, 370.0], 1).wait(120);
    assert!((380.0..390.0).contains(&loose(&player)[0].position().x));
}

#[test]
fn no_joint_outlasts_the_hold() {
    let endings: [fn(&mut Player<Playground>); 6] = [
        |player| _ = player.release(Key::Mouse),
        |player| _ = player.release(Key::Mouse).click([700.0, 50.0]),
        |player| _ = player.tap(Key::Char('r')),
        |player| _ = player.tap(Key::Tab),
        |player| _ = player.choose("Clear bodies"),
        // Back into the middle of the hold, with the button up.
        |player| {
            player.release(Key::Mouse).wait(2).hold(Key::Char(',')).wait(10);
            assert_eq!(player.demo().stage.world.joints().len(), 1);
            player.release(Key::Char(','));
        },
    ];
    for (number, ending) in endings.into_iter().enumerate() {
        let (mut player, ball) = play_with_a_ball();
        player.move_to(ball, 1).hold(Key::Mouse).wait(1).move_to(MIDDLE, 40);
        assert_eq!(player.demo().stage.world.joints().len(), 1);
        ending(&mut player);
        assert_eq!(player.wait(2).demo().stage.world.joints().len(), 0, "ending {number}");
    }
}

#[test]
fn a_click_inspects_a_body_without_waking_it_and_delete_removes_it() {
    let (mut player, ball) = play_with_a_ball();
    let before = player.picture();
    let demo = player.click(ball).demo();
    let lines = crate::drawing::describe(&demo.stage.world, demo.viewer.get().inspected.unwrap());
    assert!(lines.contains(&("state", "asleep".into())), "{lines:?}");
    assert!(lines.contains(&("velocity", "0.0, 0.0".into())), "{lines:?}");
    assert!(player.picture().count(Color::AMBER) > before.count(Color::AMBER));
    assert!(loose(player.tap(Key::Delete)).is_empty());
}

#[test]
fn the_sliders_reach_old_and_new_bodies_and_outlast_a_reset() {
    let mut player = play("Pyramid");
    player.slide("Restitution", 0.5).slide("Friction", 0.25).slide("Gravity, px/s²", 100.0);
    player.tap(Key::Char('r')).choose("Circle").click([100.0, 100.0]);
    assert_eq!(loose(&player).len(), 136 + 2);
    assert!(loose(&player).iter().all(|it| (it.restitution(), it.friction()) == (0.5, 0.25)));
    assert_eq!(player.demo().stage.world.gravity(), vec2(0.0, 100.0));
}

#[test]
fn zooming_keeps_the_point_under_the_pointer_and_stays_within_limits() {
    let mut player = play("Empty");
    let pivot = vec2(150.0, 100.0);
    let view = player.move_to(pivot, 1).scroll(5.0).demo().camera();
    assert!(view.size().x < 400.0);
    assert!(((pivot - view.min) / view.size()).abs_diff_eq(pivot / ARENA.size(), 1e-3));
    assert!(player.scroll(1e6).demo().camera().size().x > 39.0);
    let view = player.scroll(-1e6).hold(Key::Left).wait(100).demo().camera();
    assert!(surroundings(ARENA).grown(0.1).encloses(&view));
    assert_eq!(player.release(Key::Left).choose("Fit view").demo().camera(), ARENA);
}

#[test]
fn dragging_the_background_pans() {
    let view = play("Empty").drag(MIDDLE, MIDDLE + 50.0, 5).demo().camera();
    assert!(view.min.abs_diff_eq(Vec2::splat(-50.0), 0.1), "{view:?}");
}

#[test]
fn rewinding_takes_back_the_world_but_not_the_view() {
    let mut player = play("Cradle");
    let earlier = player.wait(30).demo().trace();
    let steps = player.steps();
    let view = player.move_to(MIDDLE, 20).scroll(3.0).demo().camera();
    player.hold(Key::Char(','));
    while player.steps() > steps {
        player.wait(1);
    }
    assert_eq!((player.demo().trace(), player.demo().camera()), (earlier, view));
}

#[test]
fn each_overlay_changes_the_stage() {
    let mut player = Player::<Playground>::new();
    player.wait(180).tap(Key::Char('p'));
    let stage = |player: &Player<Playground>| {
        let mut picture = Picture::new(750, 400);
        player.demo().draw(&mut picture.canvas(ARENA));
        picture
    };
    let plain = stage(&player);
    for overlay in ["Contacts", "Velocities", "Bounds", "Sleep"] {
        assert_ne!(stage(player.choose(overlay)), plain, "{overlay}");
        assert_eq!(stage(player.choose(overlay)), plain, "{overlay}");
    }
}

#[test]
fn as_many_balls_leave_each_cradle_as_arrive() {
    let mut player = play("Cradle");
    for (arriving, rail) in (1..).zip(loose(player.wait(45)).chunks(7)) {
        for (place, ball) in rail.iter().enumerate() {
            let speed = if place + arriving >= 7 { 260.0 } else { 0.0 };
            assert!((ball.velocity().x - speed).abs() < 1.0, "{place}: {}", ball.velocity());
        }
    }
}

#[test]
fn the_pyramid_stands_and_falls_asleep() {
    let mut player = play("Pyramid");
    let before = player.demo().trace();
    let after = player.wait(300).demo().trace();
    assert!(before.iter().zip(after).all(|(before, after)| before.0.distance(after.0) < 3.0));
    assert_eq!(player.demo().stage.world.awake_count(), 0);
}

#[test]
fn the_galton_board_fills_most_in_the_middle() {
    let mut player = play("Galton");
    let beads = loose(player.wait(2400));
    let count = |from: f32, to: f32| {
        let landed = beads.iter().map(|bead| bead.position()).filter(|it| it.y > 236.0);
        landed.filter(|it| (from..to).contains(&(it.x - MIDDLE.x))).count()
    };
    let [left, middle, right] = [-108.0, -36.0, 36.0].map(|from| count(from, from + 72.0));
    assert!(2 * middle > 3 * left.max(right) && left.min(right) > 20, "{left} {middle} {right}");
}

#[test]
fn no_bullet_passes_the_thin_wall() {
    let mut player = play("Bullets");
    let bodies = loose(player.wait(900));
    let bullets = bodies.iter().filter(|body| matches!(body.shape(), Shape::Circle(_)));
    assert_eq!(bullets.clone().count(), 200);
    assert!(bullets.clone().all(|bullet| bullet.position().x < THIN_WALL));
}

#[test]
fn the_bodies_flag_fills_the_pile_up_to_the_limit() {
    for count in [1, 5000, MOST_BODIES] {
        let setup = Setup { bodies: Some(count), ..Setup::default() };
        let player = Player::<Playground>::with_setup(&setup);
        let view = player.demo().camera();
        assert_eq!(loose(&player).len(), count);
        assert!(loose(&player).iter().all(|body| view.contains(body.position())));
        assert_eq!(player.demo().stage.is_full(), count == MOST_BODIES);
    }
}

#[test]
fn clearing_leaves_the_walls_of_every_scene() {
    for scene in &SCENES {
        let mut player = play(scene.name);
        player.wait(30).tap(Key::Char('p')).choose("Clear bodies");
        assert!(loose(&player).is_empty() && !player.demo().stage.world.is_empty());
    }
}

#[test]
fn rewind_is_told_of_the_room_that_cleared_bodies_leave_behind() {
    let mut player = play("Pile");
    let when_full = player.demo().memory();
    assert!(loose(player.choose("Clear bodies")).is_empty());
    assert_eq!(player.demo().memory(), when_full);
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<Playground>();
}
