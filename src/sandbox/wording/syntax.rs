//! Errors in the text of a script.

use rhai::{LexError, ParseError, ParseErrorType};

use super::tokens::{Token, tokens};
use super::{at, braces, habits};
use crate::game::{ErrorKind, ScriptError};
use crate::text::{Phrase, phrase, shortened};

pub fn syntax(error: &ParseError, code: &str) -> ScriptError {
    let tokens = tokens(code);
    if let Some(comment) = open_comment(code, &tokens) {
        return comment;
    }
    let place = (error.position().line().unwrap_or(1), error.position().position().unwrap_or(1));
    let index = tokens.iter().rposition(|token| (token.line, token.column) <= place).unwrap_or(0);
    let scene = Surroundings { error, tokens: &tokens, index };
    scene.misused_word().or_else(|| scene.habit()).or_else(|| scene.unpaired()).unwrap_or_else(|| scene.reworded())
}

/// It swallows the rest of the script, so Rhai finds fault with whatever was open before it.
fn open_comment(code: &str, tokens: &[Token]) -> Option<ScriptError> {
    let end = *tokens.last()?;
    let mut rest = &code[end.start..];
    while let Some(slash) = rest.find('/') {
        let closer = if rest[slash..].starts_with("/*") { "*/" } else { "\n" };
        match rest[slash + 2..].split_once(closer) {
            Some((_, after)) => rest = after,
            None if closer == "\n" => return None,
            None => {
                let before = Token { text: &code[..code.len() - rest.len() + slash], line: 1, column: 1, ..end }.end();
                let error = ScriptError::new(ErrorKind::Syntax, phrase!("script-open-comment"));
                return Some(ScriptError { line: Some(before.line), column: Some(before.column), ..error });
            }
        }
    }
    None
}

/// An error, and the tokens round it.
struct Surroundings<'a> {
    error: &'a ParseError,
    tokens: &'a [Token<'a>],
    /// Of the token at which Rhai stopped.
    index: usize,
}

impl Surroundings<'_> {
    fn token(&self) -> Token<'_> {
        self.tokens[self.index]
    }

    fn previous(&self) -> Token<'_> {
        self.tokens[self.index.saturating_sub(1)]
    }

    fn here(&self, message: Phrase) -> ScriptError {
        at(self.error.position(), ErrorKind::Syntax, message)
    }

    fn misused_word(&self) -> Option<ScriptError> {
        use ParseErrorType::*;
        let word = self.token().text;
        let is_refused = matches!(self.error.err_type(), Reserved(_) | VariableExpected | FnMissingName);
        let is_new_name = self.token().is_word() && matches!(self.previous().text, "let" | "const" | "fn");
        match word {
            "eval" | "import" => Some(self.here(phrase!("script-forbidden", word = word))),
            _ => (is_refused && is_new_name).then(|| self.here(phrase!("syntax-reserved", word = word))),
        }
    }

    fn habit(&self) -> Option<ScriptError> {
        let advice = match self.error.err_type() {
            // The tokens alone would not tell these two from other uses of `:` and `,`.
            ParseErrorType::MissingToken(wanted, _) if wanted == "=>" => phrase!("habit-switch"),
            ParseErrorType::MissingToken(wanted, _) if wanted == ")" && self.token().text == "," => {
                phrase!("habit-tuple")
            }
            _ => habits::in_syntax(self.tokens, self.index)?,
        };
        Some(self.here(advice))
    }

    /// A quote, bracket or brace without its partner, which Rhai takes for some other mistake.
    fn unpaired(&self) -> Option<ScriptError> {
        use ParseErrorType::*;
        let Token { text, line, .. } = self.token();
        if self.tokens.iter().any(|token| token.line == line && token.is_open_text()) {
            return Some(self.here(phrase!("syntax-open-string")));
        }
        let unclosed = || braces::unclosed(self.tokens).map(|brace| on(brace, phrase!("syntax-brace")));
        let extra = || {
            let brace = braces::extra(self.tokens).filter(|brace| brace.line <= line)?;
            Some(on(brace, phrase!("syntax-extra", token = "}", opener = "{")))
        };
        match self.error.err_type() {
            WrongFnDefinition | UnexpectedEOF => unclosed(),
            BadInput(LexError::UnexpectedInput(_)) | LoopBreak => extra(),
            MissingToken(wanted, purpose) => match (wanted.as_str(), text) {
                ("}", _) | (";", "fn" | "") => unclosed(),
                (";" | "{", ")") => Some(self.here(phrase!("syntax-extra", token = ")", opener = "("))),
                (";", _) => extra(),
                // Rhai asks for a comma, but the list is plainly over.
                (",", ";" | "{" | "}") if purpose.contains("function") => Some(self.missing(")")),
                (",", ";" | "{" | "}") if purpose.contains("array") => Some(self.missing("]")),
                _ => None,
            },
            _ => None,
        }
    }

    fn reworded(&self) -> ScriptError {
        use ParseErrorType::*;
        self.here(match self.error.err_type() {
            MissingToken(wanted, _) => return self.missing(wanted),
            FnMissingBody(_) => return self.missing("{"),
            Reserved(word) if self.token().is_word() => phrase!("syntax-reserved", word = word),
            Reserved(text) | UnknownOperator(text) | BadInput(LexError::UnexpectedInput(text)) => {
                phrase!("syntax-unexpected", text = shortened(text))
            }
            WrongFnDefinition | UnexpectedEOF => phrase!("syntax-nested-function"),
            BadInput(LexError::UnterminatedString) => phrase!("syntax-open-string"),
            BadInput(LexError::MalformedChar(_)) => phrase!("habit-single-quotes"),
            MismatchedType(wanted, _) if wanted.contains("boolean") => phrase!("syntax-condition"),
            MismatchedType(wanted, _) if wanted.contains("iterable") => phrase!("script-for"),
            FnDuplicatedDefinition(name, _) => phrase!("syntax-twice", name = name),
            AssignmentToConstant(name) if !name.is_empty() => phrase!("script-constant", name = name),
            AssignmentToConstant(_) | AssignmentToInvalidLHS(_) => phrase!("syntax-assignment"),
            ExprTooDeep => phrase!("syntax-too-deep"),
            BadInput(LexError::MalformedEscapeSequence(_)) => phrase!("syntax-escape"),
            BadInput(LexError::MalformedNumber(text)) => phrase!("syntax-number", text = shortened(text)),
            MismatchedType(..) | MalformedIndexExpr(_) => phrase!("syntax-wrong-kind"),
            ExprExpected(wanted) if wanted.contains("literal") => phrase!("syntax-case"),
            ExprExpected(_) => phrase!("syntax-value"),
            WrongSwitchDefaultCase | WrongSwitchCaseCondition | WrongSwitchIntegerCase => phrase!("syntax-case-order"),
            DuplicatedProperty(name) | DuplicatedVariable(name) | FnDuplicatedParam(_, name) => {
                phrase!("syntax-name-twice", name = shortened(name))
            }
            PropertyExpected | VariableExpected | FnMissingName => phrase!("syntax-name"),
            FnMissingParams(name) => phrase!("syntax-parameters", name = shortened(name)),
            LoopBreak => phrase!("syntax-outside-loop", word = self.token().text),
            _ if self.token().text.is_empty() => phrase!("syntax-value"),
            _ => phrase!("syntax-unexpected", text = shortened(self.token().text)),
        })
    }

    /// Rhai notices at the next token, which may be lines below the gap.
    fn missing(&self, wanted: &str) -> ScriptError {
        let message = match wanted {
            ";" => phrase!("syntax-semicolon"),
            "{" => phrase!("syntax-block"),
            _ => phrase!("syntax-missing", token = wanted),
        };
        on(self.previous().end(), message)
    }
}

fn on(token: Token, message: Phrase) -> ScriptError {
    ScriptError { kind: ErrorKind::Syntax, message, line: Some(token.line), column: Some(token.column) }
}
