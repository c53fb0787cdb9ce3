//! What a world reports, held against what its bodies show.

use super::*;

/// No body is thicker than 1, so this is above every tolerance of a touch.
const NEAR: f32 = 0.05;

/// `by_events` has the pairs that have begun to touch, and not ended.
pub(super) fn check_touches(before: &World, world: &World, by_events: &BTreeSet<[BodyId; 2]>) {
    let pair = |it: Collision| [it.a.id.min(it.b.id), it.a.id.max(it.b.id)];
    let touching = BTreeSet::from_iter(world.collisions().map(pair));
    assert_eq!(&touching, by_events);
    for [a, b] in touching.iter().map(|ids| ids.map(|id| &world[id])) {
        // The solver begins to brake a body in the sub-step before it arrives.
        let (gap, reach) = (a.shape().distance(&b.shape()), (speed(a) + speed(b)) / 240.0);
        assert!(gap <= NEAR + reach, "{a:?} and {b:?} touch at a gap of {gap}");
    }

    // A body that is pushed into another in the course of a step may touch it only in the next.
    let changed =
        Vec::from_iter(world.events().map(|(Event::Began(it) | Event::Ended(it))| pair(it)));
    let mut bodies = Vec::from_iter(world.iter().map(|(id, body)| (id, body, body.bounds())));
    for_each_pair(&mut bodies, |&mut (a, first, first_box), &mut (b, second, second_box)| {
        let ids = [a.min(b), a.max(b)];
        let must_touch = first_box.intersects(&second_box)
            && first.meets(second)
            && (first.is_dynamic() || second.is_dynamic())
            && first.one_way().or(second.one_way()).is_none()
            && (speed(first) + speed(second)) * DT < 1.0
            && is_deep(world, ids)
            && is_deep(before, ids);
        let has_touched = touching.contains(&ids) || changed.contains(&ids);
        let is_jointed =
            || before.joints_of(a).any(|joint| before.joint(joint).unwrap().bodies().contains(&b));
        assert!(
            has_touched || !must_touch || is_jointed(),
            "{first:?} and {second:?} overlap unnoticed"
        );
    });
}

fn is_deep(world: &World, [a, b]: [BodyId; 2]) -> bool {
    world[a].contact(&world[b]).is_some_and(|contact| contact.depth > NEAR)
}

/// The most that any point of a body has.
fn speed(body: &Body) -> f32 {
    body.velocity().length() + body.spin().abs() * body.bounds().size().length()
}

pub(super) fn check_queries(world: &World, random: &mut Xoshiro256PlusPlus) {
    let (origin, motion) = (random_vector(random, ROOM), random_vector(random, ROOM));
    let probe = random_shape(random, origin, 0.5);
    let solid = world.iter().filter(|(_, body)| !body.is_sensor());
    let shapes = Vec::from_iter(solid.map(|(id, body)| (id, body.shape())));

    let ids = |parts: Vec<BodyPart>| BTreeSet::from_iter(parts.iter().map(|part| part.id));
    let ids_where = |test: &dyn Fn(&Shape) -> bool| {
        BTreeSet::from_iter(shapes.iter().filter(|it| test(&it.1)).map(|it| it.0))
    };
    assert_eq!(ids(world.at_point(origin, Filter::ALL)), ids_where(&|it| it.contains(origin)));
    assert_eq!(
        ids(world.overlapping(probe.clone(), Filter::ALL)),
        ids_where(&|it| it.intersects(&probe))
    );

    let time = |found: Option<(BodyPart, Hit)>| found.map_or(2.0, |(_, hit)| hit.t);
    let first = |cast: &dyn Fn(&Shape) -> Option<Hit>| {
        let parts = shapes.iter().flat_map(|it| it.1.parts());
        parts.filter_map(cast).map(|hit| hit.t).fold(2.0, f32::min)
    };
    let (ray, sweep) = (
        world.raycast(origin, motion, Filter::ALL),
        world.sweep(probe.clone(), motion, Filter::ALL),
    );
    assert_within(time(ray), first(&|it| it.raycast(origin, motion)), 1e-4);
    assert_within(time(sweep), first(&|it| probe.sweep(motion, it)), 1e-4);
}

/// The impulses that a body's collisions report are what changed its momentum, along with gravity.
pub(super) fn check_momentum(before: &World, after: &World, dt: f32) {
    let is_simple =
        |id: BodyId| after.get(id).is_some_and(|it| it.local_shape().parts().len() == 1);
    for (id, body) in after.iter().filter(|(id, body)| body.is_dynamic() && is_simple(*id)) {
        // A touch that has ended reports no impulse, and that of one part of a compound ends unheard.
        let collisions = Vec::from_iter(after.collisions_of(id));
        let others = || before.collisions_of(id).chain(collisions.clone()).map(|it| it.b.id);
        let has_ended = |event| matches!(event, Event::Ended(it) if it.of(id).is_some());
        // A body that a hit wakes feels no gravity until the next step.
        let has_woken = before.is_sleeping(id) && !after.is_sleeping(id);
        if has_woken
            || before.joints_of(id).len() > 0
            || after.events().any(has_ended)
            || !others().all(is_simple)
        {
            continue;
        }
        let weight = after.gravity() * body.mass() * dt;
        let gained = body.momentum() - before[id].momentum() - weight;
        let mut reported = Vec2::ZERO;
        // Friction is not reported, and velocities lag by half a sub-step, whose length may change.
        let mut unreported = 0.2 * weight.length() + 1e-5 * body.momentum().length();
        for Collision { b, normal, impulse, .. } in &collisions {
            reported -= normal * impulse;
            unreported += impulse * (pair_friction(body.friction(), after[b.id].friction()) + 1e-3);
        }
        assert!(gained.distance(reported) <= unreported, "{gained} from {collisions:?}");
    }
}
