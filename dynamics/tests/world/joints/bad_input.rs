//! A bad joint is refused at the call, by name, and changes nothing.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::*;

#[test]
fn a_bad_joint_or_setting_is_refused_by_name_and_changes_nothing() {
    let mut world = World::new([0.0, -GRAVITY]);
    let [a, b, gone] =
        [0.0, 3.0, 6.0].map(|x| world.add(Body::dynamic(Circle::new([x, 0.0], 1.0))));
    world.remove(gone);
    let (here, there) = (Vec2::ZERO, Vec2::X);
    let rod = world.add_joint(Rod::new(a, b, here, there));
    let before = *world.joint(rod).unwrap();

    type Call<'a> = &'a dyn Fn(&mut World) -> JointId;
    let edit = |world: &mut World, change: fn(&mut Joint)| (world.edit_joint(rod, change), rod).1;
    let calls: [(&str, Call); 10] = [
        ("to itself", &|world| world.add_joint(Hinge::new(a, a, here))),
        ("has been removed", &|world| world.add_joint(Weld::new(a, gone, here))),
        ("reversed", &|world| world.add_joint(Hinge::new(a, b, here).with_limits(1.0, -1.0))),
        ("slider's axis", &|world| world.add_joint(Slider::new(a, b, here, Vec2::ZERO))),
        ("point must be finite", &|world| world.add_joint(Grab::new(a, Vec2::NAN))),
        ("motor's speed", &|world| {
            world.add_joint(Wheel::new(a, b, here, there).with_motor(f32::NAN, 1.0))
        }),
        ("frequency", &|world| world.add_joint(Spring::new(a, b, here, there, -1.0, 0.0))),
        ("length of a rod", &|world| world.add_joint(Rod::new(a, b, here, here))),
        ("a Rod has no motor", &|world| {
            edit(world, |rod| (rod.set_length(2.0), rod.set_motor(1.0, 1.0)).1)
        }),
        ("breaking force", &|world| edit(world, |rod| rod.set_breaking_force(f32::INFINITY))),
    ];
    for (cause, call) in calls {
        let panic = catch_unwind(AssertUnwindSafe(|| call(&mut world))).unwrap_err();
        let text = panic.downcast_ref::<String>().unwrap();
        assert!(text.contains(cause), "\"{text}\" does not say \"{cause}\"");
        assert_eq!((world.joints().len(), *world.joint(rod).unwrap()), (1, before));
        world.validate();
    }
}
