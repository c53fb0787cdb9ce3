use super::*;

fn playing(count: usize) -> Player<Crowds> {
    Player::with_setup(&Setup { bodies: Some(count), ..Setup::default() })
}

#[test]
fn all_six_find_the_same_pairs_and_so_give_the_same_motion() {
    for (scene, _) in Scene::ALL {
        let outcomes = broad_phase::all().map(|phase| {
            let mut player = playing(400);
            player.choose(phase.name()).choose(scene).wait(40);
            (player.demo().pairs.clone(), player.demo().trace())
        });
        assert!(outcomes[0].0.len() > 10, "{scene}");
        assert!(outcomes.iter().all(|outcome| *outcome == outcomes[0]), "{scene}");
    }
}

#[test]
fn each_shows_its_own_idea_structure_and_time_even_while_paused() {
    let mut player = playing(400);
    let mut structures = Vec::new();
    player.tap(Key::Char('p'));
    for name in broad_phase::all().map(|phase| phase.name()) {
        let text = player.choose(name).panel_text();
        assert!(text.lines().last().unwrap().starts_with(&format!("{name} ")), "{text}");
        assert!(text.lines().any(|line| line.starts_with(name) && line.ends_with(" ms")), "{text}");
        let structure = player.demo().structure.clone();
        assert_eq!(structure.is_empty(), name == "BruteForce");
        assert!(!structures.contains(&structure), "{name}");
        structures.push(structure);
    }
}

#[test]
fn a_race_times_all_six() {
    let mut player = playing(400);
    assert_eq!(player.wait(1).panel_text().matches(" ms\n").count(), 1);
    assert_eq!(player.choose("Time all six").panel_text().matches(" ms\n").count(), 6);
}

#[test]
fn some_pairs_that_are_found_do_not_touch() {
    let mut player = Player::<Crowds>::new();
    let Crowds { touching, pairs, .. } = player.wait(30).demo();
    assert!(0 < *touching && *touching < pairs.len());
    assert!(player.panel_text().contains("Pairs of 2000 balls: 1999000"));
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<Crowds>();
}
