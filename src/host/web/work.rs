//! Background work on the page's one thread. `assets/web/page/work.js` decides what runs when.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::time::Duration;

use wasm_bindgen::prelude::*;

use crate::host::HostTask;

#[wasm_bindgen(raw_module = "./work.js")]
extern "C" {
    fn schedule(number: u32, milliseconds: f64);

    #[wasm_bindgen(js_name = isTurnOver)]
    fn is_turn_over() -> bool;

    /// Says whether this is background work, which alone has turns.
    #[wasm_bindgen(js_name = delayNextTurn)]
    fn delay_next_turn() -> bool;

    /// Returns in the work's next turn. It takes and gives nothing, so that the bindings put no
    /// JavaScript in between, which could not be suspended.
    #[wasm_bindgen(js_name = setAside)]
    fn set_aside();
}

/// Lets the page run, if the caller's turn is over.
pub fn pause() {
    if is_turn_over() {
        set_aside();
    }
}

/// Lets the page run for a moment. Outside background work it cannot, and says so.
pub fn sleep() -> bool {
    delay_next_turn().then(set_aside).is_some()
}

thread_local! {
    static WAITING: RefCell<BTreeMap<u32, HostTask>> = const { RefCell::new(BTreeMap::new()) };
    static LAST_NUMBER: Cell<u32> = const { Cell::new(0) };
}

pub fn spawn_after(delay: Duration, work: HostTask) {
    let number = LAST_NUMBER.get().wrapping_add(1);
    LAST_NUMBER.set(number);
    WAITING.with_borrow_mut(|waiting| waiting.insert(number, work));
    schedule(number, delay.as_secs_f64() * 1000.0);
}

#[wasm_bindgen(js_name = runWork)]
pub fn run_work(number: u32) {
    if let Some(work) = WAITING.with_borrow_mut(|waiting| waiting.remove(&number)) {
        work();
    }
}
