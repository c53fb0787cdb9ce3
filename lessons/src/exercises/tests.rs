//! None of these calls the learner's answers, so no answer can break them.

use std::f32::consts::PI;
use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use carom_sandbox::prelude::*;

use super::command::{find, report};
use super::task::{Failure, Verdict};
use super::tasks::*;
use super::{Task, Value};

/// An array of what a generic function gives for each task.
macro_rules! for_each_task {
    ($function:ident) => {
        for_each_task!($function: MOVING_SQUARES BOX_OVERLAP CIRCLE_OVERLAP CIRCLE_AND_BOX
            POINT_PICKING SEPARATING_AXES COLLISION_VECTORS BOUNCE MASS HEADING GRAVITY WALLS
            RESTITUTION SEPARATION TUNNELLING PLATFORMER_MOTION TILE_COLLISIONS SPIN_AND_FRICTION)
    };
    ($function:ident: $($task:ident)+) => { [$($function($task)),+] };
}

#[track_caller]
fn failure<I: Clone + Send, O: Value>(task: &Task<I, O>, answer: fn(I) -> O) -> Failure {
    match task.check(answer) {
        Verdict::Failed(failure) => *failure,
        verdict => panic!("{}: a wrong answer is {verdict:?}", task.lesson),
    }
}

#[track_caller]
fn assert_solves<I: Clone + Send, O: Value>(task: &Task<I, O>, answer: fn(I) -> O) {
    let verdict = task.check(answer);
    assert!(matches!(verdict, Verdict::Solved { cases: 300.. }), "{}: {verdict:?}", task.lesson);
}

#[test]
fn the_library_solves_every_task() {
    fn test<I: Clone + Send, O: Value>(task: Task<I, O>) {
        assert_solves(&task, task.library);
        // A NaN on both sides would agree.
        let mut answers = task.cases().into_iter().map(|(_, input)| (task.library)(input));
        assert!(answers.all(|it| it.numbers().iter().all(|number| number.is_finite())));
    }
    for_each_task!(test);
}

#[test]
#[expect(clippy::todo, reason = "this is what an untouched exercise holds")]
fn an_empty_answer_is_not_started_and_half_an_answer_is_wrong() {
    fn test<I: Clone + Send, O: Value>(task: Task<I, O>) {
        assert!(matches!(task.check(|_| todo!()), Verdict::NotStarted), "{}", task.lesson);
    }
    for_each_task!(test);
    let half = failure(&BOX_OVERLAP, |(a, b)| a.intersects(&b) || todo!("the misses"));
    assert_eq!(half.about, "b is to the right");
    assert!(half.actual.value.contains("todo!()"));
}

#[test]
fn a_constant_answer_is_wrong_and_is_not_taken_for_a_common_mistake() {
    fn test<I: Clone + Send, O: Value + Default>(task: Task<I, O>) {
        assert_eq!(failure(&task, |_| O::default()).mistake, None, "{}", task.lesson);
    }
    for_each_task!(test);
}

#[test]
fn every_common_mistake_is_rejected_named_and_drawn() {
    fn test<I: Clone + Send, O: Value>(task: Task<I, O>) {
        for &(advice, mistake) in task.mistakes {
            let failure = failure(&task, mistake);
            assert_eq!(failure.mistake, Some(advice), "{}", task.lesson);
            assert!(!failure.about.is_empty(), "no edge case shows: {advice}");
            assert!(failure.picture().count(Color::STAGE) > 100_000);
        }
    }
    for_each_task!(test);
}

#[test]
fn a_report_gives_the_input_both_values_and_the_mistake() {
    let report = report(&failure(&RESTITUTION, RESTITUTION.mistakes[0].1));
    for part in ["head on", "velocity_b = -1.0", "(-0.9, 0.9)", "(1.0, -1.0)", "the wrong sign"] {
        assert!(report.contains(part), "{part} is not in:\n{report}");
    }
}

#[test]
fn seeded_cases_catch_what_the_edge_cases_miss_with_small_numbers() {
    let only_downwards = |(position, velocity, dt): (Vec2, Vec2, f32)| {
        (MOVING_SQUARES.library)((position, velocity.with_y(velocity.y.abs()), dt))
    };
    let Failure { about, arguments, .. } = failure(&MOVING_SQUARES, only_downwards);
    assert_eq!(about, "");
    assert!(arguments[1].ends_with("-1.0)") || arguments[1].ends_with("-2.0)"), "{arguments:?}");
}

#[test]
fn any_right_answer_passes() {
    assert_solves(&SEPARATING_AXES, |(a, b)| b.separating_axis(&a).map(|axis| axis * -3.0));
    assert_solves(&HEADING, |(velocity,)| match (HEADING.library)((velocity,)) {
        angle if angle.abs() == PI => -angle,
        angle => angle,
    });
    // With x and y swapped, the library settles every tie the other way.
    fn swap(point: Vec2) -> Vec2 {
        vec2(point.y, point.x)
    }
    assert_solves(&CIRCLE_AND_BOX, |(center, aabb)| {
        swap((CIRCLE_AND_BOX.library)((swap(center), Aabb::new(swap(aabb.min), swap(aabb.max)))))
    });
    assert_solves(&SEPARATION, |(a, mass_a, b, mass_b)| {
        let [a, b] = [a, b].map(|circle| Circle::new(swap(circle.center), circle.radius));
        let (a, b) = (SEPARATION.library)((a, mass_a, b, mass_b));
        (swap(a), swap(b))
    });
}

#[test]
fn an_axis_that_shows_no_gap_is_wrong() {
    failure(&SEPARATING_AXES, |(a, b)| a.separating_axis(&b).map(|_| Vec2::X));
    failure(&SEPARATING_AXES, |(a, b)| a.separating_axis(&b).map(|_| Vec2::ZERO));
    failure(&SEPARATING_AXES, |(a, b)| a.separating_axis(&b).map(|_| Vec2::NAN));
}

#[test]
fn a_panic_is_reported_with_its_place_and_message() {
    let value = failure(&HEADING, |_| panic!("no compass")).actual.value;
    assert!(value.contains("tests.rs:") && value.ends_with("no compass"), "{value}");
}

#[test]
fn an_answer_that_never_returns_is_given_up_on() {
    let failure = failure(&HEADING, |(velocity,)| {
        if velocity == Vec2::ZERO {
            thread::sleep(Duration::MAX);
        }
        (HEADING.library)((velocity,))
    });
    assert_eq!(failure.about, "at rest");
    assert!(failure.actual.value.contains("did not return"));
}

#[test]
fn the_picture_shows_both_answers_unless_one_cannot_be_drawn() {
    let count = |answer, color| failure(&MOVING_SQUARES, answer).picture().count(color);
    let near: fn(_) -> _ = |_| Vec2::ZERO;
    assert!(count(near, Color::GREEN) > 100 && count(near, Color::SALMON) > 100);
    for wild in [|_| Vec2::NAN, |_| Vec2::INFINITY, |_| Vec2::MAX] {
        let failure = failure(&MOVING_SQUARES, wild);
        assert_eq!(failure.actual.marks.len(), failure.expected.marks.len() - 1);
        assert!(failure.picture().count(Color::GREEN) > 100);
    }
}

#[test]
fn an_exercise_is_found_by_number_name_or_path() {
    let exercises = [BOUNCE.answered_by(BOUNCE.library), MASS.answered_by(MASS.library)];
    for name in ["9", "09", "09_bounce", "lessons/exercises/09_bounce.rs"] {
        assert_eq!(find(&exercises, name).unwrap().lesson, "09_bounce");
    }
    for name in ["7", "", "nine"] {
        assert!(find(&exercises, name).unwrap_err().ends_with("have one: 9, 10"));
    }
}

#[test]
fn every_exercise_is_linked_from_its_chapter_and_from_the_list() {
    fn lesson<I, O>(task: Task<I, O>) -> &'static str {
        task.lesson
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    let links = |page: &str, link: String| {
        fs::read_to_string(folder.join(page).join("README.md")).is_ok_and(|it| it.contains(&link))
    };
    let mut unlinked = for_each_task!(lesson).to_vec();
    unlinked.retain(|lesson| {
        !links(lesson, format!("](../exercises/{lesson}.rs)"))
            || !links("exercises", format!("]({lesson}.rs)"))
    });
    assert!(unlinked.is_empty(), "{unlinked:?}");
}
