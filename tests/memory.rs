//! An input of many small cases takes memory in proportion to its text. This is one test in a
//! program of its own, because the allocator counts for all threads.

use gridstep::formats::{self, Format, Hints};
use gridstep::judge::{self, CheckOptions};
use gridstep::kinds;
use gridstep::progress::Progress;
use peak_alloc::PeakAlloc;

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

const CASES: usize = 3000;

#[test]
fn many_cases_stay_within_ten_times_their_text() {
    for (case, answer) in [("2 2 1\nRS\nSS\n", "RR\nRS\n"), ("4096 0 5\n", "")] {
        let text = format!("{}\n{}1 2 1\nRS\n", CASES + 1, case.repeat(CASES));
        let answer = format!("{answer}\n").repeat(CASES) + "RS\n";
        let read = || formats::read_bytes(text.as_bytes(), None, kinds::ALL, &Hints::default());
        let check = || {
            let (options, progress) = (CheckOptions::default(), Progress::default());
            let report = judge::check(read().unwrap().cases, &answer, &options, &progress);
            assert_eq!(report.unwrap().case, CASES);
        };
        let works: [(&str, &dyn Fn()); 4] = [
            ("read", &|| assert_eq!(read().unwrap().cases.len(), CASES + 1)),
            ("source", &|| {
                assert_eq!(formats::to_text(read().unwrap().cases, Format::Source).unwrap(), text);
            }),
            ("convert", &|| {
                assert_eq!(formats::to_text(read().unwrap().cases, Format::Judge).unwrap(), text);
            }),
            ("check", &check),
        ];
        for (name, work) in works {
            ALLOCATOR.reset_peak_usage();
            let before = ALLOCATOR.current_usage();
            work();
            let peak = ALLOCATOR.peak_usage() - before;
            assert!(peak <= 9 * text.len(), "{name} takes {peak} bytes for {}", text.len());
        }
    }
}
