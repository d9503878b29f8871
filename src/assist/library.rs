//! The part of Rhai's own library that a beginner needs. What each does is in the catalogue, under `api-rhai`.

use crate::sandbox::Signature;

pub const STEM: &str = "rhai";

pub const LIBRARY: [Signature; 25] = [
    Signature("print(value)"),
    Signature("type_of(value)"),
    Signature("abs(number)"),
    Signature("min(first, second)"),
    Signature("max(first, second)"),
    Signature("Array.len()"),
    Signature("Array.is_empty()"),
    Signature("Array.push(item)"),
    Signature("Array.pop()"),
    Signature("Array.append(array)"),
    Signature("Array.contains(item)"),
    Signature("Array.index_of(item)"),
    Signature("Array.remove(index)"),
    Signature("Array.clear()"),
    Signature("Array.reverse()"),
    Signature("Array.filter(closure)"),
    Signature("Array.map(closure)"),
    Signature("Array.some(closure)"),
    Signature("Array.all(closure)"),
    Signature("Text.len()"),
    Signature("Text.contains(part)"),
    Signature("Text.to_upper()"),
    Signature("Map.keys()"),
    Signature("Map.values()"),
    Signature("Map.contains(key)"),
];
