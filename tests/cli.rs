//! The command line, run as a user runs it.

mod support;

use std::fs;
use std::io::Read;
use std::process::Stdio;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

const HOUSE: &str = "2 5\nM...E\nW****\n";
const CORRIDOR: &str = "#####\n#S2X#\n#####\n";
const TWO_BOARDS: &str = "2\n1 2 1\nRS\n1 3 1\nPRS\n";

/// A scratch folder to run commands in.
struct Shell(TempDir);

impl Shell {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.0.path().join(name)).ok()
    }

    /// Standard output and standard error of a command that must end with `status`.
    fn run(&self, line: &str, input: &str, status: i32) -> (String, String) {
        let mut command = Command::from(support::gridstep());
        command.current_dir(self.0.path()).args(shell_words::split(line).unwrap());
        command.env("XDG_STATE_HOME", self.0.path());
        let output = command.write_stdin(input).assert().code(status).get_output().clone();
        (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
    }

    fn out(&self, line: &str, input: &str) -> String {
        self.run(line, input, 0).0
    }

    fn json(&self, line: &str, input: &str) -> Value {
        serde_json::from_str(&self.out(line, input)).unwrap()
    }

    #[track_caller]
    fn refuses(&self, line: &str, input: &str, expected: &[&str]) {
        let (out, error) = self.run(line, input, 2);
        assert_eq!(out, "", "{line}");
        assert!(expected.iter().all(|part| error.contains(part)), "{line}: {error}");
    }
}

#[test]
fn solve_reads_a_file_or_standard_input_and_prints_only_the_answer() {
    let shell = Shell::new();
    shell.write("house.txt", HOUSE);
    for (line, input) in [("solve house.txt", ""), ("solve", HOUSE), ("solve -", HOUSE)] {
        assert_eq!(shell.run(line, input, 0), ("Great!Only water!\n".to_owned(), String::new()));
    }
    assert_eq!(shell.out("solve", "1 3\nMWE\n"), "No escape!\n");
}

#[test]
fn cases_are_parted_by_a_blank_line_or_chosen() {
    let shell = Shell::new();
    assert_eq!(shell.out("solve", TWO_BOARDS), "RR\n\nPPR\n");
    assert_eq!(shell.out("solve --case 2", TWO_BOARDS), "PPR\n");
    assert_eq!(shell.out("solve --case 2 --set days=10^18", TWO_BOARDS), "PPP\n");
    assert_eq!(shell.out("solve --json", TWO_BOARDS).lines().count(), 2);
    shell.refuses("solve --case 3", TWO_BOARDS, &["2 cases", "no case 3"]);
    shell.refuses("solve --case 0", TWO_BOARDS, &["counted from 1"]);
    shell.refuses("share", TWO_BOARDS, &["--case"]);
    shell.refuses("export - a.html", "1\n3 0 1\n", &["no cells"]);
}

#[test]
fn a_step_is_the_board_alone() {
    let shell = Shell::new();
    assert_eq!(shell.out("solve --step 0", HOUSE), "M...E\nW****\n");
    assert_eq!(shell.out("solve --step 1", HOUSE), "Mm..E\nW****\n");
    assert_eq!(shell.out("solve --step 10^18", CORRIDOR), "1 1 1 1 1\n1 S G X 1\n1 1 1 1 1\n");
}

#[test]
fn json_has_the_facts_and_the_route() {
    let shell = Shell::new();
    let answer = shell.json("solve --json --solver bfs", CORRIDOR);
    assert_eq!((&answer["kind"], &answer["solver"]), (&json!("maze"), &json!("bfs")));
    assert_eq!((&answer["length"], &answer["cost"]), (&json!(2), &json!(3.0)));
    assert_eq!(answer["path"], json!([[1, 1], [1, 2], [1, 3]]));
    assert_eq!(answer["rows"], json!(["11111", "1SGX1", "11111"]));
    let unsolved = shell.json("solve --json", "S#X\n.#.\n");
    assert_eq!((&unsolved["solved"], unsolved.get("path")), (&json!(false), Some(&Value::Null)));
}

#[test]
fn errors_name_the_place_and_the_option_that_helps() {
    let shell = Shell::new();
    let odd = "S.~\n..X\n";
    shell.write("odd.txt", odd);
    shell.refuses("solve odd.txt", "", &["odd.txt:1:3", "--map"]);
    assert_eq!(shell.json("solve --json --map ~=wall", odd)["length"], 3);
    shell.refuses("solve", "0 0\n0 0\n", &["<stdin>", "--kind maze", "--kind infection"]);
    shell.refuses("solve", "#.#\n#.X\n", &["unfinished", "--set start="]);
    shell.refuses("solve missing.txt", "", &["missing.txt"]);
    shell.refuses("solve --solver bsf", CORRIDOR, &["did you mean \"bfs\""]);
    shell.refuses("solve --set start=0,0", CORRIDOR, &["start=0,0", "wall"]);
    shell.refuses("solve --set moves", CORRIDOR, &["KEY=VALUE"]);
    shell.refuses("solve", "2\n1 2 1\nRS\n1 3 1\nPR?\n", &["<stdin>:5:3"]);
    shell.refuses("slove", "", &["did you mean \"solve\""]);
}

#[test]
fn a_setting_that_the_solver_ignores_gets_a_note() {
    let (_, notes) = Shell::new().run("solve --solver bfs --set weight=2", CORRIDOR, 0);
    assert!(notes.contains("bfs ignores weight"), "{notes}");
}

#[test]
fn a_puzzle_survives_every_format_and_a_share_code() {
    let shell = Shell::new();
    shell.out("convert - a.ron", HOUSE);
    for line in ["convert a.ron b.CSV", "convert b.CSV c.code", "convert c.code d.txt"] {
        shell.out(line, "");
    }
    assert_eq!(shell.read("d.txt").unwrap(), HOUSE);
    let code = shell.out("share a.ron", "");
    assert_eq!(code.lines().count(), 1);
    assert_eq!(shell.out("convert - -", &code), shell.read("a.ron").unwrap());
    assert_eq!(shell.out("convert - - --format txt", TWO_BOARDS), TWO_BOARDS);
}

#[test]
fn convert_drops_nothing_unless_told_to() {
    let shell = Shell::new();
    shell.refuses("convert - maze.txt", CORRIDOR, &["the costs", "--lossy"]);
    assert_eq!(shell.read("maze.txt"), None);
    assert!(shell.run("convert - maze.txt --lossy", CORRIDOR, 0).1.contains("Dropped"));
    assert_eq!(shell.read("maze.txt").unwrap(), "1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n");
    shell.refuses("convert - maze.doc", CORRIDOR, &[".ron"]);
    shell.refuses("convert - nowhere/maze.ron", CORRIDOR, &["cannot write", "folder"]);
}

#[test]
fn generate_takes_the_settings_of_the_generator_and_of_the_kind() {
    let shell = Shell::new();
    shell.out("generate water --size 15x21 --seed 4 --set slack=3 -o house.txt", "");
    assert_eq!(shell.json("solve house.txt --json", "")["slack"], 3);
    let maze =
        |seed| shell.out(&format!("generate maze --size 9x9 --set moves=8 --seed {seed}"), "");
    assert!(maze(1).contains("\"moves\": \"8\""));
    assert_eq!(maze(1), maze(1));
    assert_ne!(maze(1).split_once("rows").unwrap().1, maze(2).split_once("rows").unwrap().1);
    shell.refuses("generate maze --size 9x9 --set brad=1", "", &["did you mean \"braid\""]);
    shell.refuses("generate maze --size 5000x9", "", &["4096"]);
}

#[test]
fn generate_notes_what_it_could_not_give() {
    let notes = |line: &str| Shell::new().run(&format!("generate {line}"), "", 0).1;
    assert_eq!(notes("maze --size 9x9 --solver jps"), "");
    assert!(notes("maze --size 9x9 --solver jps --set terrain=50").contains("cannot be solved"));
    assert!(notes("water --size 1x1").contains("unfinished"));
    assert!(notes("water --size 1x9 --set slack=50").contains("The slack is 6, not 50."));
}

#[test]
fn stress_refuses_what_would_test_or_save_nothing() {
    let shell = Shell::new();
    shell.refuses("stress rps --cases 0 -- ./missing", "", &["at least 1"]);
    for option in ["--set moves=8", "--solver bfs", "--layout grid", "--one S", "--keep-corners"] {
        shell.refuses(&format!("stress maze {option} -- ./missing"), "", &["--against"]);
    }
    shell.refuses("stress rps -o a.csv -- ./missing", "", &["a.csv", ".ron"]);
    shell.refuses("stress rps -o a.in -- ./missing", "", &["could not start"]);
}

#[test]
fn scenarios_report_each_difference() {
    let shell = Shell::new();
    let line = "scenarios a.map a.scen --solver bfs";
    let scenario =
        |rest: &str| format!("version 1\n0\ta.map\t3\t2\t0\t0\t2\t0\t4\n0\ta.map\t{rest}\n");
    shell.write("a.map", "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n");
    shell.write("a.scen", &scenario("3\t2\t2\t0\t2\t0\t0"));
    assert_eq!(shell.out(line, ""), "No difference in 2 scenarios with bfs.\n");
    shell.write("a.scen", &scenario("3\t2\t0\t1\t2\t1\t2.5"));
    assert_eq!(
        shell.run(line, "", 1).0,
        "a.scen:3: from 1,0 to 1,2: found 2.000, published 2.500\n1 of 2 scenarios differs with bfs.\n"
    );
    shell.write("a.scen", &scenario("9\t9\t0\t0\t0\t1\t1"));
    shell.refuses(line, "", &["a.scen:3", "9×9"]);
}

#[test]
fn scenarios_cross_water_and_go_on_past_an_end_on_a_wall() {
    let shell = Shell::new();
    let map = "type octile\nheight 3\nwidth 3\nmap\nWW@\nWW.\n...\n";
    let trips = ["2 0 0 2 3", "0 2 3 2 3", "0 0 1 1 1.41", "0 2 2 1 3", "0 2 2 2 2.01"];
    let lines = trips.map(|trip| format!("0 a.map 3 3 {trip}\n"));
    shell.write("a.scen", &format!("version 1\n{}", lines.concat()));
    shell.write("a.map", map);
    let report = "a.scen:2: from 0,2 to 2,0: the start is on a wall, published 3.000\n\
                  a.scen:3: from 2,0 to 2,3: the goal is off the map, published 3.000\n\
                  a.scen:6: from 2,0 to 2,2: found 2.000, published 2.010\n\
                  3 of 5 scenarios differ with astar.\n";
    assert_eq!(shell.run("scenarios a.map a.scen", "", 1).0, report);
    assert_eq!(shell.run("scenarios - a.scen", map, 1).0, report);
    shell.refuses("solve a.map --set start=0,0 --set goal=1,1", "", &["that is a wall"]);
}

#[test]
fn the_list_and_the_completions_name_every_solver_and_generator() {
    let shell = Shell::new();
    let texts = ["list", "list --json", "completions bash"].map(|line| shell.out(line, ""));
    for kind in gridstep::kinds::ALL.iter() {
        let generators = kind.generators.iter().map(|generator| generator.name);
        for name in kind.solvers.iter().map(|solver| solver.name).chain(generators) {
            assert!(texts.iter().all(|text| text.contains(name)), "{name}");
        }
    }
    assert_eq!(shell.json("list rps --json", "")["kinds"][0]["settings"][0]["key"], "days");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut command = support::gridstep();
    command.args(["generate", "rps", "--size", "600x600", "--generator", "noise"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 4]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
#[cfg(not(feature = "gui"))]
fn a_build_without_a_window_points_to_solve() {
    Shell::new().refuses("maze.ron", "", &["no window", "gridstep solve"]);
}

#[test]
fn a_run_stops_at_its_limit_of_work_and_says_how_to_lift_it() {
    let shell = Shell::new();
    // A wave needs 9 days to cross it, and this limit allows 3.
    shell.write("wave.txt", "1\n1 10 1000000000000000000\nRSSSSSSSSS\n");
    shell.write("answer.txt", "RRRRRRRRRR\n");
    for command in ["solve", "solve --json", "solve --step 4"]
        .map(|it| format!("{it} wave.txt"))
        .into_iter()
        .chain(
            ["check wave.txt answer.txt", "export wave.txt a.png", "export wave.txt a.html"]
                .map(String::from),
        )
    {
        shell.refuses(
            &format!("{command} --set limit=3072"),
            "",
            &["day 3 of ", "--set limit=10^18"],
        );
        shell.out(&format!("{command} --set limit=10^18"), "");
    }
    assert_eq!(shell.out("solve wave.txt --step 3 --set limit=3072", ""), "RRRRSSSSSS\n");
    assert!(!shell.out("convert wave.txt -", "").contains("limit"));
    assert!(shell.out("convert wave.txt - --set limit=10^18", "").contains("\"limit\""));
    shell.out("convert wave.txt - --format txt --set limit=10^18", "");
}

#[test]
fn each_of_many_cases_keeps_its_own_board_and_days() {
    let (shell, input) = (Shell::new(), "4\n1 3 1\nRSS\n3 0 5\n1 3 100\nRSS\n2 1 0\nR\nS\n");
    assert_eq!(shell.out("solve", input), "RRS\n\n\nRRR\n\nR\nS\n");
    assert_eq!(shell.out("solve --set days=1", input), "RRS\n\n\nRRS\n\nR\nR\n");
    assert_eq!(shell.out("convert - - --format txt", input), input);
    assert_eq!(shell.json("solve --json --case 2", input)["rows"], json!(["", "", ""]));
    shell.refuses("solve --set limit=1024", input, &["case 2: Stopped at day 0 of 5"]);
}

#[test]
fn each_part_of_an_export_has_its_flag() {
    let shell = Shell::new();
    let maze =
        r#"Puzzle(version: 1, kind: "maze", notes: "Mind", solver: "astar", rows: ["S..", "..X"])"#;
    for (flags, words, is_shown) in [
        ("--numbers h", ">In the cells: h<", true),
        ("--no-numbers", ">In the cells", false),
        ("--no-rulers", r#"text-anchor="end""#, false),
        ("--no-notes", ">Mind<", false),
        ("--no-legend", ">Exit<", false),
    ] {
        let shows = |flags: &str| {
            shell.out(&format!("export - a.svg {flags}"), maze);
            shell.read("a.svg").unwrap().contains(words)
        };
        assert_eq!((shows(""), shows(flags)), (!is_shown, is_shown), "{flags}");
    }
    shell.refuses("export - a.svg --numbers speed", maze, &["speed", "parents"]);
}

#[test]
fn convert_labels_scales_and_resizes_a_map() {
    let shell = Shell::new();
    let changes = "--label 1,2=厨房 --label 0,0=a=b --arrow 1,1:1,3 --scale 1,1:1,3=1m";
    shell.out(&format!("convert - map.ron {changes}"), CORRIDOR);
    let map = shell.read("map.ron").unwrap();
    for part in ["scale: 0.5", r#"text: "厨房""#, r#"text: "a=b""#, "(from: (1, 1), to: (1, 3))"]
    {
        assert!(map.contains(part), "{map}");
    }
    let answer = |input: &str| {
        serde_json::from_str::<Value>(&shell.out("solve --json --solver bfs", input)).unwrap()
    };
    assert_eq!((&answer(&map)["metres"], &answer(&map)["cost"]), (&json!(1.0), &json!(3.0)));
    assert_eq!(answer(CORRIDOR).get("metres"), None);
    assert_eq!(answer(&map.replace("S2X", "S#X")).get("metres"), Some(&Value::Null));

    let large = shell.out("convert - - --stretch 15x25 --label 2,2=", &map);
    assert!(large.contains("(at: (7, 12)") && !large.contains("a=b"), "{large}");
    assert_eq!((&answer(&large)["metres"], &answer(&large)["length"]), (&json!(1.0), &json!(10)));
    assert!(shell.out("convert - - --resize 3x7", &map).contains("#S2X..#"));
    assert_eq!(
        shell.out("convert - - --no-labels --scale none", &map),
        shell.out("convert - -", CORRIDOR)
    );

    for (option, fault) in [
        ("--label 9,9=Far", "--label 9,9=Far: 9,9 is off the 3×5 board"),
        ("--label Kitchen", "ROW,COLUMN=TEXT"),
        ("--arrow 1,1:1,1", "two different cells"),
        ("--arrow 1,1:2147483647,-2147483648", "is off the"),
        ("--scale 0", "from 0.001 to"),
        ("--scale 3ft", "is not a length"),
        ("--stretch 0x4", "1 to 4096 cells a side"),
    ] {
        let (_, error) = shell.run(&format!("convert map.ron map.ron {option}"), "", 2);
        assert!(error.contains(fault), "{option}: {error}");
    }
    assert_eq!(shell.read("map.ron"), Some(map));
}

#[test]
fn analyse_gives_every_field_and_null_for_what_needs_a_start() {
    let shell = Shell::new();
    let found = shell.json("analyse --json", "#######\n#S2X#.#\n#######\n");
    for (field, value) in [
        ("unreachable", json!(1)),
        ("traps", json!([])),
        ("farthest", json!([1, 1])),
        ("farthest_cost", json!(3.0)),
        ("dead_ends", json!(0)),
        ("perfect", json!(false)),
        ("difficulty", json!(0)),
    ] {
        assert_eq!(found[field], value, "{field}");
    }
    let plan = "#####\n#..X#\n#####\n";
    let found = shell.json("analyse --kind maze --json", plan);
    assert!(
        ["unreachable", "traps", "difficulty"].iter().all(|it| found.get(it) == Some(&json!(null)))
    );
    assert!(shell.out("analyse --kind maze", plan).contains("farthest cost       2\n"));
    shell.refuses("analyse --kind maze", "####\n#S.#\n####\n", &["an exit"]);
    shell.refuses("analyse", HOUSE, &["no analysis for water"]);
}

#[test]
fn convert_keeps_a_comparison_that_export_then_shows() {
    let shell = Shell::new();
    shell.out("convert - plain.ron", CORRIDOR);
    shell.out("convert plain.ron lesson.ron --compare dijkstra", "");
    let compares = |options: &str| {
        shell.out(&format!("export lesson.ron out.svg {options}"), "");
        shell.read("out.svg").unwrap().contains("Dijkstra")
    };
    assert_eq!(["", "--calm", "--no-compare"].map(compares), [true, true, false]);
    shell.out("convert lesson.ron again.ron --no-compare", "");
    assert_eq!(shell.read("again.ron"), shell.read("plain.ron"));
    shell.refuses("convert plain.ron x.ron --compare dijkstr", "", &["dijkstra"]);
    let four = format!("convert plain.ron x.ron{}", " --compare bfs".repeat(4));
    shell.refuses(&four, "", &["at most 3"]);
    shell.refuses("export plain.ron x.gif --calm", "", &["--calm"]);
}

#[test]
fn a_plan_is_traced_aligned_and_shared() {
    let shell = Shell::new();
    let is_dark = |x, y| x % 49 == 0 || y % 29 == 0 || (x, y) == (25, 15);
    let plan =
        image::GrayImage::from_fn(50, 30, |x, y| [if is_dark(x, y) { 150 } else { 255 }].into());
    plan.save(shell.0.path().join("plan.png")).unwrap();

    shell.out("convert plan.png a.ron --cell-size 10 --threshold 70 --clean --underlay", "");
    let saved = shell.read("a.ron").unwrap();
    assert!(saved.contains("\"#...#\"") && saved.contains("(0.0, 5.0), (3.0, 0.0)"), "{saved}");

    let moved = shell.out("convert a.ron - --align -1,2,4,8 --opacity 25", "");
    let placed = "opacity: 25, corners: [(-1.0, 2.0), (-1.0, 10.0), (3.0, 2.0)]";
    assert!(moved.contains(placed), "{moved}");
    shell.out("convert a.ron bare.ron --no-underlay", "");
    assert_eq!(shell.run("convert bare.ron - --under plan.png", "", 0), (saved, String::new()));

    for line in ["share a.ron", "convert a.ron - --format code"] {
        assert!(shell.run(line, "", 0).1.contains("leaves out the picture"), "{line}");
    }
    assert_eq!(shell.run("share bare.ron", "", 0).1, "");
    for asked in ["bare.ron - --under plan.png", "a.ron - --opacity 5", "plan.png - --underlay"] {
        for format in ["txt", "source", "csv"] {
            let line = format!("convert {asked} --format {format} --lossy");
            assert!(shell.run(&line, "", 0).1.contains("holds no picture"), "{line}");
        }
    }
    shell.refuses("convert bare.ron - --opacity 5", "", &["no underlay"]);
    shell.refuses("convert plan.png - --cell-size nan", "", &["at least 1"]);
    shell.refuses("solve a.ron --clean", "", &["picture"]);
}

#[test]
fn every_command_reads_a_ros_map_with_the_picture_beside_it() {
    let shell = Shell::new();
    shell.write("map.pgm", &format!("P2 7 7 255\n{}", "254 ".repeat(49)));
    shell.write("map.yaml", "image: map.pgm\nresolution: 0.5\n");
    for line in ["convert map.yaml -", "generate maze --around map.yaml"] {
        assert!(shell.out(line, "").contains("scale: 0.5"), "{line}");
    }
    shell.refuses("trace map.yaml -- ./missing", "", &["0.5 m wide", "could not start"]);
}

#[test]
fn a_maze_follows_a_shape_words_a_mask_or_a_route() {
    let shell = Shell::new();
    shell.write("path.txt", "#######\n#S..###\n###.###\n###..X#\n#######\n#######\n#######\n");
    shell.write("dark.pbm", "P1 3 2\n1 1 1\n1 0 0\n");
    for guide in ["--shape Heart", "--text Al", "--mask dark.pbm --size 9x13", "--route path.txt"] {
        let maze = shell.out(&format!("generate maze {guide} --set thin=yes --set gaps=yes"), "");
        assert!(maze.contains("thin_walls: true"), "{guide}");
        assert_eq!(shell.json("analyse - --json", &maze)["perfect"], true, "{guide}");
    }
    let maze = shell.out("generate maze --route path.txt", "");
    assert_eq!(shell.json("solve - --json", &maze)["length"], 6);
    shell.refuses("generate maze --route path.txt --size 9x9", "", &["7×7", "leave out --size"]);
    shell.refuses("generate maze --text Alexander --size 11x21", "", &["does not fit"]);
    shell.refuses("generate maze --shape star --generator eller", "", &["use backtracker"]);
    shell.refuses("generate maze --size 9x9 --generator caves --set gaps=yes", "", &["it is for"]);
}

#[test]
fn a_text_goes_out_as_it_came_and_its_layout_is_stored_only_when_asked() {
    let (shell, sample) = (Shell::new(), "2 3\n#A.\n..B\n");
    assert_eq!(shell.out("convert - - --format source", sample), sample);
    assert!(shell.out("convert - -", sample).contains("version: 1"));
    shell.out("convert - kept.ron --keep-layout", sample);
    assert_eq!(
        shell.out("convert kept.ron - --format source --resize 3x3", ""),
        "3 3\n#A.\n..B\n...\n"
    );
    let other = "convert kept.ron - --format source --as-layout 'columns / rows / grid'";
    assert_eq!(shell.out(other, ""), "3\n2\n#A.\n..B\n");
    let said = "convert - - --format source --layout 'size k / grid' --set k=9";
    assert_eq!(shell.out(said, "2 4\nA.\n#B\n"), "2 9\nA.\n#B\n");
}

#[test]
fn a_refusal_or_a_note_names_the_option_that_would_help() {
    let shell = Shell::new();
    shell.refuses("solve", "2 3 5\n#A.\n..B\n", &["--layout 'rows columns a / grid'"]);
    shell.refuses("solve", "#S-\n--E\n", &["--map '-=floor'", "--kind grid"]);
    assert_eq!(shell.json("solve --json --map '-=floor'", "#S-\n--E\n")["length"], 2);
    shell.refuses("solve", "2 3\nW.W\n..W\n", &["--kind grid"]);
    shell.refuses("solve --set start=0,0", "110\n011\n", &["--map '1=floor'"]);
    shell.refuses("solve --map '#=wall' --map J=man --map F=leak", "#F.J\n", &["--set exit=edge"]);
    let notes = |line, input| shell.run(line, input, 0).1;
    assert!(notes("solve", "1 1 1 1\n1 0 0 1\n1 1 1 1\n").contains("--solver bfs"));
    assert!(notes("solve", "%%%%%\n%.P.%\n%%%%%\n").contains("--map '.=gem'"));
    assert!(notes("solve --set goal=0,1", "S.XX\n").contains("--map 'X=wall'"));
}

/// Elsewhere the folder for saved layouts cannot be moved out of the user's own.
#[cfg(target_os = "linux")]
#[test]
fn a_named_layout_reads_other_texts() {
    let shell = Shell::new();
    let saving = "solve --layout 'k columns / grid' --map '~=wall' --save-layout Contest";
    shell.out(saving, "7 3\nS.E\n");
    assert_eq!(shell.json("solve --json --layout contest", "9 2\nS~\n.E\n")["length"], 2);
    let writing = "convert - - --format source --as-layout contest";
    assert_eq!(shell.out(writing, "#SX.\n"), "7 4\n~SE.\n");
    shell.refuses("solve --layout contests", "SE\n", &["did you mean \"contest\""]);
    shell.refuses("solve --save-layout ../up", "S.E\n", &["a layout's name"]);
}

#[test]
fn a_maze_that_has_its_markers_is_not_told_to_place_them() {
    let (_, advice) = Shell::new().run("solve - --set moves=8", "#####\n#S>X#\n#...#\n", 2);
    assert!(advice.contains("--set moves=4") && !advice.contains("start="), "{advice}");
}
