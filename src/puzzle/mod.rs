//! A puzzle, and what a kind of puzzle provides. Knows nothing of any one kind.

mod alignment;
mod analysis;
mod annotation;
mod answer;
mod carrying;
mod cases;
mod extra_tiles;
mod game;
mod generator;
mod guide;
mod insight;
mod judge_format;
mod kind;
mod layout;
mod mapping;
mod markers;
mod mask;
mod model;
mod move_graph;
mod reshape;
mod rooms;
mod scale;
mod series;
mod setting;
mod solver;
mod symbol;
mod symbol_colours;
mod terrain;
mod test_plan;
mod tile;
mod tileset;
mod underlay;
mod underlay_picture;
mod variant;

pub use alignment::{Alignment, all_corners, drag_corner};
pub use analysis::{Analysis, Shading, Worst};
pub use annotation::Annotation;
pub use answer::{Answer, Fact, Output, Tone, Verdict};
pub use cases::Cases;
pub use extra_tiles::Bundle;
pub use game::{Game, Turn};
pub use generator::{Generate, Generator, Maker, Random, Recipe};
pub use guide::{Guide, Sketch};
pub use insight::{Fix, Insight};
pub use judge_format::{HeaderField, JudgeFormat};
pub use kind::{Kind, Kinds, Sample, Stowed};
pub use layout::{KeptLayout, Layout, Outline, Piece, Placing, Spacing, Split, Template, Word};
pub use mapping::Mapping;
pub use mask::{Mask, MaskShape};
pub use model::{Details, Puzzle};
pub use move_graph::{Move, MoveGraph, Situation, Stage};
pub use reshape::Reshape;
pub use rooms::{
    MOST_ROOMS, RoomPart, cells_for, moves_between_rooms, room_at, rooms_in, whole_rooms_in,
};
pub use scale::{Scale, ground_length, spell_metres, straight_length};
pub use series::{Grade, Series};
pub use setting::{Form, Setting, Settings};
#[cfg(test)]
pub use solver::RUNS_STARTED;
pub use solver::{Algorithm, Engine, Limited, Recording, Router, SolveError, Solved, Solver};
pub use symbol::Symbol;
pub use terrain::Terrain;
pub use test_plan::{Evidence, RouteCheck, RouteFault, TestPlan};
pub use tile::{Role, Tile};
pub use tileset::Tileset;
pub use underlay::Underlay;
pub use underlay_picture::{Translucent, UnderlayPicture};
pub use variant::Variant;

/// Work that may be cancelled.
pub type Work<T> = Result<T, crate::progress::Cancelled>;
