//! A script as a plain tree. Rhai's own is shaped for running, and is read only here.

use rhai::{AST, ASTFlags, ASTNode, Expr, FnCallExpr, Module, Position, Stmt};

use crate::sandbox::ValueKind;

pub struct Node {
    pub form: Form,
    pub parts: Vec<Node>,
    pub line: usize,
    pub column: usize,
}

/// What a node is. The comments list its parts.
#[derive(PartialEq)]
pub enum Form {
    /// Its items, if it has any.
    Literal(Option<ValueKind>),
    Text(String),
    /// The values of these keys.
    Map(Vec<String>),
    Variable(String),
    This,
    /// A closure takes these variables with it.
    Capture(Vec<String>),
    /// The arguments.
    Call(String),
    Operator(String),
    /// The owner, and then any arguments.
    Property(String),
    Method(String),
    Index,
    /// The value.
    Let {
        name: String,
        is_constant: bool,
    },
    /// The target and the value. `+=` is not plain.
    Assign {
        is_plain: bool,
    },
    Block,
    /// The test, the block, and the other block.
    If,
    /// The value, a literal that holds the guards, and the branches.
    Switch,
    /// The items or the test, and the block.
    For(Vec<String>),
    While,
    /// The block, and the one that catches into this variable.
    Try(Option<String>),
    /// The value, if there is one.
    Return,
    Throw,
    Break,
    Continue,
}

pub struct Definition {
    /// Empty for the top level.
    pub name: String,
    pub parameters: Vec<String>,
    pub body: Node,
    pub last_line: usize,
}

impl Definition {
    pub fn is_closure(&self) -> bool {
        self.name.contains('$')
    }
}

impl Node {
    fn new(form: Form, parts: impl IntoIterator<Item = Node>, at: Position) -> Self {
        let (line, column) = (at.line().unwrap_or(0), at.position().unwrap_or(0));
        Self { form, parts: parts.into_iter().collect(), line, column }
    }

    pub fn place(&self) -> (usize, usize) {
        (self.line, self.column)
    }

    /// Itself and all that is in it, in the order of the text.
    pub fn all(&self) -> impl Iterator<Item = &Node> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(node.parts.iter().rev());
            Some(node)
        })
    }

    /// `a.b[c]`, then `a.b`, then `a`.
    pub fn path(&self) -> impl Iterator<Item = &Node> {
        let has_owner = |node: &Node| matches!(node.form, Form::Property(_) | Form::Index);
        std::iter::successors(Some(self), move |node| has_owner(node).then(|| &node.parts[0]))
    }

    /// Whether both are the same variable, or the same property of one.
    pub fn is_same_place(&self, other: &Node) -> bool {
        let is_plain = |node: &Node| matches!(node.form, Form::Variable(_) | Form::Property(_) | Form::Index);
        self.all().all(is_plain) && self.all().map(|node| &node.form).eq(other.all().map(|node| &node.form))
    }

    pub fn is_nothing(&self) -> bool {
        self.form == Form::Literal(Some(ValueKind::Nothing))
    }
}

/// The top level first.
pub fn functions(ast: &AST) -> Vec<Definition> {
    let body = block(ast.statements(), Position::START);
    let mut functions = vec![Definition { name: String::new(), parameters: Vec::new(), body, last_line: 0 }];
    for definition in ast.iter_fn_def() {
        // Rhai shows a function's statements only to a walk over a whole script.
        let (mut alone, mut statements) = (Module::new(), Vec::new());
        alone.set_script_fn(definition.clone());
        AST::new_from_module(alone).walk(&mut |path: &[ASTNode]| {
            if let [ASTNode::Stmt(outermost)] = path {
                statements.extend(statement(outermost));
            }
            true
        });
        functions.push(Definition {
            name: definition.name.to_string(),
            parameters: definition.params.iter().map(ToString::to_string).collect(),
            body: Node::new(Form::Block, statements, definition.body.start_position()),
            last_line: definition.body.end_position().line().unwrap_or(0),
        });
    }
    functions.sort_by_key(|function| (!function.name.is_empty(), function.body.line, function.body.column));
    functions
}

fn block(statements: &[Stmt], at: Position) -> Node {
    Node::new(Form::Block, statements.iter().filter_map(statement), at)
}

fn statement(statement: &Stmt) -> Option<Node> {
    let at = statement.position();
    let (form, parts) = match statement {
        Stmt::If(flow, _) => {
            let blocks = [&flow.body, &flow.branch].map(|branch| block(branch.statements(), at));
            (Form::If, [expression(&flow.expr)].into_iter().chain(blocks).collect())
        }
        Stmt::Switch(switch, _) => {
            let branches = &switch.1.expressions;
            let guards = Node::new(Form::Literal(None), branches.iter().map(|branch| expression(&branch.lhs)), at);
            let results = branches.iter().map(|branch| expression(&branch.rhs));
            (Form::Switch, [expression(&switch.0), guards].into_iter().chain(results).collect())
        }
        Stmt::While(flow, _) | Stmt::Do(flow, ..) => {
            let is_until = statement.options().contains(ASTFlags::NEGATED);
            let is_endless = matches!(flow.expr, Expr::BoolConstant(value, _) if value != is_until);
            let test = if is_endless { &Expr::Unit(at) } else { &flow.expr };
            (Form::While, vec![expression(test), block(flow.body.statements(), at)])
        }
        Stmt::For(each, _) => {
            let names = [&each.0].into_iter().chain(&each.1).map(|variable| variable.name.to_string());
            (Form::For(names.collect()), vec![expression(&each.2.expr), block(each.2.body.statements(), at)])
        }
        Stmt::Var(variable, flags, _) => {
            let (name, is_constant) = (variable.0.name.to_string(), flags.contains(ASTFlags::CONSTANT));
            (Form::Let { name, is_constant }, vec![expression(&variable.1)])
        }
        Stmt::Assignment(assignment) => {
            let (form, sides) = (Form::Assign { is_plain: !assignment.0.is_op_assignment() }, &assignment.1);
            return Some(Node::new(form, [expression(&sides.lhs), expression(&sides.rhs)], sides.lhs.start_position()));
        }
        Stmt::TryCatch(flow, _) => {
            let caught =
                if let Expr::Variable(variable, ..) = &flow.expr { Some(variable.1.to_string()) } else { None };
            (Form::Try(caught), vec![block(flow.body.statements(), at), block(flow.branch.statements(), at)])
        }
        Stmt::BreakLoop(value, flags, _) => {
            let form = if flags.contains(ASTFlags::BREAK) { Form::Break } else { Form::Continue };
            (form, Vec::from_iter(value.as_deref().map(expression)))
        }
        Stmt::Return(value, flags, _) => {
            let form = if flags.contains(ASTFlags::BREAK) { Form::Throw } else { Form::Return };
            (form, Vec::from_iter(value.as_deref().map(expression)))
        }
        Stmt::Share(names) => (Form::Capture(names.iter().map(|(it, _)| it.name.to_string()).collect()), Vec::new()),
        Stmt::FnCall(call, _) => return Some(function_call(call, at)),
        Stmt::Block(inner) => return Some(block(inner.statements(), at)),
        Stmt::Expr(inner) => return Some(expression(inner)),
        _ => return None,
    };
    Some(Node::new(form, parts, at))
}

fn function_call(call: &FnCallExpr, at: Position) -> Node {
    let name = call.name.to_string();
    let is_word = name.starts_with(|c: char| c.is_alphabetic() || c == '_');
    Node::new(if is_word { Form::Call(name) } else { Form::Operator(name) }, call.args.iter().map(expression), at)
}

fn expression(written: &Expr) -> Node {
    let at = written.position();
    let literal = |kind| (Form::Literal(Some(kind)), Vec::new());
    let all = |items: &[Expr]| items.iter().map(expression).collect();
    let (form, parts) = match written {
        Expr::BoolConstant(..) => literal(ValueKind::Bool),
        Expr::IntegerConstant(..) | Expr::FloatConstant(..) => literal(ValueKind::Number),
        Expr::CharConstant(..) => literal(ValueKind::Text),
        Expr::Unit(_) => literal(ValueKind::Nothing),
        Expr::StringConstant(text, _) => (Form::Text(text.to_string()), Vec::new()),
        Expr::InterpolatedString(pieces, _) => (Form::Literal(Some(ValueKind::Text)), all(pieces)),
        Expr::Array(items, _) => (Form::Literal(Some(ValueKind::Array)), all(items)),
        Expr::Map(entries, _) => {
            let (keys, values) = entries.0.iter().map(|(key, value)| (key.name.to_string(), expression(value))).unzip();
            (Form::Map(keys), values)
        }
        Expr::Variable(variable, ..) if variable.2.is_empty() => (Form::Variable(variable.1.to_string()), Vec::new()),
        Expr::ThisPtr(_) => (Form::This, Vec::new()),
        Expr::And(sides, _) => (Form::Operator("&&".into()), all(sides)),
        Expr::Or(sides, _) => (Form::Operator("||".into()), all(sides)),
        Expr::Coalesce(sides, _) => (Form::Operator("??".into()), all(sides)),
        Expr::Stmt(inner) => return block(inner.statements(), at),
        Expr::FnCall(call, _) => return function_call(call, at),
        Expr::Dot(pair, ..) | Expr::Index(pair, ..) => return chain(expression(&pair.lhs), written),
        _ => (Form::Literal(None), Vec::new()),
    };
    Node::new(form, parts, at)
}

/// Rhai keeps `a.b.c` as `a.(b.c)`. `link` is the dot or the bracket that follows `owner`.
fn chain(owner: Node, link: &Expr) -> Node {
    let (Expr::Dot(pair, flags, _) | Expr::Index(pair, flags, _)) = link else { return owner };
    let is_index = matches!(link, Expr::Index(..));
    let (step, rest) = match &pair.rhs {
        Expr::Dot(next, ..) | Expr::Index(next, ..) if !is_index || !flags.contains(ASTFlags::BREAK) => {
            (&next.lhs, Some(&pair.rhs))
        }
        last => (last, None),
    };
    let (form, arguments) = match step {
        Expr::Property(property, _) if !is_index => (Form::Property(property.2.to_string()), Vec::new()),
        Expr::MethodCall(call, _) if !is_index => {
            (Form::Method(call.name.to_string()), call.args.iter().map(expression).collect())
        }
        index => (Form::Index, vec![expression(index)]),
    };
    let node = Node::new(form, [owner].into_iter().chain(arguments), step.position());
    match rest {
        Some(rest) => chain(node, rest),
        None => node,
    }
}
