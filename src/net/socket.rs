//! Listening on an address, and telling others where that is.

use std::io;
use std::net::{SocketAddr, TcpListener};

use crate::text::{Invalid, invalid, shortened};

pub fn listen(address: &str) -> Result<(SocketAddr, TcpListener), Invalid> {
    let bound = TcpListener::bind(address).and_then(|listener| Ok((listener.local_addr()?, listener)));
    bound.map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => invalid!("serve-in-use", address = shortened(address)),
        _ => invalid!("serve-cannot-bind", address = shortened(address), error = error),
    })
}

/// For `0.0.0.0`: those at which other machines reach this one.
pub fn outer_addresses(address: SocketAddr) -> Vec<String> {
    let interfaces =
        if address.ip().is_unspecified() { if_addrs::get_if_addrs().unwrap_or_default() } else { Vec::new() };
    let outer = interfaces.iter().filter(|interface| !interface.is_loopback() && interface.ip().is_ipv4());
    outer.map(|interface| format!("{}:{}", interface.ip(), address.port())).collect()
}
