use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::grid::Board;
use crate::puzzle::{Form, HeaderField, JudgeFormat, Kinds, Role, Setting, Tile, Tileset};
use crate::recording::colour;
use crate::words::phrase;

/// A kind that no reader has heard of, with letters that need quoting.
static LIFE: Kind = Kind {
    name: "life",
    tiles: &Tileset::new(
        const {
            &[
                Tile::new(b'_', "dead", phrase!("Dead"), colour::FLOOR),
                Tile::new(b'\\', "alive", phrase!("Alive"), colour::WALL),
                Tile::new(b'K', "king", phrase!("King"), colour::ROUTE).role(Role::Unique),
            ]
        },
        b'_',
        b'#',
    ),
    settings: &[Setting::new(
        "ticks",
        phrase!("Ticks"),
        phrase!(""),
        "1",
        Form::Count { min: 0, max: 99 },
    )],
    solvers: &[&crate::puzzle::Solver::new("none", phrase!(""), NO_ENGINE)],
    judge: JudgeFormat {
        header: &[HeaderField::Setting("ticks"), HeaderField::Columns, HeaderField::Rows],
        spaced: true,
        symbols: &[(b'd', b'_'), (b'L', b'\\'), (b'K', b'K')],
        ..JudgeFormat::BARE
    },
    ..Kind::BARE
};
const NO_ENGINE: crate::puzzle::Engine = crate::puzzle::Engine {
    answer: |_, _| unreachable!(),
    record: |_, _| unreachable!(),
    router: None,
    quick: None,
};
static FIVE: Kinds = Kinds(&[&maze::KIND, &infection::KIND, &water::KIND, &rps::KIND, &LIFE]);

fn puzzles() -> impl Strategy<Value = Puzzle> {
    let of =
        |kind: &'static Kind, letters| testing::boards(5, letters).prop_map(move |it| (kind, it));
    let boards = prop_oneof![
        of(&maze::KIND, b"###...SX29B"),
        of(&maze::KIND, b"#.."),
        of(&infection::KIND, b"X0"),
        of(&water::KIND, b"**...WME"),
        of(&rps::KIND, b"RPS"),
        of(&LIFE, b"__\\K"),
    ];
    let details = (any::<[String; 3]>(), any::<bool>(), any::<[Index; 9]>());
    (boards, details).prop_map(|((kind, mut board), ([title, author, notes], hide, picks))| {
        let is_unique = |cell: &&mut u8| kind.tiles.tile(**cell).unwrap().unique().is_some();
        board
            .cells_mut()
            .iter_mut()
            .filter(is_unique)
            .skip(1)
            .for_each(|it| *it = kind.tiles.blank);
        let mut puzzle = Puzzle::new(kind, board);
        for (setting, pick) in kind.settings.iter().zip(&picks[1..]) {
            let value = match setting.form {
                _ if pick.index(2) == 0 => continue,
                Form::Choice(choices) => choices[pick.index(64) % choices.len()].0.to_owned(),
                Form::Count { max, .. } => max.to_string(),
                Form::Decimal { min, max } => (min + (max - min) / 3.0).to_string(),
                Form::Directions | Form::Symbols(_) | Form::Place(_) => continue,
            };
            puzzle.set(setting.key, &value).unwrap();
        }
        let details = &mut puzzle.details;
        [details.title, details.author, details.notes] = [title, author, notes].map(Into::into);
        (details.solver, details.hide_answer) = (*picks[0].get(kind.solvers), hide);
        puzzle
    })
}

fn through(format: Format, puzzle: &Puzzle, hints: &Hints) -> Result<Puzzle, ReadError> {
    let text = to_text(std::slice::from_ref(puzzle), format).unwrap();
    let name = format!("a.{}", format.extensions()[0]);
    read_bytes(text.as_bytes(), Some(name.as_ref()), FIVE, hints)
        .map(|mut it| it.cases.pop().unwrap())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn saving_then_loading_is_the_identity(puzzle in puzzles()) {
        for format in [Format::Ron, Format::ShareCode] {
            prop_assert_eq!(through(format, &puzzle, &Hints::default()), Ok(puzzle.clone()));
        }
    }

    #[test]
    fn judge_text_and_csv_lose_something_exactly_when_they_say_so(puzzle in puzzles()) {
        for format in [Format::Judge, Format::Csv] {
            let back = through(format, &puzzle, &of_kind(puzzle.kind)).unwrap();
            let mut heeded = puzzle.kind.settings.iter().filter(|it| puzzle.heeds(it) && !it.is_limit);
            let is_whole = back.board == puzzle.board
                && heeded.all(|setting| back.setting(setting) == puzzle.setting(setting));
            prop_assert_eq!(is_whole, losses(&puzzle, format).is_empty(), "{:?}", format);
        }
    }

    #[test]
    fn rows_from_the_clipboard_open_as_they_were(puzzle in puzzles()) {
        let rows = puzzle.board.to_text(false);
        let loaded = read_bytes(rows.as_bytes(), None, FIVE, &of_kind(puzzle.kind)).unwrap();
        prop_assert_eq!(&loaded.cases.first().unwrap().board, &puzzle.board);
    }
}

#[test]
fn a_setting_without_effect_is_no_loss() {
    let lost =
        |settings| losses(&puzzle(&maze::KIND, "#####/#X.S#/#####", settings), Format::Judge);
    assert_eq!(lost("corners=cut weight=2"), [""; 0]);
    assert_eq!(lost("corners=cut moves=8"), ["the setting moves=8", "the setting corners=cut"]);
}

#[test]
fn a_fifth_kind_is_recognised_from_its_data() {
    let life = puzzle(&LIFE, "_\\K/___", "ticks=9");
    assert_eq!(
        to_text(std::slice::from_ref(&life), Format::Judge).unwrap(),
        "9 3 2\nd L K\nd d d\n"
    );
    assert_eq!(through(Format::Judge, &life, &Hints::default()), Ok(life.clone()));
    assert_eq!(through(Format::Csv, &life, &Hints::default()).unwrap().board, life.board);
}

#[test]
fn losses_are_named() {
    let lost =
        |rows: &str, settings: &str, format| losses(&puzzle(&maze::KIND, rows, settings), format);
    assert_eq!(lost("####/#X.#/#.S#/####", "solver=bfs", Format::Judge), [""; 0]);
    assert_eq!(
        lost("####/#XS#/#29#/####", "moves=8", Format::Judge),
        ["the start at 1,2", "the costs", "the setting moves=8"]
    );
    assert_eq!(losses(&puzzle(&rps::KIND, "R", "days=3"), Format::Csv), ["the setting days=3"]);
    let strip = Puzzle::new(&infection::KIND, Board::from_picture(&"X".repeat(49)));
    assert!(losses(&strip, Format::Judge)[0].contains("7×7"));
}

#[test]
fn the_extension_chooses_what_to_write() {
    assert_eq!(Format::for_writing("a.RON".as_ref()), Ok(Format::Ron));
    assert_eq!(Format::for_writing("a.txt".as_ref()), Ok(Format::Judge));
    for name in ["a.png", "a.tsv", "a"] {
        assert!(Format::for_writing(name.as_ref()).unwrap_err().contains(".ron, .txt, .csv"));
    }
}
