//! The window as a client of a server.

use serde_json::Value;

use crate::photograph;
use crate::support::Desk;
use crate::support::server::Server;
use crate::support::window::Window;

fn tells(screen: &Value, words: &str) -> bool {
    screen["news"].as_str().is_some_and(|news| news.contains(words))
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn one_window_hosts_and_another_joins() {
    let desk = Desk::new();
    let mut host = Window::open(&desk, &["host", "chess", "--bind", "127.0.0.1:0"]);
    let news = host.until(|screen| tells(screen, "Waiting for players"))["news"].as_str().unwrap().to_owned();
    photograph(&host, "hosting");
    let mut guest = Window::open(&desk, &["join", news.trim_end_matches('.').rsplit(' ').next().unwrap()]);
    let id = guest.until(|screen| screen["open_games"][0].is_number())["open_games"][0].clone();
    photograph(&guest, "lounge");
    guest.click(&format!("Join({id}, None)"));
    host.until(|screen| tells(screen, "Your turn"));
    host.drag("e2", "e4");
    guest.until(|screen| tells(screen, "Your turn") && screen["is_busy"] == false);
    guest.drag("e7", "e4");
    guest.until(|screen| tells(screen, "pawn"));
    guest.drag("e7", "e5");
    host.until(|screen| screen["played"] == 2);
    photograph(&guest, "guest");
    guest.click("Leave");
    guest.click("Confirm");
    host.until(|screen| screen["outcome"] == "white" && tells(screen, "The other side has left"));
    photograph(&host, "left");

    host.click("Leave");
    host.until(|screen| screen["open_games"].is_array());
    host.click("Menu");
    host.until(|screen| screen["is_warned"] == true);
    photograph(&host, "stop-hosting");
    host.click("Menu");
    host.until(|screen| screen["buttons"].get("Course").is_some());
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn the_server_rolls_for_the_window_and_its_loss_is_told() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let mut green = server.client();
    let id = green.ask("create_game Ludo").replace("new_game ", "");
    let mut window = Window::open(&desk, &["join", &server.address, &id]);
    assert!(green.line().starts_with("new_opponent"));
    while green.ask("status").contains("green green") {
        let action = green.list("moves").remove(0);
        green.ask(&format!("play {action}"));
    }
    window.until(|screen| tells(screen, "Your turn") && screen["is_busy"] == false);
    window.keys("Return");
    assert!(green.line().starts_with("played roll:"));
    drop(server);
    window.until(|screen| tells(screen, "has dropped"));
}
