//! Files that other people made.

use std::fs;
use std::path::{Path, PathBuf};

use super::*;
use crate::grid::Size;
use crate::progress::Progress;
use crate::puzzle::Fact;

fn files_in(folder: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/corpus").join(folder);
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn open(path: &Path) -> Puzzle {
    crate::formats::load(&crate::host::Disk, path, ALL, &Hints::default())
        .unwrap()
        .cases
        .pop()
        .unwrap()
}

#[test]
#[ignore = "needs ../shared"]
fn every_maze_opens_and_has_its_shortest_route() {
    let files = files_in("mazes");
    assert_eq!(files.len(), 10);
    for path in files {
        let puzzle = open(&path);
        let moves = match path.file_name().unwrap().to_str().unwrap() {
            "tinyMaze.lay" => 8,
            "mediumMaze.lay" => 68,
            "cs50-maze1.txt" => 10,
            "alljapan-033-2012-exp-fin.txt" => 138,
            "japan2019hef.txt" => 362,
            "16MM2019CX.maze" => 150,
            "tiny.png" => 15,
            "small.png" => 44,
            "mazegenerator-20x20.png" => 154,
            _ => {
                assert_eq!((puzzle.size(), puzzle.board.count(b'#')), (Size::new(50, 57), 325));
                assert!(puzzle.lacks().is_some());
                continue;
            }
        };
        let answer = puzzle.answer(&Progress::default()).unwrap();
        assert_eq!(answer.fact("length"), Some(&Fact::Count(Some(moves))), "{path:?}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_moving_ai_map_opens_and_gives_published_lengths() {
    let mut maps = files_in("movingai");
    maps.retain(|path| path.extension().unwrap() == "map");
    assert_eq!(maps.len(), 4);
    for path in maps {
        let mut puzzle = open(&path);
        for scenario in load_scenarios(&crate::host::Disk, &path.with_extension("map.scen"))
            .unwrap()
            .iter()
            .step_by(50)
        {
            assert_eq!(scenario.size, puzzle.size());
            puzzle.set("start", &scenario.start.to_string()).unwrap();
            puzzle.set("goal", &scenario.goal.to_string()).unwrap();
            let answer = puzzle.answer(&Progress::default()).unwrap();
            let Some(&Fact::Number(Some(cost))) = answer.fact("cost") else { panic!("no route") };
            assert!(scenario.agrees_with(cost), "{path:?}: {scenario:?} costs {cost}");
        }
    }
}
