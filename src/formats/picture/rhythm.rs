//! The spacing of walls along one axis of a picture that was resized.
//!
//! Resizing blurs each edge and moves it by a part of a pixel, so no one band's width can be
//! trusted. But all the edges together still lie near the lines of one regular pattern.

/// Walls and corridors by turns, from a wall. In a map of blocks they are equally wide.
#[derive(Clone, Copy)]
pub struct Rhythm {
    cells: usize,
    wall: f64,
    /// A wall and a corridor.
    period: f64,
}

impl Rhythm {
    /// The one that best explains `changes`, which has for each line of pixels how many of them
    /// differ from the last line's.
    pub fn of(changes: &[u32]) -> Option<Self> {
        const MOST_EDGES_TRIED: usize = 400;
        const MOST_CELLS: usize = 1200;
        /// Of the distance that edges would have from the pattern by chance.
        const MOST_ERROR: f64 = 0.45;
        // Squaring makes little of the few changes that a rounded corner causes.
        let weighted =
            (0_u32..).zip(changes).map(|(at, &it)| (f64::from(at), f64::from(it).powi(2)));
        let edges: Vec<(f64, f64)> = weighted.filter(|edge| edge.1 > 0.0).collect();
        let heaviest = edges.iter().fold(0.0, |most, edge| edge.1.max(most));
        let mut strong = edges.iter().filter(|edge| 6.0 * edge.1 > heaviest).map(|edge| edge.0);
        let length = changes.len() as f64;
        let outer_wall = (strong.next()? + length - strong.next_back()?) / 2.0;
        let edges = &edges[..edges.len().min(MOST_EDGES_TRIED)];

        let candidates = (5..=MOST_CELLS.min(changes.len() / 2)).flat_map(|cells| {
            let block = length / cells as f64;
            let blocks = (outer_wall >= 0.6 * block).then_some(Self {
                cells,
                wall: block,
                period: 2.0 * block,
            });
            let walls = [-1.0, -0.5, 0.0, 0.5, 1.0].map(|more| outer_wall + more).into_iter();
            let rooms = walls.filter(move |&wall| cells % 2 == 1 && wall >= 0.5);
            rooms
                .map(move |wall| Self { cells, wall, period: (length - wall) / (cells / 2) as f64 })
                .chain(blocks)
        });
        let scored = candidates.filter(|it| it.corridor() >= 2.0).filter_map(|it| {
            let (error, by_chance) = (it.error(edges), it.error_by_chance());
            // Where two are exact, the one with fewer lines says more.
            (error <= MOST_ERROR * by_chance).then_some(((error + 0.1) / by_chance, it))
        });
        let (_, best) = scored.min_by(|a, b| a.0.total_cmp(&b.0))?;
        best.is_present(changes).then_some(best)
    }

    /// Whether most of its lines are in the picture. An outer wall alone would fit any pattern.
    fn is_present(self, changes: &[u32]) -> bool {
        let reach = (self.wall.min(self.corridor()) / 4.0).max(1.0);
        let is_there = |&line: &usize| {
            let near =
                (self.line(line) - reach).ceil() as usize..=(self.line(line) + reach) as usize;
            near.filter_map(|at| changes.get(at)).any(|&count| count > 0)
        };
        5 * (1..self.cells).filter(is_there).count() >= 4 * (self.cells - 1)
    }

    /// Where the cell of this number begins.
    fn line(self, cell: usize) -> f64 {
        (cell / 2) as f64 * self.period + (cell % 2) as f64 * self.wall
    }

    fn corridor(self) -> f64 {
        self.period - self.wall
    }

    /// From a place to the nearest line of the pattern.
    fn distance(self, at: f64) -> f64 {
        let within = at % self.period;
        within.min(self.period - within).min((within - self.wall).abs())
    }

    fn error(self, edges: &[(f64, f64)]) -> f64 {
        let total: f64 = edges.iter().map(|&(at, weight)| self.distance(at) * weight).sum();
        total / edges.iter().map(|edge| edge.1).sum::<f64>()
    }

    fn error_by_chance(self) -> f64 {
        (self.wall.powi(2) + self.corridor().powi(2)) / (4.0 * self.period)
    }

    /// Whether it leaves nothing of a picture with sharp edges unexplained. What is off the pattern
    /// in such a picture was drawn so.
    pub fn is_exact(self, changes: &[u32]) -> bool {
        let edges = (0_u32..).zip(changes).filter(|edge| *edge.1 > 0).map(|edge| f64::from(edge.0));
        let reach = (self.corridor() / 4.0).min(1.0);
        self.cells >= 7
            && edges.clone().count() < self.cells
            && edges.into_iter().all(|at| self.distance(at) <= reach)
    }

    /// How far into a cell its neighbour's shade may reach.
    pub fn blur(self) -> i32 {
        1 + (self.wall / 2.0).ceil() as i32
    }

    /// Where each cell begins, and the last ends. `darkness` has each line's dark pixels: a thin
    /// wall is its darkest line, since those beside it may be half covered.
    pub fn bounds(self, darkness: &[u32]) -> Vec<i32> {
        let mut bounds: Vec<i32> =
            (0..self.cells).map(|line| self.line(line).round() as i32).collect();
        bounds.push(darkness.len() as i32);
        if self.wall < 5.0 && self.period > 2.5 * self.wall {
            for (wall, ends) in bounds.as_chunks_mut::<2>().0.iter_mut().enumerate() {
                let middle = self.line(2 * wall) + (self.wall - 1.0) / 2.0;
                let near = (middle - 1.2).ceil() as usize..=(middle + 1.2) as usize;
                let darkest = near.max_by_key(|&line| darkness.get(line)).unwrap_or(0) as i32;
                *ends = [darkest, darkest + 1];
            }
        }
        bounds
    }
}
