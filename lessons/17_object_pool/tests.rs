use super::*;

#[test]
fn a_removed_item_frees_its_slot_and_moves_no_other() {
    let mut pool = Pool::new("abcd".chars());
    pool.remove_where(|&letter| letter == 'b' || letter == 'c');
    pool.remove_where(|_| false);
    "efg".chars().for_each(|letter| pool.insert(letter));
    assert_eq!(pool.slots, "afedg".chars().map(Some).collect::<Vec<_>>());
}

#[test]
fn the_pool_stops_growing_and_every_bullet_is_accounted_for() {
    let mut player = Player::<Fountain>::new();
    let fountain = player.wait(3600).demo();
    assert_eq!(fountain.fired, 3600);
    assert!(fountain.left > 100 && fountain.died > 100);
    assert_eq!(fountain.bullets().count(), fountain.fired - fountain.left - fountain.died);
    assert!(fountain.pool.slots.len() <= garden::fixtures().count() + 241);
}

#[test]
fn without_reuse_the_slots_run_out() {
    let mut player = Player::<Fountain>::new();
    assert!(player.choose("Reuse slots").wait(1500).panel_text().contains("Out of slots"));
    assert_eq!(player.demo().bullets().count(), 0);
    let fountain = player.choose("Reuse slots").wait(60).demo();
    assert!(fountain.bullets().count() > 50 && fountain.pool.slots.len() == MOST_SLOTS);
}

#[test]
fn rewind_is_told_of_the_memory_in_empty_slots() {
    let mut player = Player::<Fountain>::new();
    let fountain = player.choose("Reuse slots").wait(1500).demo();
    assert!(fountain.memory() >= MOST_SLOTS * size_of::<Thing>());
}

#[test]
fn scenery_and_fixed_pairs_cost_no_tests_unless_the_skip_is_off() {
    let mut player = Player::<Fountain>::new();
    assert_eq!(player.slide("Bullets a second", 0.0).wait(250).demo().tested, 0);
    assert!(player.choose("Skip needless pairs").wait(1).demo().tested > 17);
}

#[test]
fn a_bullet_falls_through_scenery_and_bounces_off_a_brick() {
    for skips_needless in [true, false] {
        let mut fountain = Fountain::new(&Setup::default());
        (fountain.bullets_a_second, fountain.skips_needless) = (0.0, skips_needless);
        for place in [vec2(615.0, 300.0), vec2(310.0, 300.0)] {
            let role = Role::Bullet { seconds_left: LIFETIME };
            fountain.pool.insert(Thing { body: light_ball(place, 0.6), role });
        }
        let mut player = Player::from_demo(fountain);
        let survivors = motions(player.wait(120).demo().bullets());
        assert_eq!((player.demo().left, survivors.len(), survivors[0].0.x), (1, 1, 310.0));
    }
}

#[test]
fn dragging_aims_the_fountain() {
    let mut player = Player::<Fountain>::new();
    player.drag([600.0, 200.0], [600.0, 200.0], 1).wait(40);
    let moving_right = player.demo().bullets().filter(|body| body.velocity().x > 0.0).count();
    assert!(moving_right >= 36, "{moving_right}");
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<Fountain>();
}
