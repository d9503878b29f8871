//! Where statements and the rounds of loops start. Rhai's debugger tells of every expression alike, and never of a
//! statement that is only an expression.

use std::collections::HashMap;

use rhai::{AST, ASTNode, Expr, Stmt};

/// Pieces of a tree go by their addresses, since several can have one line and column.
#[derive(Default)]
pub struct Starts {
    statements: HashMap<*const Expr, usize>,
    /// What runs first in each round of a loop, and the line of that loop.
    rounds: HashMap<*const (), usize>,
}

impl Starts {
    pub fn of(ast: &AST) -> Self {
        let mut starts = Self::default();
        ast.walk(&mut |path: &[ASTNode]| {
            if let Some(ASTNode::Stmt(statement)) = path.last() {
                starts.add(statement);
            }
            true
        });
        starts
    }

    fn add(&mut self, statement: &Stmt) {
        let (line, first) = (statement.position().line(), |body: &[Stmt]| body.first().map(first_event));
        let round = match statement {
            Stmt::Expr(expression) => return self.add_statement(expression),
            Stmt::Switch(switch, _) => {
                return switch.1.expressions.iter().for_each(|case| self.add_statement(&case.rhs));
            }
            Stmt::For(each, _) => first(each.2.body.statements()).zip(line),
            Stmt::While(flow, _) if matches!(flow.expr, Expr::Unit(_) | Expr::BoolConstant(..)) => {
                first(flow.body.statements()).zip(line)
            }
            Stmt::While(flow, _) | Stmt::Do(flow, ..) => {
                Some(address(ASTNode::Expr(&flow.expr))).zip(flow.expr.start_position().line())
            }
            _ => None,
        };
        self.rounds.extend(round);
    }

    fn add_statement(&mut self, expression: &Expr) {
        self.statements.extend(expression.start_position().line().map(|line| (expression as *const Expr, line)));
    }

    /// The line of the statement that starts here, if one does.
    pub fn statement(&self, node: ASTNode) -> Option<usize> {
        match node {
            ASTNode::Stmt(Stmt::Noop(_) | Stmt::Block(_) | Stmt::Share(_)) => None,
            ASTNode::Stmt(statement) => statement.position().line(),
            ASTNode::Expr(expression) => self.statements.get(&(expression as *const Expr)).copied(),
            _ => None,
        }
    }

    /// The line of the loop that goes round here, if one does.
    pub fn round(&self, node: ASTNode) -> Option<usize> {
        self.rounds.get(&address(node)).copied()
    }
}

fn first_event(statement: &Stmt) -> *const () {
    address(if let Stmt::Expr(expression) = statement { ASTNode::Expr(expression) } else { ASTNode::Stmt(statement) })
}

pub fn address(node: ASTNode) -> *const () {
    match node {
        ASTNode::Stmt(statement) => std::ptr::from_ref(statement).cast(),
        ASTNode::Expr(expression) => std::ptr::from_ref(expression).cast(),
        _ => std::ptr::null(),
    }
}
