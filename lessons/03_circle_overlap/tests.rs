use super::*;

fn two_circles() -> Player<CircleOverlap> {
    let mut player = Player::new();
    player.tap(Key::Tab);
    player
}

#[test]
fn the_six_collide_exactly_when_a_centre_is_within_two_radii() {
    let mut player = Player::<CircleOverlap>::new();
    let mut first_collision = None;
    while player.wait(1).steps() < 300 {
        let six = player.demo().six;
        for ball in six {
            let near = six.iter().filter(|other| other.position.distance(ball.position) <= 50.0);
            assert_eq!(ball.colliding, near.count() > 1, "at step {}", player.steps());
            first_collision = first_collision.or(ball.colliding.then_some(player.steps()));
        }
    }
    assert_eq!(first_collision, Some(69));
    assert_eq!(player.demo().six, THE_SIX);
}

#[test]
fn the_panel_works_the_example_of_the_chapter() {
    let text = two_circles().panel_text();
    for line in ["√(160² + 120²)", "200.0 ≤ 150: false", "40000 ≤ 22500: false", "They are apart"]
    {
        assert!(text.contains(line), "{text}");
    }
}

#[test]
fn circles_whose_boxes_overlap_can_still_be_apart() {
    let mut player = two_circles();
    let [a, b] = player.drag([420.0, 140.0], [380.0, 140.0], 5).demo().circles;
    assert!(a.bounds().intersects(&b.bounds()));
    assert!(player.panel_text().contains("They are apart"));
}

#[test]
fn the_sum_of_the_radii_is_squared_and_not_each_radius() {
    // 130² lies between 90² + 60² and (90 + 60)².
    let text = two_circles().drag([420.0, 140.0], [390.0, 260.0], 5).panel_text();
    assert!(text.contains("16900 ≤ 22500: true") && text.contains("They collide"), "{text}");
}

#[test]
fn a_larger_radius_closes_the_gap() {
    assert!(two_circles().slide("Radius of B", 111.0).panel_text().contains("They collide"));
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<CircleOverlap>();
}
