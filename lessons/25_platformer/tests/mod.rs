mod feel;
mod maps;
mod route;

use super::*;

fn playing(map: &str) -> Player<Platformer> {
    Player::from_demo(Platformer::on(Map::parse("test", map).unwrap()))
}

fn mover(player: &Player<Platformer>) -> &Mover {
    &player.demo().hero.mover
}

/// Lets frames pass until something is so.
#[track_caller]
fn until(player: &mut Player<Platformer>, is_done: impl Fn(&Platformer) -> bool) {
    let is_reached = (0..1200).any(|_| is_done(player.wait(1).demo()));
    assert!(
        is_reached,
        "still waiting at {}, on try {}",
        mover(player).position(),
        player.demo().tries
    );
}

#[test]
fn coins_are_collected_once_even_after_going_far_away() {
    let mut player = playing(&format!("P oo\n{}", "#".repeat(90)));
    player.hold(Key::Right).wait(600).release(Key::Right).hold(Key::Left).wait(600);
    assert!(mover(&player).touching().left && player.demo().bursts.is_empty());
    assert_eq!(player.demo().level.coins_taken(), 2);
}

#[test]
fn spikes_pits_and_enemies_send_the_hero_back_to_the_checkpoint() {
    for map in ["P C    ^\n########", "P C\n####  ..", "P C         E\n#############"] {
        let mut player = playing(map);
        until(player.hold(Key::Right), |game| game.tries == 2);
        assert_eq!(mover(&player).position().x, 2.5, "{map}");
    }
}

#[test]
fn an_enemy_at_the_checkpoint_leaves_time_to_get_away() {
    let mut player = playing("PE\n##");
    until(&mut player, |game| game.tries == 2);
    assert_eq!(player.wait(80).demo().state, State::Playing);
    assert_eq!(player.wait(60).demo().tries, 3);
}

#[test]
fn landing_on_an_enemy_defeats_it() {
    let mut player = playing(" P\n\n\n#E#\n###");
    until(&mut player, |game| game.level.enemies.is_empty());
    assert!(player.demo().state == State::Playing && mover(&player).velocity().y < 0.0);
}

#[test]
fn an_enemy_walks_over_hills_and_turns_at_drops() {
    let mut player = playing("P     /\\\n#  E /##\\\n# #########  .");
    let xs: Vec<f32> = (0..900).map(|_| player.wait(1).demo().trace()[1].0.x).collect();
    assert!(xs.iter().all(|x| (2.4..10.6).contains(x)));
    assert!(xs.iter().any(|&x| x > 10.0) && xs[500..].iter().any(|&x| x < 3.0));
}

#[test]
fn down_drops_through_a_shelf_and_a_jump_gets_back() {
    let mut player = playing("P\n-\n\n\n#");
    assert!((mover(player.wait(5).tap(Key::Down).wait(40)).bounds().max.y - 4.0).abs() < 1e-4);
    assert!((mover(player.hold(Key::Up).wait(60)).bounds().max.y - 1.0).abs() < 1e-4);
}

#[test]
fn rewind_is_told_of_the_room_that_distant_blocks_leave_behind() {
    let mut level = playing(&format!("P{}", "\n####".repeat(20))).demo().level.clone();
    let (bodies, memory) = (level.world.len(), level.memory());
    level.step(vec2(0.0, -500.0), TIME_STEP);
    assert!(level.world.len() < bodies && level.memory() == memory);
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<Platformer>();
}
