use std::f32::consts::PI;

use super::*;

const BLACK: Color = Color::hex(0);
const WHITE: Color = Color::hex(0xffffff);

fn drawn(draw: impl FnOnce(&mut Canvas)) -> Picture {
    let mut picture = Picture::new(750, 400);
    let mut canvas = picture.canvas(ARENA);
    canvas.background(BLACK);
    draw(&mut canvas);
    picture
}

/// How much white there is, in pixels, and where its centre is.
fn ink(picture: &Picture) -> (f32, Vec2) {
    let pixels = (0..400).flat_map(|y| (0..750).map(move |x| (x, y)));
    let (mut total, mut moment) = (0.0, Vec2::ZERO.as_dvec2());
    for (x, y) in pixels {
        let weight = f64::from(picture.pixel(x, y).parts()[0]);
        total += weight;
        moment += (vec2(x as f32, y as f32) + 0.5).as_dvec2() * weight;
    }
    (total as f32, (moment / total).as_vec2())
}

#[test]
fn a_filled_shape_covers_its_area_about_its_centroid() {
    let shapes: [Shape; 7] = [
        Circle::new([100.3, 200.7], 40.0).into(),
        Circle::new([100.3, 200.7], 3.0).into(),
        Aabb::new([10.25, 20.5], [70.75, 33.1]).into(),
        Aabb::new([10.0, 20.2], [300.0, 21.45]).into(),
        Capsule::new([100.0, 100.0], [300.0, 170.0], 12.0).into(),
        Polygon::rectangle([300.0, 200.0], [120.0, 30.0], 0.4).into(),
        Polygon::regular([300.0, 200.0], 50.0, 7).into(),
    ];
    for shape in shapes {
        let (area, center) = ink(&drawn(|canvas| canvas.fill(&shape, WHITE)));
        assert!((area / shape.area() - 1.0).abs() < 0.02, "{area} for {shape:?}");
        assert!(center.distance(shape.centroid()) < 0.1, "{center} for {shape:?}");
    }
}

#[test]
fn a_ring_covers_its_length_times_its_width() {
    let (area, _) = ink(&drawn(|it| it.stroke(&Circle::new([200.0, 200.0], 80.0), 3.0, WHITE)));
    assert!((area / (2.0 * PI * 80.0 * 3.0) - 1.0).abs() < 0.01, "{area}");
}

#[test]
fn a_polygon_is_filled_in_either_winding() {
    let [a, b, c] = [vec2(10.0, 10.0), vec2(200.0, 40.0), vec2(90.0, 300.0)];
    let areas = [[a, b, c], [c, b, a]].map(|it| ink(&drawn(|canvas| canvas.polygon(&it, WHITE))).0);
    assert!(areas.iter().all(|area| (area - 26_350.0).abs() < 30.0), "{areas:?}");
}

#[test]
fn tiles_meet_with_no_seam() {
    let tile = |index| Aabb::from_corner([index as f32 * 7.5, 0.0], [7.5, 400.0]);
    let picture = drawn(|canvas| (0..100).for_each(|index| canvas.tile(&tile(index), WHITE)));
    assert_eq!(picture.count(BLACK), 0);
}

#[test]
fn a_viewport_clips_and_scales_its_scene() {
    let area = Aabb::new([375.0, 100.0], [750.0, 300.0]);
    let fill = |shape: Circle| drawn(|it| it.viewport(area, ARENA, |it| it.fill(&shape, WHITE)));
    assert_eq!(fill(Circle::new([0.0, 0.0], 5000.0)).count(WHITE), 375 * 200);
    let (covered, center) = ink(&fill(Circle::new(ARENA.center(), 100.0)));
    assert!((covered - PI * 2500.0).abs() < 20.0 && center.distance(area.center()) < 0.1);
}

#[test]
fn text_is_centred_and_a_label_stays_in_view() {
    let (_, center) = ink(&drawn(|canvas| canvas.text([300.0, 200.0], "HOH", WHITE)));
    assert!(center.distance(vec2(300.0, 200.0)) < 1.0, "{center}");
    let label = |at: [f32; 2]| ink(&drawn(|canvas| canvas.label(at, "x = 100", WHITE))).0;
    assert!((label([-50.0, 900.0]) / label([300.0, 200.0]) - 1.0).abs() < 0.05);
}

#[test]
fn wild_numbers_neither_panic_nor_hang() {
    let numbers = [0.0, -7.0, 50.0, 1e-30, 1e9, -1e30, f32::INFINITY, f32::NAN];
    let mut picture = Picture::new(40, 30);
    for (x, y, size) in
        numbers.iter().flat_map(|&x| numbers.map(|y| numbers.map(|z| (x, y, z)))).flatten()
    {
        let (a, b) = (vec2(x, y), vec2(size, x));
        for view in [ARENA, Aabb { min: a, max: b }] {
            let mut canvas = picture.canvas(view);
            canvas.grid(size);
            canvas.fill(&Circle { center: a, radius: size }, WHITE);
            canvas.outline(&Circle { center: a, radius: size }, WHITE);
            canvas.outline(&Capsule { a, b, radius: size }, WHITE);
            canvas.fill(&Aabb { min: a, max: b }, WHITE);
            canvas.rounded(&Aabb { min: a, max: b }, size, WHITE);
            canvas.line(a, b, size, WHITE);
            canvas.dashed(a, b, WHITE);
            canvas.arrow(a, b, WHITE);
            canvas.arc(a, size, x, y, WHITE);
            canvas.label(a, "√2 ≤ 漢", TextStyle::new(size, WHITE));
            canvas.viewport(Aabb { min: a, max: b }, ARENA, |inner| inner.background(WHITE));
        }
    }
    picture.canvas(ARENA).background(BLACK);
    assert_eq!(picture.count(BLACK), 40 * 30);
}

#[test]
fn hues_are_the_usual_ones() {
    assert_eq!(Color::hsl(0.0, 1.0, 0.5), Color::hex(0xff0000));
    assert_eq!(Color::hsl(240.0, 1.0, 0.5), Color::hex(0x0000ff));
    assert_eq!(Color::hsl(120.0, 0.8, 0.6), Color::hex(0x47eb47));
}

#[test]
fn a_zero_is_drawn_without_a_minus_sign() {
    let both = |text: &str| {
        drawn(|canvas| {
            canvas.text([300.0, 100.0], text, WHITE);
            canvas.label([300.0, 200.0], text, WHITE);
        })
    };
    assert_eq!(both("x = -0.0"), both("x = 0.0"));
    assert_ne!(both("x = -0.1"), both("x = 0.1"));
}

/// Shows one formula.
#[derive(Clone)]
struct Formula(&'static str);

impl Demo for Formula {
    fn new(_: &Setup) -> Self {
        Self("")
    }

    fn draw(&self, _: &mut Canvas) {}

    fn panel(&mut self, panel: &mut Panel) {
        panel.formula(self.0);
    }
}

#[test]
fn the_panel_shows_a_zero_without_a_minus_sign() {
    assert_eq!(Player::from_demo(Formula("-0.0 + -0.5")).panel_text(), "0.0 + -0.5\n");
}

#[test]
fn an_empty_line_does_not_hide_the_rest_of_a_formula() {
    let picture = |text| Player::from_demo(Formula(text)).picture();
    assert_eq!(picture("a = 1\n\nb = 2"), picture("a = 1\n \nb = 2"));
}
