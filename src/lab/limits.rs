//! Every limit of a lab. The book's page on the lab lists them.

use std::time::{Duration, Instant};

pub const STUDENTS: usize = 500;
pub const NAME_LETTERS: usize = 80;

/// Below the 1,024 files that a Linux process may usually have open. Only other machines have a limit each.
pub const CONNECTIONS: usize = 800;
pub const CONNECTIONS_A_MACHINE: usize = 300;

/// For a request's head, which also ends an idle connection, and then for its body.
pub const HEAD_TIME: Duration = Duration::from_secs(4);
pub const BODY_TIME: Duration = Duration::from_secs(15);
pub const HEAD_BYTES: usize = 16 << 10;

/// After the first, a connection is closed once it is idle. After the second as well it is cut off.
pub const CONNECTION_TIME: Duration = Duration::from_secs(60);
pub const DOWNLOAD_TIME: Duration = Duration::from_secs(240);

/// Of a student's request. Those that are not small may take only so much together while they are read.
pub const SYNC_BYTES: usize = 1 << 20;
pub const SMALL_SYNC_BYTES: usize = 48 << 10;
pub const ALL_SYNC_BYTES: usize = 16 << 20;

/// Of any other request.
pub const REQUEST_BYTES: usize = 4 << 10;

/// For each student.
pub const FILES: usize = 300;
pub const FOLDER_BYTES: usize = 4 << 20;

/// Of scripts that first come after the close, so many are set aside in each folder.
pub const LATE_FILES: usize = 10;

/// A student's history starts a new file at this size, and the one before that is kept too.
pub const HISTORY_BYTES: u64 = 32 << 20;

/// So many at once, and then so many a second.
pub const SYNCS: Rate = Rate { burst: 20.0, each_second: 2.0 };
pub const JOINS_A_MACHINE: Rate = Rate { burst: 300.0, each_second: 1.0 };

#[derive(Clone, Copy)]
pub struct Rate {
    burst: f64,
    each_second: f64,
}

/// What has been used of a rate.
#[derive(Default)]
pub struct Ration {
    used: f64,
    last: Option<Instant>,
}

impl Ration {
    pub fn take(&mut self, rate: Rate) -> bool {
        let waited = self.last.replace(Instant::now()).map_or(0.0, |last| last.elapsed().as_secs_f64());
        self.used = (self.used - waited * rate.each_second).max(0.0);
        let is_allowed = self.used + 1.0 <= rate.burst;
        self.used += f64::from(u8::from(is_allowed));
        is_allowed
    }
}
