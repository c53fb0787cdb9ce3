//! Reading a level that has been typed as text, one character to a block.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::cell::Cell;

const MOST_BLOCKS: usize = 1_000_000;
/// Room for the largest map with every line padded, and little enough to read in a moment.
const MOST_BYTES: u64 = 16_000_000;
/// Enemies and platforms, which exist all the time. Other blocks do only while they are near.
const MOST_MOVING: usize = 5_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Empty,
    Block,
    SlopeUp,
    SlopeDown,
    Shelf,
    Coin,
    Spikes,
    Spring,
    Checkpoint,
    Goal,
    Player,
    Enemy,
    Ferry,
    FerryTrack,
    Lift,
    LiftTrack,
}

const LEGEND: [(char, Tile); 17] = [
    (' ', Tile::Empty),
    ('.', Tile::Empty),
    ('#', Tile::Block),
    ('/', Tile::SlopeUp),
    ('\\', Tile::SlopeDown),
    ('-', Tile::Shelf),
    ('O', Tile::Coin),
    ('^', Tile::Spikes),
    ('S', Tile::Spring),
    ('C', Tile::Checkpoint),
    ('G', Tile::Goal),
    ('P', Tile::Player),
    ('E', Tile::Enemy),
    ('H', Tile::Ferry),
    ('~', Tile::FerryTrack),
    ('V', Tile::Lift),
    ('|', Tile::LiftTrack),
];

#[derive(Debug, PartialEq)]
pub(crate) struct Map {
    tiles: Vec<Tile>,
    /// The top left cell.
    pub(crate) first: Cell,
    /// The bottom right cell.
    pub(crate) last: Cell,
}

impl Map {
    pub(crate) fn built_in() -> Self {
        Self::parse("level.txt", include_str!("level.txt")).expect("a test plays this level")
    }

    pub(crate) fn read(path: &Path) -> Result<Self, String> {
        let name = path.display().to_string();
        let text = File::open(path).and_then(|file| io::read_to_string(file.take(MOST_BYTES + 1)));
        match text {
            Ok(text) if text.len() as u64 <= MOST_BYTES => Self::parse(&name, &text),
            Ok(_) => Err(format!(
                "{name}: over {MOST_BYTES} bytes; a map may have at most {MOST_BLOCKS} blocks"
            )),
            Err(error) => Err(format!("{name}: cannot read it: {error}")),
        }
    }

    /// `name` is for messages, which begin `name:line:column:`.
    pub(crate) fn parse(name: &str, text: &str) -> Result<Self, String> {
        let text = text.trim_start_matches('\u{feff}').trim_end_matches([' ', '\r', '\n']);
        let lines = text.lines().map(|line| line.trim_end_matches(' '));
        let blank_lines = lines.clone().take_while(|line| line.is_empty()).count();
        let rows = lines.skip(blank_lines);
        let width = rows.clone().map(|row| row.chars().count()).max().unwrap_or(0);
        let height = rows.clone().count();
        if width.saturating_mul(height) > MOST_BLOCKS {
            return Err(format!(
                "{name}: {width} × {height} blocks; a map may have at most {MOST_BLOCKS}"
            ));
        }

        let place = |(x, y): (usize, usize)| format!("{name}:{}:{}", blank_lines + y + 1, x + 1);
        let (mut tiles, mut player, mut moving) = (vec![Tile::Empty; width * height], None, 0);
        for (y, row) in rows.enumerate() {
            for (x, letter) in row.chars().enumerate() {
                let fail = |problem: String| format!("{}: {problem}", place((x, y)));
                let tile = Tile::of(letter).map_err(fail)?;
                if tile == Tile::Player
                    && let Some(first) = player.replace((x, y))
                {
                    return Err(fail(format!("a second player; the first is at {}", place(first))));
                }
                moving += usize::from(matches!(tile, Tile::Enemy | Tile::Ferry | Tile::Lift));
                if moving > MOST_MOVING {
                    return Err(fail(format!("over {MOST_MOVING} enemies and moving platforms")));
                }
                tiles[y * width + x] = tile;
            }
        }
        let missing =
            || format!("{}: the map has no player; type a P where it starts", place((0, 0)));
        let (x, y) = player.ok_or_else(missing)?;
        let first = Cell::START.shifted(-(x as i32), -(y as i32));
        Ok(Self { tiles, first, last: first.shifted(width as i32 - 1, height as i32 - 1) })
    }

    /// To the left and right of the map all is solid. Above and below, all is open.
    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        let Self { first, last, .. } = *self;
        if !(first.x..=last.x).contains(&cell.x) {
            Tile::Block
        } else if (first.y..=last.y).contains(&cell.y) {
            let width = last.x - first.x + 1;
            self.tiles[((cell.y - first.y) * width + cell.x - first.x) as usize]
        } else {
            Tile::Empty
        }
    }

    pub(crate) fn cells_of(&self, tile: Tile) -> impl Iterator<Item = Cell> {
        self.first.through(self.last).filter(move |&cell| self.tile(cell) == tile)
    }
}

impl Tile {
    fn of(letter: char) -> Result<Self, String> {
        match LEGEND.iter().find(|(known, _)| known.eq_ignore_ascii_case(&letter)) {
            Some(&(_, tile)) => Ok(tile),
            None if letter == '\t' => Err("a tab has no fixed width; use spaces".to_owned()),
            None => {
                let known: String = LEGEND.iter().flat_map(|&(known, _)| [' ', known]).collect();
                let code = u32::from(letter);
                Err(format!(
                    "unknown character {letter:?} (U+{code:04X}); use a space or one of {}",
                    known.trim()
                ))
            }
        }
    }
}
