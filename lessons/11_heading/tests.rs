use super::*;

/// What the panel says with the dial's arrow dragged to this velocity.
fn reading(velocity: Vec2) -> String {
    let mut player = Player::<Heading>::new();
    player.choose("The dial").drag([495.0, 290.0], DIAL.center + velocity, 3).panel_text()
}

#[test]
fn the_heading_grows_clockwise_on_screen() {
    for (velocity, radians, degrees) in [
        (vec2(100.0, 0.0), "= 0.000 radians", "π = 0.0°"),
        (vec2(120.0, 90.0), "= 0.644 radians", "π = 36.9°"),
        (vec2(0.0, 100.0), "= 1.571 radians", "π = 90.0°"),
        (vec2(-100.0, 0.0), "= 3.142 radians", "π = 180.0°"),
        (vec2(0.0, -100.0), "= -1.571 radians", "π = -90.0°"),
    ] {
        let text = reading(velocity);
        assert!(text.contains(radians) && text.contains(degrees), "{text}");
        assert!(text.contains(&format!("= {}", whole(velocity))), "{text}");
    }
}

#[test]
fn plain_atan_cannot_tell_opposite_directions_apart() {
    assert!(reading(vec2(120.0, 90.0)).contains("atan(y / x) = 36.9°: true"));
    let text = reading(vec2(-120.0, -90.0));
    assert!(text.contains("atan(y / x) = 36.9°: false") && text.contains("-143.1°"), "{text}");
}

#[test]
fn a_ball_at_rest_has_heading_zero() {
    assert!(reading(Vec2::ZERO).contains("= 0.000 radians"));
}

#[test]
fn a_click_chooses_the_nearest_ball() {
    let mut player = Player::<Heading>::new();
    assert!(player.tap(Key::Char('p')).panel_text().contains("π = 45.0°"));
    assert!(player.click([255.0, 305.0]).panel_text().contains("π = -90.0°"));
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<Heading>();
}
