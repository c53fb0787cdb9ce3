use super::*;

fn random_scenes() -> impl Iterator<Item = SeparatingAxes> {
    let mut random = Setup::default().random();
    (0..3000).map(move |index| {
        let mut place =
            || vec2(random.random_range(150.0..350.0), random.random_range(100.0..300.0));
        let centers = [place(), place()];
        let angles = [0; 2].map(|_| random.random_range(0.0..360.0));
        let sides_of_b = [3, 5, 6][index % 3];
        SeparatingAxes { centers, angles, sides_of_b, ..SeparatingAxes::new(&Setup::default()) }
    })
}

#[test]
fn the_least_overlap_is_the_contact_that_the_library_finds() {
    let mut collisions = 0;
    for scene in random_scenes() {
        let ([a, b], axes) = (scene.polygons(), scene.axes());
        let least = axes[deciding(&axes)];
        let Some(contact) = a.contact(&b) else {
            assert!(least.overlap() < 0.01);
            continue;
        };
        collisions += 1;
        assert!((contact.depth - least.overlap()).abs() < 0.02);
        assert!(a.contact(&b.translated(least.push())).is_none_or(|left| left.depth < 0.02));
    }
    assert!((500..2500).contains(&collisions), "{collisions}");
}

#[test]
fn the_sides_of_one_polygon_are_not_enough() {
    let only_b_separates = |scene: &SeparatingAxes| {
        let gaps: Vec<bool> = scene.axes().iter().map(|axis| axis.overlap() < 0.0).collect();
        !gaps[..2].contains(&true) && gaps[2..].contains(&true)
    };
    let [a, b] = random_scenes().find(only_b_separates).unwrap().polygons();
    assert!(!a.intersects(&b));
}

#[test]
fn a_shadow_inside_another_must_travel_further_than_its_own_length() {
    let (a, b) = (Aabb::new([0.0, 0.0], [10.0, 10.0]), Aabb::new([1.0, 4.0], [3.0, 6.0]));
    let axes = axes(&a.into(), &b.into());
    assert_eq!(axes[deciding(&axes)].push(), vec2(-3.0, 0.0));
}

#[test]
fn parallel_sides_share_an_axis() {
    let mut player = Player::<SeparatingAxes>::new();
    let counts =
        ["Triangle", "Pentagon", "Hexagon"].map(|it| player.choose(it).demo().axes().len());
    assert_eq!(counts, [5, 7, 5]);
}

#[test]
fn dragging_closes_every_gap_and_the_wheel_turns_what_is_under_it() {
    let mut player = Player::<SeparatingAxes>::new();
    assert!(player.panel_text().contains("Apart"));
    assert!(player.drag([370.0, 150.0], [270.0, 170.0], 5).panel_text().contains("No gap"));
    assert_eq!(player.scroll(-1.0).slide("Turn A, degrees", 90.0).demo().angles, [90.0, 355.0]);
}

#[test]
fn hovering_over_the_list_shows_that_axis() {
    let mut player = Player::<SeparatingAxes>::new();
    for index in 0..5 {
        let lesson = player.move_to(diagram::row(index).center(), 1).demo();
        assert_eq!(lesson.shown(&lesson.axes()), index);
    }
}

#[test]
fn survives_random_input() {
    carom_sandbox::stress::<SeparatingAxes>();
}
