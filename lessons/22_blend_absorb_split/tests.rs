use super::*;

/// A blob of mass 300 that runs into one of mass 100, at rest.
fn head_on(speed: f32) -> (Blob, Blob, Contact) {
    let a = Blob::new(vec2(0.0, 0.0), vec2(speed, 0.0), 300.0, Color::hex(0xff0000));
    let b = Blob::new(vec2(27.0, 0.0), Vec2::ZERO, 100.0, Color::hex(0x0000ff));
    let contact = a.body.contact(&b.body).unwrap();
    (a, b, contact)
}

#[test]
fn the_lighter_blob_changes_colour_more() {
    let (mut a, mut b, contact) = head_on(40.0);
    blend(&mut a, &mut b, &contact);
    let [red_a, red_b] = [a, b].map(|blob| blob.color.parts()[0]);
    assert!((red_a - 0.875).abs() < 0.01 && (red_b - 0.375).abs() < 0.01);
}

#[test]
fn the_bigger_absorbs_the_smaller_whichever_comes_first() {
    let (mut a, mut b, _) = head_on(40.0);
    absorb(&mut b, &mut a);
    assert!(b.is_gone && !a.is_gone);
    assert_eq!((a.radius(), a.body.velocity()), (20.0, vec2(30.0, 0.0)));
}

#[test]
fn only_a_hard_hit_shatters() {
    for (speed, count) in [(SHATTER_SPEED - 1.0, 0), (SHATTER_SPEED + 1.0, 6)] {
        let ((mut a, mut b, contact), mut pieces) = (head_on(speed), Vec::new());
        split(&mut a, &mut b, &contact, &mut pieces);
        assert_eq!(pieces.len(), count);
    }
}

#[test]
fn every_rule_keeps_mass_and_momentum() {
    for view in ["Blend", "Absorb", "Split"] {
        let mut player = Player::<Blobs>::new();
        player.choose(view).drag([60.0, 200.0], [200.0, 200.0], 5);
        let before = player.demo().clone();
        let after = player.hold(Key::Mouse).wait(600).demo();
        assert!((after.mass() / before.mass() - 1.0).abs() < 1e-5, "{view}");
        let drift = (after.momentum() - before.momentum()).length() / before.mass();
        assert!(drift < 1e-3, "{view}: the centre of mass gained {drift} px/s");
    }
}

#[test]
fn one_throw_sets_off_a_chain_reaction_and_none_sets_off_nothing() {
    let mut player = Player::<Blobs>::new();
    assert_eq!(player.choose("Split").wait(300).demo().blobs.len(), 50);
    assert!(player.drag([60.0, 200.0], [200.0, 200.0], 5).wait(600).demo().blobs.len() > 300);
}

#[test]
fn the_player_swims_to_a_smaller_blob_and_is_absorbed_by_a_bigger_one() {
    for (mass, verdict) in [(60.0, "You win"), (400.0, "Absorbed")] {
        let mut lesson = Blobs { rule: Rule::Absorb, ..Blobs::new(&Setup::default()) };
        lesson.scatter();
        lesson.blobs.truncate(1);
        lesson.blobs.push(Blob::new(vec2(440.0, 200.0), Vec2::ZERO, mass, Color::AMBER));
        let mut player = Player::from_demo(lesson);
        player.move_to([700.0, 200.0], 1).hold(Key::Mouse).wait(50).release(Key::Mouse).wait(30);
        assert!(player.panel_text().contains(verdict), "{}", player.panel_text());
        assert!(player.demo().blobs.iter().any(|blob| blob.body.mass() > mass + 120.0));
    }
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<Blobs>();
}
