//! The functions that the page calls. `packaging/web/worker/module.ts` is the other end.

#![allow(unsafe_code, reason = "they must keep their names")]

use std::cell::RefCell;

thread_local! {
    /// The request that is coming in, and then its answer.
    static MAILBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for a request, which the page then writes there.
#[unsafe(no_mangle)]
extern "C" fn mailbox(length: usize) -> *mut u8 {
    MAILBOX.with_borrow_mut(|mailbox| {
        mailbox.resize(length, 0);
        mailbox.as_mut_ptr()
    })
}

/// Returns the length of the answer, which is then in the mailbox.
#[unsafe(no_mangle)]
extern "C" fn answer(is_guest: bool) -> usize {
    let request = MAILBOX.take();
    let answer = if is_guest { super::guest::answer(&request) } else { super::answer(&request) };
    let length = answer.len();
    MAILBOX.set(answer);
    length
}
