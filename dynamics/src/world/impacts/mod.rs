//! Impacts: collisions that are too bouncy or too fast for the solver.
//!
//! The solver spreads a contact over several sub-steps, which holds a pile up but smears a bounce.
//! So after each move these collisions are replayed, in rounds. A round searches pairs for the
//! moment that they meet, and resolves the hits in order of time; each changes its bodies'
//! velocities as of its own moment. The next round follows those bodies to whatever they hit next.

mod axis;
mod follow;
mod jointed;
mod replay;
mod resolve;
mod track;

use carom_geometry::glam::Vec4;

use self::jointed::JointRows;
use self::resolve::Row;
use self::track::{Track, Tracks};
use super::bodies::SolverIndex;
use super::contacts::{Contact, Review, Scene, Watch, Workspace};
use super::islands::Islands;
use super::joint_solver::JointSolver;
use super::pairs::{Neighbours, Pair, Proxies, stride};
use super::state::State;

/// What impacts read and write. They can wake a sleeper, which takes most of it.
pub(super) struct Context<'a> {
    pub(super) state: &'a mut State,
    pub(super) work: &'a mut Workspace,
    pub(super) islands: &'a mut Islands,
    pub(super) joints: &'a mut JointSolver,
    /// Gets the pairs that have hit.
    pub(super) reviews: &'a mut Vec<Review>,
}

impl Context<'_> {
    fn scene(&self) -> Scene<'_> {
        self.work.scene(&self.state.bodies)
    }

    fn neighbours(&mut self) -> Neighbours<'_> {
        self.work.neighbours(self.state)
    }
}

/// A pair to search.
#[derive(Clone, Copy, Debug)]
struct Candidate {
    pair: Pair,
    bodies: [SolverIndex; 2],
    /// Those of the bodies' tracks when it was found.
    versions: [u32; 2],
    /// If the solver stops it when it closes slowly: the extra closing speed that its load absorbs.
    absorbed: Option<f32>,
}

/// Two parts at the moment that they meet.
#[derive(Clone, Copy, Debug)]
struct Hit {
    contact: Contact,
    /// The search gave up, and the contact's time is only as far as it is safe to go.
    is_unsure: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Impacts {
    /// The bodies that the last move has taken off their forecast.
    pub(super) strays: Vec<SolverIndex>,
    /// The bodies that have changed course in this step, or strayed; some more than once.
    followed: Vec<SolverIndex>,
    /// Whether a sleeper has been woken in this step.
    pub(super) has_woken: bool,
    tracks: Tracks,
    /// The pairs that are searched in every tick of this step.
    watched: Vec<Candidate>,
    /// Those of this round.
    candidates: Vec<Candidate>,
    /// The bodies whose horizon is within the step.
    bullets: Vec<SolverIndex>,
    hits: Vec<Hit>,
    /// The bits of each hit's time, and below them its index.
    order: Vec<u64>,
    rows: Vec<Row>,
    joint_rows: JointRows,
    /// With the velocities that they get back.
    halted: Vec<(SolverIndex, Vec4)>,
    found: Vec<Pair>,
}

impl Impacts {
    pub(super) fn begin_step(
        &mut self,
        watched: &[Watch],
        bullets: &[SolverIndex],
        context: &Context,
    ) {
        for body in self.followed.drain(..).chain(self.bullets.drain(..)) {
            self.tracks.all[body] = Track::BLANK;
        }
        self.has_woken = false;
        self.tracks.cover(context.work.motion.len());
        self.watched.clear();
        for &Watch { pair, is_contact, .. } in watched {
            let absorbed = is_contact.then_some(f32::MAX);
            self.watched.push(self.candidate(pair, absorbed, &context.work.proxies));
        }
        self.bullets.extend(bullets);
        for &body in bullets {
            let (track, stride) = (
                &mut self.tracks.all[body],
                stride(&context.work.motion, body, context.work.clock.step),
            );
            (track.horizon, track.stride) = (stride, stride);
        }
    }

    /// Replays the collisions of the tick by which the bodies have just moved.
    pub(super) fn run(&mut self, muted: impl Iterator<Item = Pair>, context: &mut Context) {
        let tick_start = context.work.motion.now - context.work.clock.tick();
        for body in self.strays.drain(..) {
            self.tracks.change(body, tick_start).is_crowded = !context.islands.spend(body);
        }
        self.follow(context);
        self.candidates.clear();
        self.renew_watched(context);
        self.candidates.extend(&self.watched);
        for pair in muted {
            self.candidates.push(self.candidate(pair, None, &context.work.proxies));
        }

        // ANCHOR: rounds
        loop {
            self.search(tick_start, context);
            self.replay(context);
            self.extend_horizons(context.work.motion.now);
            if self.tracks.changed.is_empty() {
                break;
            }
            self.follow(context);
        }
        // ANCHOR_END: rounds

        for (body, velocity) in self.halted.drain(..) {
            context.work.motion.redirect(body, velocity, context.work.motion.now);
        }
        for body in self.tracks.hit.drain(..) {
            let track = &mut self.tracks.all[body];
            (track.impacts, track.is_halted) = (0, false);
        }
    }

    pub(super) fn followed(&self) -> impl Iterator<Item = SolverIndex> {
        self.followed.iter().copied()
    }

    pub(super) fn has_followed(&self) -> bool {
        !self.followed.is_empty()
    }

    #[inline]
    fn candidate(&self, pair: Pair, absorbed: Option<f32>, proxies: &Proxies) -> Candidate {
        let bodies = proxies.solver_indices(pair);
        Candidate {
            pair,
            bodies,
            versions: bodies.map(|body| self.tracks.all[body].version),
            absorbed,
        }
    }

    /// Drops the watched pairs that newer ones have replaced.
    fn renew_watched(&mut self, context: &mut Context) {
        if !self.has_followed() {
            return;
        }
        let (tracks, has_woken) = (&self.tracks.all, self.has_woken);
        self.watched.retain_mut(|it| {
            if has_woken {
                it.pair = context.work.proxies.renewed(it.pair, &context.state.bodies);
                it.bodies = context.work.proxies.solver_indices(it.pair);
            }
            it.versions == it.bodies.map(|body| tracks[body].version)
        });
    }
}
