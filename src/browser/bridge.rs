//! The functions that the page gives the module. `packaging/web/worker/module.ts` is the other end.

#![allow(unsafe_code, reason = "only these functions cross the module's edge")]

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Starts a guest, and returns its number.
    safe fn spawn() -> u32;
    safe fn release(guest: u32);
    /// Has the guest answer these bytes. Returns the length of the answer, which `collect` then copies.
    fn exchange(guest: u32, start: *const u8, length: usize) -> usize;
    fn collect(start: *mut u8);
    /// Passes news on to the page at once.
    fn tell(start: *const u8, length: usize);
    /// Ends this instance, with these bytes as its answer.
    fn give_up(start: *const u8, length: usize) -> !;
    safe fn milliseconds() -> f64;
}

pub struct GuestInstance(u32);

impl GuestInstance {
    pub fn start() -> Self {
        Self(spawn())
    }

    /// Empty if it died with no last words.
    pub fn ask(&self, request: &[u8]) -> Vec<u8> {
        // SAFETY: the page reads `request`, and writes as many bytes as it has said.
        unsafe {
            let mut answer = vec![0; exchange(self.0, request.as_ptr(), request.len())];
            collect(answer.as_mut_ptr());
            answer
        }
    }
}

impl Drop for GuestInstance {
    fn drop(&mut self) {
        release(self.0);
    }
}

pub fn tell_the_page(news: &[u8]) {
    // SAFETY: the page only reads it.
    unsafe { tell(news.as_ptr(), news.len()) }
}

pub fn die_saying(answer: &[u8]) -> ! {
    // SAFETY: the page only reads it, and never calls this instance again.
    unsafe { give_up(answer.as_ptr(), answer.len()) }
}

pub fn now() -> std::time::Duration {
    std::time::Duration::from_secs_f64(milliseconds() / 1000.0)
}
