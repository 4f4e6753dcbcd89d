use super::*;
use crate::puzzle::{Analysis, Scale};

fn legend(editor: &Editor) -> Vec<String> {
    let scene = &editor.snapshot().unwrap().lead().picture.scene;
    scene.legend.iter().map(|entry| entry.name.clone()).collect()
}

fn has(editor: &Editor, name: &str) -> bool {
    legend(editor).iter().any(|entry| entry == name)
}

fn analysis(editor: &Editor) -> Option<&Analysis> {
    editor.snapshot().unwrap().analysis.as_deref()
}

fn rivals(editor: &Editor) -> Vec<&str> {
    editor.tab().rivals().iter().map(|rival| rival.solver.name).collect()
}

#[test]
fn a_blank_puzzle_opens_calm_and_the_timeline_leads_to_the_replay() {
    let mut editor = editing(Puzzle::fresh(&maze::KIND, Editor::NEW_SIZE));
    let touches: [fn() -> AnyCommand; 5] = [
        || Command::Play(Heading::Forwards).into(),
        || Command::Step(Heading::Backwards).into(),
        || TabCommand::GoTo(9).into(),
        || Command::Projector.into(),
        || Command::Compare.into(),
    ];
    for touch in touches {
        editor.wait();
        assert_eq!(editor.tab().view(), TabView::Draw);
        assert_eq!(legend(&editor), ["Wall", "Floor", "Route", "Start", "Exit"]);
        editor.run(touch());
        assert_eq!(editor.tab().view(), TabView::Replay);
        editor.run(Command::View(TabView::Draw));
        assert_eq!(editor.tab().playback().playing, None);
    }
    editor.run(Command::View(TabView::Replay));
    editor.wait();
    assert!(!has(&editor, "Floor"));
}

#[test]
fn the_draw_view_keeps_a_hidden_answer() {
    let mut editor = editing_maze("S.X#.");
    editor.run(Command::View(TabView::Draw));
    editor.wait();
    assert!(has(&editor, "Route") && has(&editor, "Sealed off"));
    editor.run(Command::HideAnswer);
    editor.wait();
    assert_eq!(editor.tab().view(), TabView::Draw);
    assert!(!has(&editor, "Route") && analysis(&editor).is_none());
}

#[test]
fn the_shading_follows_the_drawing() {
    let mut editor = editing_maze("X......");
    let worst = |editor: &Editor| analysis(editor).unwrap().worst.as_ref().unwrap().label.clone();
    editor.wait();
    assert_eq!(worst(&editor), "6 moves");
    editor.stroke(&[(0, 4)]);
    editor.run(TabCommand::SetScale(Scale::new(0.5).ok()));
    editor.wait();
    assert_eq!(worst(&editor), "1.5 m");
    assert!(has(&editor, "Up to 1.5 m") && has(&editor, "Sealed off"));
    editor.run(Command::Analysis);
    editor.wait();
    assert_eq!(legend(&editor), ["Wall", "Floor", "Exit"]);
}

#[test]
fn a_plan_offers_to_lose_its_start() {
    let mut editor = editing_maze("X.S..X");
    editor.run(Command::View(TabView::Draw));
    editor.wait();
    editor.run(TabCommand::ApplyFix(analysis(&editor).unwrap().remarks[0].fix.clone().unwrap()));
    editor.wait();
    assert!(analysis(&editor).unwrap().worst.is_some());
}

#[test]
fn a_comparison_is_saved_only_on_request_and_runs_again() {
    let mut editor = editing_maze("S../..X");
    let plain = editor.bytes();
    editor.run(Command::Compare);
    editor.run(Command::AddRival);
    assert_eq!(editor.bytes(), plain);
    editor.run(Command::KeepComparison);
    assert_eq!(editor.is_on(Command::KeepComparison), Some(true));

    let mut reader = start(None);
    reader.run(ClipboardCommand::Paste(formats::to_share_code(editor.tab().puzzle())));
    reader.wait();
    assert_eq!((rivals(&reader), reader.snapshot().unwrap().runs.len()), (rivals(&editor), 3));

    editor.run(Command::KeepComparison);
    editor.run(Command::Compare);
    assert_eq!(editor.bytes(), plain);
    editor.run(Command::Undo);
    assert_eq!(rivals(&editor), rivals(&reader));
}

#[test]
fn a_comparison_outlives_a_change_of_language() {
    let mut editor = editing_maze("S../..X");
    editor.run(Command::Compare);
    editor.run(Command::KeepComparison);
    let (rival, english) = (editor.tab().rivals()[0].solver, editor.tab().rivals()[0].title());
    crate::host::speak(crate::words::Language::SimplifiedChinese);
    assert_eq!(editor.is_on(Command::KeepComparison), Some(true));
    assert_eq!(editor.tab().savable_rivals(), [rival]);
    assert_ne!(editor.tab().rivals()[0].title(), english);
}

#[test]
fn a_recovery_copy_brings_back_the_kept_comparison_and_the_view() {
    let state = tempfile::tempdir().unwrap();
    let mut editor = start(Some(state.path()));
    editor.run(FileCommand::New(testing::puzzle(&maze::KIND, "S../..X", "")));
    [Command::Compare, Command::KeepComparison, Command::Compare, Command::View(TabView::Draw)]
        .into_iter()
        .for_each(|command| editor.run(command));
    editor.wait();
    drop(editor);
    let editor = start(Some(state.path()));
    assert_eq!((rivals(&editor).len(), editor.tab().view()), (1, TabView::Draw));
}
