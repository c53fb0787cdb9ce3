//! Every geometry query on every kind of shape, with parry2d beside it under the feature `peers`.

mod extras;
#[cfg(feature = "peers")]
pub mod parry;
mod samples;
mod table;

use std::rc::Rc;

use carom_geometry::prelude::*;

pub use samples::{Kind, Trial, Workload};
pub use table::print_tables;

/// How near shapes must be to get a manifold.
pub const MARGIN: f32 = 0.02;

/// A question to time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named after its method")]
pub enum Query {
    Intersects,
    Contact,
    Distance,
    Sweep,
    Manifold,
    Raycast,
    Contains,
    ClosestPoint,
}

impl Query {
    /// The queries on two shapes.
    pub const PAIRED: [Self; 5] =
        [Self::Intersects, Self::Contact, Self::Distance, Self::Sweep, Self::Manifold];
    /// The queries on a shape and a point. They use the second shape of a pair.
    pub const SINGLE: [Self; 3] = [Self::Raycast, Self::Contains, Self::ClosestPoint];

    /// The name of the method.
    pub fn name(self) -> &'static str {
        match self {
            Self::Intersects => "intersects",
            Self::Contact => "contact",
            Self::Distance => "distance",
            Self::Sweep => "sweep",
            Self::Manifold => "manifold",
            Self::Raycast => "raycast",
            Self::Contains => "contains",
            Self::ClosestPoint => "closest_point",
        }
    }

    /// Asks Carom in every trial, through [`Shape`].
    fn run(self, workload: &Workload) -> f64 {
        let shapes = &workload.shapes;
        match self {
            Self::Intersects => workload.mean(shapes, |a, b, _| count(a.intersects(b))),
            Self::Contact => workload.mean(shapes, |a, b, _| found(a.contact(b))),
            Self::Distance => workload.mean(shapes, |a, b, _| a.distance(b)),
            Self::Sweep => workload.mean(shapes, |a, b, trial| found(a.sweep(trial.motion, b))),
            Self::Manifold => workload.mean(shapes, |a, b, _| found(a.manifold(b, MARGIN))),
            Self::Raycast => {
                workload.mean(shapes, |_, b, trial| found(b.raycast(trial.point, trial.motion)))
            }
            Self::Contains => workload.mean(shapes, |_, b, trial| count(b.contains(trial.point))),
            Self::ClosestPoint => workload.mean(shapes, |_, b, trial| {
                b.closest_point(trial.point).distance_squared(trial.point)
            }),
        }
    }
}

fn count(is_yes: bool) -> f32 {
    u8::from(is_yes).into()
}

/// Counts an answer, and makes sure that all of it is worked out.
fn found<T>(answer: Option<T>) -> f32 {
    count(std::hint::black_box(&answer).is_some())
}

/// Makes a batch of calls and returns their mean result, which both libraries must agree on.
pub type Batch = Box<dyn FnMut() -> f64>;

/// The batches of one cell of a table.
#[expect(missing_debug_implementations, reason = "it holds closures")]
pub struct Race {
    /// How many calls a batch makes.
    pub calls: usize,
    /// Carom's batch.
    pub carom: Batch,
    /// parry2d's, if it is compiled in and has the query.
    pub peer: Option<Batch>,
}

impl Race {
    /// Runs each batch once.
    ///
    /// # Panics
    /// If the results differ by more than the ties and parry2d's own tolerances explain.
    pub fn check(&mut self, name: &str) {
        let ours = (self.carom)();
        let theirs = self.peer.as_mut().map_or(ours, |peer| peer());
        assert!((ours - theirs).abs() <= 0.02 * ours.max(1.0), "{name}: {ours} against {theirs}");
    }
}

/// One cell of a table. Its input is made only when it is wanted.
#[expect(missing_debug_implementations, reason = "it holds a closure")]
pub struct Cell {
    /// The table that it belongs to.
    pub table: &'static str,
    /// The shapes.
    pub row: String,
    /// The query.
    pub column: &'static str,
    /// Makes the input.
    pub prepare: Box<dyn Fn() -> Race>,
}

impl Cell {
    fn query(table: &'static str, kinds: [Kind; 2], query: Query) -> Self {
        let [a, b] = kinds;
        let row = if Query::SINGLE.contains(&query) { b.to_string() } else { format!("{a}, {b}") };
        let prepare = move || {
            let workload = Rc::new(Workload::new(kinds));
            #[cfg(feature = "peers")]
            let peer = Some(parry::batch(query, Rc::clone(&workload)));
            #[cfg(not(feature = "peers"))]
            let peer = None;
            Race {
                calls: workload.trials.len(),
                carom: Box::new(move || query.run(&workload)),
                peer,
            }
        };
        Self { table, row, column: query.name(), prepare: Box::new(prepare) }
    }

    /// Such as `pairs/circle, box/sweep`.
    pub fn name(&self) -> String {
        format!("{}/{}/{}", self.table, self.row, self.column)
    }

    /// Every cell of every table.
    pub fn all() -> Vec<Self> {
        let mut cells = Vec::new();
        let mut add = |table, kinds, queries: &[Query]| {
            cells.extend(queries.iter().map(|&query| Self::query(table, kinds, query)));
        };
        for pair in Kind::small_pairs() {
            add("pairs", pair, &Query::PAIRED);
        }
        for kind in Kind::SMALL {
            add("points", [kind; 2], &Query::SINGLE);
        }
        for kind in Kind::LARGE {
            // A solver takes a compound's manifolds part by part.
            let queries = &Query::PAIRED[..if matches!(kind, Kind::Compound(_)) { 4 } else { 5 }];
            for other in [Kind::Circle, Kind::Polygon(6), kind] {
                add("large pairs", [other, kind], queries);
            }
        }
        for kind in Kind::LARGE {
            add("large points", [Kind::Circle, kind], &Query::SINGLE);
        }
        cells.extend(extras::cells());
        cells
    }
}
