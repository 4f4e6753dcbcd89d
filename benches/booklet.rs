//! A booklet of 100 pages against one of 10, each of different mazes with their solutions.

mod support;

use gridstep::grid::Size;
use gridstep::kinds::maze;
use gridstep::progress::Progress;
use gridstep::puzzle::{Recipe, Series};
use gridstep::render::export::{Booklet, Contents, Paper};

use support::{Bench, Target, report, timed};

fn given(count: usize) -> Contents {
    let recipe = |seed| Recipe::new(&maze::KIND, maze::KIND.generators[0], Size::new(61, 45), seed);
    let mazes = (0..count as u64).map(|seed| recipe(seed).make(&Progress::default()).unwrap());
    Contents::Puzzles(mazes.collect())
}

fn graded(count: usize) -> Contents {
    Contents::Series(Series { count, ..Series::of(&maze::KIND).unwrap() })
}

fn main() {
    let bench = &mut Bench::from_args();
    for (name, contents) in [("booklet/given", given as fn(_) -> _), ("booklet/graded", graded)] {
        let [long, short] = [50, 5].map(|count| Booklet {
            title: "Mazes".into(),
            contents: contents(count),
            per_page: 1,
            paper: Paper::A4,
            solutions: true,
        });
        let time = |booklet: &Booklet| timed(|| booklet.pdf(&Progress::default()).unwrap());
        let (long, short) = bench.compare(name, || time(&long), || time(&short));
        report(name, long, short, Target::Within(12.0));
    }
}
