//! What the search for impacts knows of each awake body.

use crate::world::bodies::SolverIndex;

#[derive(Clone, Copy, Debug)]
pub(super) struct Track {
    /// Its path is a straight line from this time of the step on, ...
    pub(super) since: f32,
    /// ... and its neighbours are known up to this one.
    pub(super) horizon: f32,
    /// For how many seconds it looks ahead, at least. That doubles while it hits nothing.
    pub(super) stride: f32,
    /// How often its neighbours have been found again. Pairs from before that are out of date.
    pub(super) version: u32,
    /// The number of its impacts in this tick.
    pub(super) impacts: u32,
    /// Whether it has changed course in this round.
    pub(super) is_changed: bool,
    /// Whether its island has run out of budget, so that it looks out for walls only.
    pub(super) is_crowded: bool,
    /// Whether it is waiting where it is for the end of the tick.
    pub(super) is_halted: bool,
}

impl Track {
    pub(super) const BLANK: Self = Self {
        since: 0.0,
        horizon: f32::INFINITY,
        stride: 0.0,
        version: 0,
        impacts: 0,
        is_changed: false,
        is_crowded: false,
        is_halted: false,
    };
}

#[derive(Clone, Debug, Default)]
pub(super) struct Tracks {
    pub(super) all: Vec<Track>,
    /// The bodies that have changed course in this round.
    pub(super) changed: Vec<SolverIndex>,
    /// Those that have in this tick.
    pub(super) hit: Vec<SolverIndex>,
}

impl Tracks {
    /// Makes sure of a track for each of so many bodies.
    pub(super) fn cover(&mut self, bodies: usize) {
        self.all.resize(bodies, Track::BLANK);
    }

    /// Notes that a body needs its neighbours found again, from `time` on.
    #[inline]
    pub(super) fn change(&mut self, body: SolverIndex, time: f32) -> &mut Track {
        let track = &mut self.all[body];
        if !std::mem::replace(&mut track.is_changed, true) {
            track.since = track.since.max(time);
            self.changed.push(body);
        }
        track
    }

    /// The same, for a body that has hit something.
    #[inline]
    pub(super) fn deflect(&mut self, body: SolverIndex, time: f32) -> &mut Track {
        if self.all[body].impacts == 0 {
            self.hit.push(body);
        }
        let track = self.change(body, time);
        (track.impacts, track.stride) = (track.impacts + 1, 0.0);
        track
    }
}
