//! What the floods of both solvers spread through.

use super::marks::{EXPLORED, INFECTED, INFECTED_LETTER, SAFE, SAFE_LETTER};
use super::tiles::HUMAN;
use crate::grid::Letter;
use crate::kinds::flood::Dye;

/// A human of the group in hand. None is left on the board once the group is decided.
const IN_GROUP: Letter = b'g';

pub(super) const SAVE: Dye = Dye { through: HUMAN, leaves: SAFE_LETTER, mark: SAFE };
pub(super) const EXPLORE: Dye = Dye { through: HUMAN, leaves: IN_GROUP, mark: EXPLORED };
pub(super) const SAVE_GROUP: Dye = Dye { through: IN_GROUP, ..SAVE };
pub(super) const INFECT_GROUP: Dye =
    Dye { through: IN_GROUP, leaves: INFECTED_LETTER, mark: INFECTED };
