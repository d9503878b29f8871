//! Joining a lab from the window, on a thread that may wait for the network.

use std::sync::mpsc::Receiver;

use super::post::Post;
use crate::lab::client::Attendance;
use crate::screens::platform::{LabNews, LabWish};
use crate::window::waker::Waker;

pub fn join(wish: LabWish, waker: &Waker) -> Receiver<LabNews> {
    let (post, news) = Post::open(waker);
    std::thread::spawn(move || {
        let settled = Attendance::join(&wish.address, &wish.name, &wish.code).and_then(|attendance| {
            post.send(LabNews::Admitted { name: attendance.ticket.name.clone(), code: attendance.ticket.code.clone() });
            let folder = attendance.usual_folder();
            attendance.settle(&folder, |why| post.offer(LabNews::Waiting(why.clone())))
        });
        post.send(settled.map_or_else(LabNews::Refused, |workspace| LabNews::Ready(workspace.root)));
    });
    news
}
