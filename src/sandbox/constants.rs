//! Let closures use the top level's constants.
//!
//! A closure tries to capture each outside name from the function around it, and fails on a
//! constant, which is not there. Written as `global::NAME`, it is looked up instead.

use std::collections::{BTreeSet, HashSet};

use rhai::{AST, ASTFlags, ASTNode, Expr, Stmt};

/// The names of the top level's constants, or of its variables.
pub fn declared(ast: &AST, as_constant: bool) -> impl Iterator<Item = &str> {
    ast.statements().iter().filter_map(move |statement| match statement {
        Stmt::Var(variable, flags, _) if flags.contains(ASTFlags::CONSTANT) == as_constant => {
            Some(variable.0.name.as_str())
        }
        _ => None,
    })
}

/// The code with `global::` before such constants, or `None` if no closure uses one.
pub fn qualified(code: &str, ast: &AST) -> Option<String> {
    let (mut captured, mut uses) = (HashSet::new(), Vec::new());
    ast.walk(&mut |path: &[ASTNode]| {
        match path.last() {
            Some(ASTNode::Stmt(Stmt::Share(names))) => {
                captured.extend(names.iter().filter(|(_, local)| local.is_none()).map(|(name, _)| name.name.clone()));
            }
            Some(ASTNode::Expr(Expr::Variable(variable, None, at)))
                if variable.0.is_none() && variable.2.is_empty() =>
            {
                uses.extend(at.line().zip(at.position()).map(|place| (variable.1.clone(), place)));
            }
            _ => {}
        }
        true
    });
    captured.retain(|name| declared(ast, true).any(|constant| name == constant));
    let places: BTreeSet<_> =
        uses.into_iter().filter(|(name, _)| captured.contains(name)).map(|(_, place)| place).collect();
    let qualify = |(line, text): (usize, &str)| -> String {
        let mark =
            |(column, c)| if places.contains(&(line, column)) { format!("global::{c}") } else { String::from(c) };
        (1..).zip(text.chars()).map(mark).collect()
    };
    (!places.is_empty()).then(|| (1..).zip(code.split_inclusive('\n')).map(qualify).collect())
}
