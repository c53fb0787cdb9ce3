use super::*;

fn crowd_at(seed: u64, restitution: f32) -> Restitution {
    Restitution::start(View::Crowd, &Setup { seed, ..Setup::default() }, EARTH, restitution)
}

/// The step of a body's first bounce, and the least y that it reaches after it.
fn first_bounce(mut demo: Restitution, body: usize) -> (usize, f32) {
    let mut step_while = |rising: bool| {
        while (demo.bodies[body].velocity().y < 0.0) == rising {
            demo.step(TIME_STEP);
        }
        (demo.steps, demo.bodies[body].position().y - demo.bodies[body].velocity().y * TIME_STEP)
    };
    (step_while(false).0, step_while(true).1)
}

#[test]
fn a_dropped_ball_bounces_at_step_112_to_the_known_height() {
    for (restitution, height) in [(1.0, 338.77), (0.9, 274.14), (0.6, 121.23), (0.3, 29.86)] {
        let bodies = vec![light_ball(vec2(375.0, 50.0), restitution)];
        let (step, apex) = first_bounce(Restitution { bodies, ..crowd_at(0, restitution) }, 0);
        assert_eq!(step, 112);
        assert!((390.0 - apex - height).abs() < 0.02, "{restitution}: {}", 390.0 - apex);
    }
}

#[test]
fn the_lower_restitution_of_a_pair_wins() {
    for (name, restitution) in RESTITUTIONS {
        let mut player = Player::<Restitution>::new();
        player.choose("Sandbag").choose(name);
        let share = |ball| (340.0 - first_bounce(player.demo().clone(), ball).1) / 290.0;
        assert!((share(0) - restitution * restitution).abs() < 0.03, "{name}: {}", share(0));
        assert!(share(1) < 0.02, "{name}: {}", share(1));
    }
}

#[test]
fn the_choices_reach_the_balls_and_the_code_and_survive_a_reset() {
    let mut player = Player::<Restitution>::new();
    player.choose("0.3").click([100.0, 20.0]);
    assert_eq!(player.demo().bodies.len(), 23);
    assert!(player.demo().bodies.iter().all(|ball| ball.restitution() == 0.3));
    for (name, y) in [("None", "0.0"), ("Moon", "32.4"), ("Earth", "196.2"), ("Jupiter", "495.8")] {
        assert!(player.choose(name).panel_text().contains(&format!("vec2(0.0, {y})")));
    }
    let text = player.tap(Key::Char('r')).wait(1).panel_text();
    assert!(text.contains("set_restitution(0.3)") && text.contains("495.8"), "{text}");
    assert_eq!(player.demo().bodies.len(), 22);
    assert!(player.demo().bodies.iter().all(|ball| ball.restitution() == 0.3));
}

#[test]
fn at_restitution_one_energy_passes_from_heavy_to_light_and_some_leaks_away() {
    for seed in 0..4 {
        let mut demo = crowd_at(seed, 1.0);
        let mut energy_after = |steps| {
            (0..steps).for_each(|_| demo.step(TIME_STEP));
            [&demo.energy.total, &demo.energy.light].map(|series| series.last().unwrap())
        };
        let ([total, light], [total_left, light_left]) = (energy_after(1), energy_after(3599));
        assert!((0.70..0.85).contains(&(total_left / total)), "{seed}: {}", total_left / total);
        assert!(light / total < 0.15 && light_left / total_left > 0.5, "{seed}: {light_left}");
    }
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<Restitution>();
}
