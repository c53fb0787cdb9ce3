//! Lesson 13: a wall puts a body back inside, and turns it round if it is heading out.

use carom_lessons::prelude::*;

/// The body whose numbers are shown. As a circle, it starts half inside the ceiling.
const FOLLOWED: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum View {
    Circles,
    Squares,
}

#[derive(Clone)]
struct ClosedBox {
    view: View,
    bodies: Vec<Body>,
    walls: Walls,
    has_gravity: bool,
    reflects_blindly: bool,
    wake: Wake,
}

/// Where the centre of a body can be, with all of the body inside the arena.
fn room_for(body: &Body) -> Aabb {
    let half_size = body.bounds().size() / 2.0;
    Aabb::new(ARENA.min + half_size, ARENA.max - half_size)
}

/// The common mistake: turns round whatever is outside, even if it is on its way back in.
fn reflect_blindly(body: &mut Body) {
    let (room, position) = (room_for(body), body.position());
    let outside = position.cmplt(room.min) | position.cmpgt(room.max);
    body.set_velocity(Vec2::select(outside, -body.velocity(), body.velocity()));
}

impl Demo for ClosedBox {
    fn new(_: &Setup) -> Self {
        Self {
            view: View::Circles,
            bodies: six_circles(1.0),
            walls: Walls::new(ARENA),
            has_gravity: true,
            reflects_blindly: false,
            wake: Wake::default(),
        }
    }

    // ANCHOR: step
    fn step(&mut self, dt: f32) {
        for body in &mut self.bodies {
            integrate(body, if self.has_gravity { EARTH } else { Vec2::ZERO }, dt);
            fade_flash(body);
        }
        for_each_pair(&mut self.bodies, |a, b| {
            if let Some(contact) = a.contact(b) {
                bounce(a, b, &contact);
                flash(a, b);
            }
        });
        for body in &mut self.bodies {
            if self.reflects_blindly {
                reflect_blindly(body);
            } else {
                self.walls.confine(body);
            }
        }
        self.wake.push(self.bodies[FOLLOWED].position(), 240);
    }
    // ANCHOR_END: step

    fn draw(&self, canvas: &mut Canvas) {
        let followed = &self.bodies[FOLLOWED];
        draw_grid(canvas);
        draw_walls(canvas, &ARENA);
        canvas.stroke(&room_for(followed), 1.0, Color::AMBER.faded(0.6));
        draw_flashing(canvas, &self.bodies);
        self.wake.draw(canvas, Color::AMBER);
        canvas.dot(followed.position(), Color::AMBER);
    }

    fn panel(&mut self, panel: &mut Panel) {
        let views = [("Circles", View::Circles), ("Squares", View::Squares)];
        let mut changed = panel.views(&mut self.view, &views);
        panel
            .hint("The amber frame is the room that a centre has. Watch the dot turn round on it.");
        changed |= panel.toggle("Gravity", &mut self.has_gravity);
        changed |= panel.toggle("Mistake: reflect blindly", &mut self.reflects_blindly);
        if changed {
            self.bodies =
                if self.view == View::Circles { six_circles(1.0) } else { six_squares(1.0) };
            self.wake = Wake::default();
        }

        let followed = &self.bodies[FOLLOWED];
        let (Aabb { min, max }, center) = (room_for(followed), followed.position());
        for (axis, name, forwards) in [(0, "x", "right"), (1, "y", "down")] {
            let (least, at, most) = (min[axis], center[axis], max[axis]);
            let speed = followed.velocity()[axis];
            panel.heading(format!("The amber dot, along {name}"));
            panel.check(format!("{least:.0} ≤ {at:.1} ≤ {most:.0}"), least <= at && at <= most);
            panel.value(format!("Velocity (+ is {forwards})"), format!("{speed:.1}"));
        }
    }

    fn trace(&self) -> Vec<Motion> {
        motions(&self.bodies)
    }

    fn tour(player: &mut Player<Self>) {
        player.record_every(5).wait(140).choose("Squares").wait(125);
    }
}

fn main() -> ExitCode {
    carom_lessons::run::<ClosedBox>(13)
}

#[cfg(test)]
mod tests;
