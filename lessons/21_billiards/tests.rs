use super::table::{HALF, RADIUS, pockets};
use super::*;

fn table_of(balls: &[(u64, [f32; 2])]) -> Table {
    let mut table = Table::empty();
    balls.iter().for_each(|&(number, center)| table.place(number, center.into()));
    table
}

fn let_roll(player: &mut Player<Billiards>) -> &Billiards {
    for _ in 0..900 {
        if player.demo().phase != Phase::Rolling {
            return player.demo();
        }
        player.wait(1);
    }
    panic!("the balls never stopped");
}

#[test]
fn the_predicted_path_is_the_shot_at_any_power() {
    for (power, target) in [5.0, 30.0, 55.0, 80.0, 100.0].into_iter().flat_map(|power| {
        [[150.0, 0.0], [150.0, 13.0], [-40.0, 150.0]].map(|target| (power, target))
    }) {
        let mut player = Player::<Billiards>::new();
        player.slide("Power, %", power).move_to(target, 1).wait(20);
        let (_, forecast) = player.demo().forecast.clone().unwrap();
        player.tap(Key::Space);
        while player.demo().phase == Phase::Rolling {
            for path in &forecast.paths {
                let position = player.demo().table.position(path.number);
                assert!(position.is_none_or(|it| path.points.contains(&it)), "at power {power}");
            }
            player.wait(1);
        }
        for path in &forecast.paths {
            let end = path.points.last().copied().filter(|_| !path.is_potted);
            assert_eq!(player.demo().table.position(path.number), end, "at power {power}");
        }
    }
}

#[test]
fn a_half_ball_hit_leaves_at_thirty_degrees_at_any_speed() {
    for speed in [250.0, 700.0, FULL_SPEED] {
        let table = table_of(&[(CUE, [-100.0, 0.0]), (1, [0.0, RADIUS])]);
        let forecast = table.forecast(vec2(speed, 0.0));
        assert!(
            forecast.ghost.unwrap().abs_diff_eq(vec2(-17.32, 0.0), 0.2),
            "{:?}",
            forecast.ghost
        );
        let points = &forecast.paths[1].points;
        let angle = heading(points[3] - points[0]).to_degrees();
        assert!((angle - 30.0).abs() < 0.5, "{angle}° at {speed} px/s");
    }
}

#[test]
fn a_straight_break_is_symmetric_to_the_end() {
    for power in [40.0, 70.0, 100.0] {
        let mut player = Player::<Billiards>::new();
        player.slide("Power, %", power).tap(Key::Space);
        let balls = let_roll(&mut player).trace();
        assert!(balls.iter().any(|(center, _)| center.y.abs() > 60.0), "the rack should open");
        for (center, _) in &balls {
            let mirrored = *center * vec2(1.0, -1.0);
            let miss =
                balls.iter().map(|(other, _)| other.distance(mirrored)).fold(f32::MAX, f32::min);
            assert!(miss < 0.5, "{center} is {miss} from its twin at power {power}");
        }
    }
}

#[test]
fn every_pocket_takes_a_ball_at_any_speed() {
    for (pocket, speed) in pockets().into_iter().flat_map(|it| [(it, 400.0), (it, FULL_SPEED)]) {
        let table = table_of(&[(
            CUE,
            (pocket - pocket.signum() * vec2(pocket.x.abs().min(80.0), 80.0)).into(),
        )]);
        let aim = (pocket - table.position(CUE).unwrap()).normalize();
        assert!(table.forecast(aim * speed).paths[0].is_potted, "{pocket} at {speed}");
    }
}

#[test]
fn no_ball_ever_leaves_the_table_or_ends_inside_another() {
    let (mut table, mut random) = (Table::racked(), Setup::default().random());
    for _ in 0..60 {
        if table.position(CUE).is_none() {
            table = Table::racked();
        }
        table.strike(Vec2::from_angle(random.random_range(0.0..6.3)) * FULL_SPEED);
        while !table.is_still() {
            table.roll(TIME_STEP);
            assert!(table.balls().all(|(_, ball)| ball.position().abs().cmplt(HALF + 15.0).all()));
        }
        let mut centers: Vec<Vec2> = table.balls().map(|(_, ball)| ball.position()).collect();
        for_each_pair(&mut centers, |a, b| assert!(a.distance(*b) > 1.98 * RADIUS));
    }
}

#[test]
fn pulling_back_sets_the_power_and_letting_go_shoots() {
    let mut player = Player::<Billiards>::new();
    player.drag([-150.0, 100.0], [-90.0, 100.0], 5);
    let game = player.demo();
    assert_eq!((game.phase, game.power, game.shots), (Phase::Rolling, 40.0, 1));
    assert!(game.aim.abs_diff_eq(Vec2::Y, 1e-3));
}

#[test]
fn a_scratch_is_a_foul_and_the_white_goes_back_on_a_free_spot() {
    let table = table_of(&[(CUE, [0.0, 50.0]), (BLACK, [100.0, 0.0])]);
    let mut player = Player::from_demo(Billiards::on(table));
    assert_eq!(let_roll(player.click([0.0, 160.0])).fouls, 1);
    assert_eq!(player.click([105.0, 0.0]).click([0.0, 170.0]).demo().table.position(CUE), None);
    assert!(player.click([50.0, 0.0]).demo().table.position(CUE).is_some());
    assert_eq!((player.demo().phase, player.demo().shots), (Phase::Aiming, 1));
}

#[test]
fn the_black_wins_when_it_is_last_and_comes_back_when_it_is_not() {
    for (potted, phase) in [(14, Phase::Won), (13, Phase::Aiming)] {
        let table = table_of(&[(CUE, [0.0, 0.0]), (BLACK, [0.0, 110.0])]);
        let potted = (1..=15).filter(|&number| number != BLACK).take(potted).collect();
        let mut player =
            Player::from_demo(Billiards { potted, power: 35.0, ..Billiards::on(table) });
        let game = let_roll(player.click([0.0, 110.0]));
        assert_eq!(game.phase, phase);
        assert_eq!(game.table.position(BLACK), (phase != Phase::Won).then_some(FOOT_SPOT));
    }
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<Billiards>();
}
