//! The contacts of one part of the world.

use fearless_simd::Simd;

use super::batch::NewContact;
use super::colours::Colours;
use super::passes::{Noticed, Pass, Workspace};
use crate::simd::dispatch;
use crate::world::awake::GROUND;
use crate::world::prefetch::{BATCHES_AHEAD, prefetch};

/// What decides which batches a contact goes in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// Two dynamic bodies, at least one of them a circle.
    OnePoint,
    /// Any other two dynamic bodies.
    TwoPoints,
    /// A dynamic body against a moving kinematic one. These go with the two-point contacts, so that
    /// a wall still has the last word on a body that is squeezed between the two.
    Kinematic,
    /// A dynamic body against one that stays where it is.
    Wall,
}

impl Kind {
    /// The number of sets of batches.
    pub(super) const SETS: usize = 3;

    /// The set of batches that this kind goes in.
    #[inline]
    pub(super) fn set(self) -> usize {
        match self {
            Self::OnePoint => 0,
            Self::TwoPoints | Self::Kinematic => 1,
            Self::Wall => 2,
        }
    }

    pub(super) fn of(contact: &NewContact) -> Self {
        match contact.traits {
            _ if contact.ends[0] == GROUND => Self::Wall,
            [a, _] if a.inverse_mass == 0.0 => Self::Kinematic,
            [a, b] if a.is_circle || b.is_circle => Self::OnePoint,
            _ => Self::TwoPoints,
        }
    }

    /// The ends whose velocity the contact changes. Any number of lanes may share a wall.
    #[inline]
    pub(super) fn movable(self, ends: &[u32; 2]) -> &[u32] {
        &ends[usize::from(matches!(self, Self::Kinematic | Self::Wall))..]
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Region {
    pub(super) one_point: Colours<1>,
    pub(super) two_points: Colours<2>,
    pub(super) walls: Colours<2>,
    pub(super) noticed: Noticed,
    pub(super) contacts: usize,
    /// Whether an impulse has come or gone since the bodies last added theirs up.
    pub(super) has_change_of_load: bool,
}

/// Runs the same code on the batches of whichever kind. Their types differ, so a closure cannot.
macro_rules! with_colours {
    ($region:expr, $kind:expr, |$colours:ident| $code:block) => {
        match ($kind, $region) {
            (Kind::OnePoint, Region { one_point: $colours, .. }) => $code,
            (Kind::TwoPoints | Kind::Kinematic, Region { two_points: $colours, .. })
            | (Kind::Wall, Region { walls: $colours, .. }) => $code,
        }
    };
}
pub(super) use with_colours;

impl Region {
    /// Runs `pass` on every batch, with the widest instructions that the processor has.
    pub(super) fn run(&mut self, pass: &impl Pass, workspace: &mut Workspace) {
        let Self { one_point, two_points, noticed, .. } = self;
        dispatch!(workspace.level, simd => {
            run_all::<_, 1, false>(simd, one_point, pass, workspace, noticed);
            run_all::<_, 2, false>(simd, two_points, pass, workspace, noticed);
        });
        self.run_on_walls(pass, workspace);
    }

    pub(super) fn run_on_walls(&mut self, pass: &impl Pass, workspace: &mut Workspace) {
        let Self { walls, noticed, .. } = self;
        dispatch!(workspace.level, simd => run_all::<_, 2, true>(simd, walls, pass, workspace, noticed));
    }

    pub(super) fn vacancies(&self) -> usize {
        self.one_point.vacancies() + self.two_points.vacancies() + self.walls.vacancies()
    }

    pub(super) fn for_each_pair(&self, visit: &mut impl FnMut(u32)) {
        self.one_point.for_each_pair(visit);
        self.two_points.for_each_pair(visit);
        self.walls.for_each_pair(visit);
    }

    pub(super) fn clear(&mut self) {
        self.one_point.clear();
        self.two_points.clear();
        self.walls.clear();
        self.contacts = 0;
    }
}

#[inline(always)]
fn run_all<S: Simd, const POINTS: usize, const WALLS: bool>(
    simd: S,
    colours: &mut Colours<POINTS>,
    pass: &impl Pass,
    workspace: &mut Workspace,
    noticed: &mut Noticed,
) {
    // Local copies let the compiler keep the slices' lengths in registers.
    let mut workspace = Workspace {
        velocity: workspace.velocity,
        free_velocity: workspace.free_velocity,
        ..*workspace
    };
    for colour in &mut colours.0 {
        for index in 0..colour.batches.len() {
            if let Some(later) = colour.batches.get(index + BATCHES_AHEAD) {
                prefetch(later, size_of_val(later));
            }
            let batch = &mut colour.batches[index];
            if batch.taken != 0 {
                pass.run::<S, POINTS, WALLS>(simd, batch, &mut workspace, noticed);
            }
        }
    }
}
