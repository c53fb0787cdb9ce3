//! Calling a learner's function, which may panic or never return.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Once, mpsc};
use std::thread;
use std::time::Duration;

/// A right answer takes microseconds.
const PATIENCE: Duration = Duration::from_secs(2);
/// Rust prints this name if the answer overflows its stack.
const THREAD_NAME: &str = "your answer";

thread_local! {
    static LAST_PANIC: Cell<Option<Fault>> = const { Cell::new(None) };
}

/// Why a call gave no value.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Fault {
    /// It reached a `todo!()`.
    Unwritten,
    /// The place and the message.
    Panicked(String),
    Endless,
}

/// Calls `answer` with each input in turn. The results end early at a call that does not return,
/// whose thread is left to run until the process ends.
pub(super) fn attempt<I, O>(answer: fn(I) -> O, inputs: Vec<I>) -> Vec<Result<O, Fault>>
where
    I: Send + 'static,
    O: Send + 'static,
{
    note_panics_of_answers();
    let (sender, receiver) = mpsc::channel();
    let call_each = move || {
        inputs.into_iter().try_for_each(|input| {
            let result = panic::catch_unwind(AssertUnwindSafe(|| answer(input)));
            sender.send(result.map_err(|_| LAST_PANIC.take().expect("the hook notes each panic")))
        })
    };
    thread::Builder::new().name(THREAD_NAME.into()).spawn(call_each).expect("a new thread");

    let mut results = Vec::new();
    let end = loop {
        match receiver.recv_timeout(PATIENCE) {
            Ok(result) => results.push(result),
            Err(end) => break end,
        }
    };
    results.extend((end == mpsc::RecvTimeoutError::Timeout).then_some(Err(Fault::Endless)));
    results
}

/// Keeps an answer's panics for the report. Those of any other thread are printed as usual.
fn note_panics_of_answers() {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if thread::current().name() != Some(THREAD_NAME) {
                return usual_hook(panic);
            }
            let message = panic.payload_as_str().unwrap_or_default();
            let place = panic.location().map(ToString::to_string).unwrap_or_default();
            LAST_PANIC.set(Some(match message.starts_with("not yet implemented") {
                true => Fault::Unwritten,
                false => Fault::Panicked(format!("{place}: {message}")),
            }));
        }));
    });
}
