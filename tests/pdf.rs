//! PDFs and QR codes, as other programs read them.

mod support;

use std::fs;
use std::process::Command;

use assert_cmd::assert::OutputAssertExt;
use tempfile::TempDir;

const MAZE: &str = r##"Puzzle(version: 1, kind: "maze", solver: "astar",
    title: "小明的迷宮 (office) \\ Ω", rows: ["S..#", ".#..", "...X"])"##;

struct Folder(TempDir);

impl Folder {
    fn with_a_maze() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.ron"), MAZE).unwrap();
        Self(folder)
    }

    fn gridstep(&self, line: &str) -> String {
        self.output(support::gridstep(), line)
    }

    fn run(&self, program: &str, line: &str) -> String {
        self.output(Command::new(program), line)
    }

    /// Standard output, of a command that has nothing to complain of.
    fn output(&self, mut command: Command, line: &str) -> String {
        let ended = command.current_dir(&self.0).args(line.split(' ')).assert().success();
        let said = String::from_utf8_lossy(&ended.get_output().stderr);
        // A debug build of the library that breaks lines says this of any Chinese.
        assert!(said.lines().all(|line| line.starts_with("ICU4X")), "{said}");
        String::from_utf8(ended.get_output().stdout.clone()).unwrap()
    }

    /// The text of each page of a PDF that is sound, and holds its own fonts and no image.
    fn pages(&self, file: &str) -> Vec<String> {
        self.run("qpdf", &format!("--check {file}"));
        let fonts = self.run("pdffonts", file);
        assert!(fonts.lines().count() > 2, "{fonts}");
        assert!(fonts.lines().skip(2).all(|font| font.contains("yes yes yes")), "{fonts}");
        assert_eq!(self.run("pdfimages", &format!("-list {file}")).lines().count(), 2);
        let text = self.run("pdftotext", &format!("-layout {file} -"));
        let page = |page: &str| page.split_whitespace().collect::<Vec<_>>().join(" ");
        text.split_terminator('\u{C}').map(page).collect()
    }
}

#[test]
#[ignore = "needs Poppler, qpdf and a Chinese font"]
fn a_page_has_real_text_and_the_board_s_own_colours() {
    let folder = Folder::with_a_maze();
    folder.gridstep("export a.ron a.pdf");
    let pages = folder.pages("a.pdf");
    assert!(pages.len() == 1 && pages[0].starts_with("小明的迷宮 (office) \\ Ω"), "{pages:?}");
    folder.run("pdftoppm", "-png -singlefile -r 50 a.pdf a");
    let drawn = image::open(folder.0.path().join("a.png")).unwrap().into_rgb8();
    for colour in [[0x39, 0x41, 0x5A], [0xC2, 0x37, 0x0C], [0x00, 0x87, 0x5F]] {
        assert!(drawn.pixels().filter(|pixel| pixel.0 == colour).count() > 100, "{colour:?}");
    }
}

#[test]
#[ignore = "needs Poppler, qpdf and a Chinese font"]
fn a_worksheet_and_a_booklet_have_their_pages_in_order() {
    let folder = Folder::with_a_maze();
    folder.gridstep("export a.ron quiz.pdf --worksheet");
    let pages = folder.pages("quiz.pdf");
    let has_row = |page: &String| page.contains("1 0,0 0 5 5 0,1 (f=5, h=4)");
    assert_eq!(pages.iter().map(has_row).collect::<Vec<_>>(), [false, true], "{pages:?}");

    folder.gridstep("book a.ron a.ron a.ron -o b.pdf --per-page 2 --paper letter");
    let pages = folder.pages("b.pdf");
    assert!(pages[1].starts_with("3. 小明的迷宮") && pages[1].ends_with(" 2"), "{pages:?}");
    assert!(pages.len() == 4 && pages[2].starts_with("Solutions 1. "), "{pages:?}");
    assert!(folder.run("pdfinfo", "b.pdf").contains("(letter)"));
    folder.gridstep("book --mazes 3 --no-solutions -o c.pdf");
    assert_eq!(folder.pages("c.pdf").len(), 3);
}

#[test]
#[ignore = "needs ZBar"]
fn a_scanner_reads_the_link_from_its_qr_code() {
    let folder = Folder::with_a_maze();
    let link = folder.gridstep("share a.ron --link example.org/e/ --step 3 --qr a.png");
    assert!(link.starts_with("https://example.org/e/#step=3&gridstep1-"));
    assert_eq!(folder.run("zbarimg", "--quiet --raw --nodbus a.png"), link);
}
