use rand::SeedableRng;

use super::*;
use crate::formats::{self, Format, Hints};
use crate::kinds;

fn pattern(text: &str, layout: &str, wishes: &Wishes) -> Result<Pattern, String> {
    let kind = Some(&kinds::grid::KIND);
    let hints = Hints { kind, outline: Some(layout.parse().unwrap()), ..Hints::default() };
    let loaded = formats::read_bytes(text.as_bytes(), None, kinds::ALL, &hints).unwrap();
    Pattern::new(&loaded.cases.iter().collect::<Vec<Puzzle>>(), None, wishes)
}

/// The header's numbers and the rows of many boards.
fn made(pattern: &Pattern) -> Vec<(Vec<i64>, Vec<String>)> {
    let mut random = Random::seed_from_u64(1);
    let one = |_| {
        let case = pattern.random_case(usize::MAX, &mut random).unwrap();
        let text = formats::to_text(case, Format::Source).unwrap();
        let (header, rows) = text.split_once('\n').unwrap();
        let numbers = header.split(' ').map(|word| word.parse().unwrap()).collect();
        (numbers, rows.lines().map(str::to_owned).collect())
    };
    (0..100).map(one).collect()
}

#[test]
fn boards_have_the_samples_form_its_single_symbols_and_its_wall() {
    let sample = "5 4 3\n#####\n#A..#\n#.#B#\n#####\n";
    let boards = made(&pattern(sample, "columns rows k / grid", &Wishes::default()).unwrap());
    for (numbers, rows) in &boards {
        assert_eq!(numbers[..2], [rows[0].len() as i64, rows.len() as i64]);
        assert!((1..=3).contains(&numbers[2]));
        let cells = rows.concat();
        assert_eq!([cells.matches('A').count(), cells.matches('B').count()], [1, 1], "{rows:?}");
        assert!(rows.iter().all(|row| row.starts_with('#') && row.ends_with('#')), "{rows:?}");
        assert!([&rows[0], &rows[rows.len() - 1]].iter().all(|row| !row.contains(['.', 'A', 'B'])));
    }
    for place in 0..3 {
        assert!(boards.iter().any(|board| board.0[place] != boards[0].0[place]));
    }
}

#[test]
fn a_gap_in_the_samples_wall_is_in_every_wall() {
    let sample = "4\n#S##\n#..#\n#..#\n####\n";
    for (numbers, rows) in made(&pattern(sample, "size / grid", &Wishes::default()).unwrap()) {
        assert_eq!([rows.len(), rows[0].len()], [numbers[0] as usize; 2]);
        let inside = &rows[1..rows.len() - 1];
        assert!(inside.iter().all(|row| !row[1..row.len() - 1].contains('S')), "{rows:?}");
        assert_eq!(rows.concat().matches('S').count(), 1);
    }
}

#[test]
fn wishes_overrule_the_sample() {
    let wishes = Wishes {
        intervals: vec![("k".into(), Interval::new(7, 9)), ("rows".into(), Interval::new(2, 2))],
        singles: vec![("W".into(), false), ("#".into(), true)],
        keeps_corners: Some(true),
        ..Wishes::default()
    };
    let boards = made(&pattern("2 3 1\n.W#\n#..\n", "rows columns k / grid", &wishes).unwrap());
    for (numbers, rows) in &boards {
        assert!(numbers[0] == 2 && (7..=9).contains(&numbers[2]));
        assert!(rows[0].starts_with('.') && rows[1].ends_with('.'), "{rows:?}");
        assert_eq!(rows.concat().matches('#').count(), 1);
    }
    assert!(boards.iter().any(|(_, rows)| rows.concat().matches('W').count() > 1));
}

#[test]
fn a_table_of_numbers_has_no_markers_and_open_ground_is_no_wall() {
    let table = pattern("3 3\n1 2 3\n4 5 6\n7 8 9\n", "rows columns / grid", &Wishes::default());
    assert!(table.unwrap().symbols.iter().all(|rule| rule.each.is_none()));
    let island = pattern("3 4\n....\n.##.\n....\n", "rows columns / grid", &Wishes::default());
    assert!(!island.unwrap().has_wall);
}

#[test]
fn a_wish_for_what_the_sample_lacks_names_what_it_has() {
    let refusal = |wishes| pattern("1 2 5\n.#\n", "rows columns k / grid", &wishes).unwrap_err();
    let interval = |name: &str, high| Wishes {
        intervals: vec![(name.into(), Interval::new(0, high))],
        ..Wishes::default()
    };
    assert!(refusal(interval("j", 1)).contains('k'));
    assert!(refusal(interval("rows", 1 << 40)).contains("a side is from 1 to"));
    assert!(
        refusal(Wishes { singles: vec![("Zed".into(), true)], ..Wishes::default() }).contains('#')
    );
}

#[test]
fn a_interval_is_one_number_or_two_in_order() {
    assert_eq!("-2..10^3".parse(), Ok(Interval::new(-2, 1000)));
    assert_eq!("4".parse(), Ok(Interval::new(4, 4)));
    for bad in ["", "5..1", "1..", "a..b", "0..10^19"] {
        assert!(bad.parse::<Interval>().is_err(), "{bad}");
    }
}

#[test]
fn markers_that_the_header_places_are_not_named_as_symbols() {
    let text = b"4 4\n1 1\n4 4\n..#.\n..#.\n.#..\n.#..\n";
    let loaded = formats::read_bytes(text, None, kinds::ALL, &Hints::default()).unwrap();
    let sample: Vec<Puzzle> = loaded.cases.iter().collect();
    let pattern = Pattern::new(&sample, None, &Wishes::default()).unwrap();
    assert_eq!(pattern.written().map(|rule| &*rule.text).collect::<Vec<_>>(), [".", "#"]);
    assert_eq!(pattern.symbols.len(), 4);
    assert!(!pattern.description().contains("exactly one"));
}

#[test]
fn two_routes_of_one_length_may_both_be_right() {
    let others = ["YES\n2\nUR\n", "YES\n4\nUR\n", "YES\n2\nURR\n", "NO\n"];
    let doubted = others.map(|other| super::pattern::may_be_equally_good("YES 2 RU", other));
    assert_eq!(doubted, [true, false, false, false]);
}
