//! The built-in level, played with the keys from start to goal.

use super::*;

/// The player begins in this column of the map, counting from 0.
const START: f32 = 3.0;

struct Route(Player<Platformer>);

impl Route {
    /// Presses whichever key brings the hero to a column, and lets one frame pass.
    fn steer(&mut self, column: f32) -> bool {
        let hero = mover(&self.0);
        let gap = column + 0.5 - START - hero.position().x - 0.07 * hero.velocity().x;
        for (key, is_held) in [(Key::Right, gap > 0.2), (Key::Left, gap < -0.2)] {
            if is_held {
                self.0.hold(key)
            } else {
                self.0.release(key)
            };
        }
        let game = self.0.wait(1).demo();
        assert!(
            !matches!(game.state, State::Lost(_)),
            "lost at {} for {column}",
            game.trace()[0].0
        );
        game.state == State::Won || gap.abs() <= 0.2 && game.hero.mover.touching().floor
    }

    fn run(&mut self, column: f32) -> &mut Self {
        assert!((0..600).any(|_| self.steer(column)), "stuck at {}", mover(&self.0).position());
        self
    }

    fn jump(&mut self, column: f32) -> &mut Self {
        self.0.hold(Key::Up);
        self.run(column).0.release(Key::Up).wait(1);
        self
    }

    /// Waits for something that moves to be near a column and a height above the start.
    fn wait_for(&mut self, column: f32, height: f32) -> &mut Self {
        let place = vec2(column + 0.5 - START, 0.5 - height);
        until(&mut self.0, |game| {
            game.trace()[1..].iter().any(|(it, _)| it.distance(place) < 0.35)
        });
        self
    }

    /// Runs to a column, jumping whenever an enemy is close ahead.
    fn dodge(&mut self, column: f32) -> &mut Self {
        let arrives = (0..600).any(|_| {
            let ahead = Aabb::from_corner(mover(&self.0).position() - Vec2::Y, [2.5, 2.0]);
            let enemies = &self.0.demo().level.enemies;
            let is_close = enemies.iter().any(|enemy| ahead.contains(enemy.mover.position()));
            if is_close {
                self.0.hold(Key::Up)
            } else {
                self.0.release(Key::Up)
            };
            self.steer(column)
        });
        assert!(arrives, "stuck at {}", mover(&self.0).position());
        self
    }

    /// Kicks from wall to wall until the hero is above a height.
    fn climb(&mut self, height: f32) -> &mut Self {
        for [key, other] in
            [[Key::Right, Key::Left], [Key::Left, Key::Right]].into_iter().cycle().take(9)
        {
            self.0.release(other).hold(key).release(Key::Up).wait(1).hold(Key::Up).wait(5);
            until(&mut self.0, |game| game.hero.mover.touching() != Touching::default());
            if 1.0 - mover(&self.0).bounds().max.y > height {
                break;
            }
        }
        self.0.release(Key::Up).wait(1);
        self
    }
}

#[test]
fn the_built_in_level_can_be_played_to_the_goal_at_the_first_try() {
    let mut route = Route(Player::new());
    route.run(16.0).dodge(30.0).jump(33.0).run(34.0).jump(40.0).run(44.0);
    route.wait_for(46.0, -0.75).run(46.0).wait_for(59.0, -0.75).dodge(65.0).jump(67.0);
    route.run(71.0).dodge(88.0).jump(93.0).jump(98.0).jump(103.0).run(110.0);
    route.climb(8.0).jump(108.0).jump(113.0).run(120.0);
    route.0.hold(Key::Down).wait(50).release(Key::Down);
    route.run(121.0).dodge(127.0).jump(128.0).jump(132.0).wait_for(135.0, 0.25).jump(135.0);
    route.wait_for(135.0, 8.25).run(148.0);

    let game = route.0.demo();
    assert_eq!((game.state, game.tries), (State::Won, 1));
    assert!(game.level.coins_taken() >= 10);
}
