//! Looks up names and checks types, once, so that running needs neither.

mod expression;
mod statement;

use super::parse::parse;
use super::problem::{MAX_FRAME, Problem, Refusal};
use super::remark::{Remark, RemarkKind};
use super::syntax::{self, BaseType, Declarator, Shape, Span, line_at};
use super::tree::{Function, Program};
use super::types::{Layout, Named, Record, Type};

/// Macros of the listing and of `stdio.h`.
const MACROS: [&str; 4] = ["SIZE", "TURNS", "NULL", "EOF"];
/// The functions that the listing has or includes, and that a learner might think of as a name for a helper.
const OTHER_FUNCTIONS: [&str; 7] = ["deal", "show", "main", "printf", "scanf", "remove", "rename"];

type Checked<T> = Result<T, Refusal>;

impl Program {
    pub fn new(queue_size: usize) -> Self {
        Self { layout: Layout { queue_size }, functions: Vec::new(), remark: None }
    }

    /// Adds the functions of a text, which must have these `signatures` among them. As in C, each can call only itself
    /// and those before it. Its other functions are helpers, which no later text can call.
    pub fn add(&mut self, text: &str, signatures: &[String], is_shown: bool) -> Checked<()> {
        let first = self.functions.len();
        self.add_functions(text, is_shown)?;
        for function in &mut self.functions[first..] {
            function.can_be_called = false;
        }
        signatures.iter().try_for_each(|signature| self.export(signature))
    }

    fn add_functions(&mut self, text: &str, is_shown: bool) -> Checked<()> {
        let (code, functions) = parse(text)?;
        functions.iter().try_for_each(|function| Checker::new(self, &code).function(function, is_shown))
    }

    fn export(&mut self, signature: &str) -> Checked<()> {
        let mut model = Self::new(self.layout.queue_size);
        model.add_functions(&format!("{signature} {{}}"), false)?;
        let wanted = &model.functions[0];
        // A status that nobody reads does no harm.
        let fits = |found: &Function| {
            found.parameter_types() == wanted.parameter_types()
                && (found.returns == Type::Int || wanted.returns == Type::Void)
        };
        match self.functions.iter_mut().find(|function| function.name == wanted.name) {
            Some(found) if fits(found) => {
                found.can_be_called = true;
                Ok(())
            }
            found => Err(Refusal {
                line: found.map(|found| found.first_line),
                problem: Problem::Signature(signature.into()),
            }),
        }
    }
}

impl Function {
    fn parameter_types(&self) -> Vec<Type> {
        self.variables[..self.parameter_count].iter().map(|parameter| parameter.kind).collect()
    }
}

/// Checks one function, which is the program's last from the moment that its signature is read.
struct Checker<'a> {
    program: &'a mut Program,
    code: &'a str,
    /// The variables of each open block, the outermost first.
    scopes: Vec<Vec<Named>>,
    open_loops: usize,
}

impl<'a> Checker<'a> {
    fn new(program: &'a mut Program, code: &'a str) -> Self {
        Self { program, code, scopes: vec![Vec::new()], open_loops: 0 }
    }

    fn function(&mut self, function: &syntax::Function, is_shown: bool) -> Checked<()> {
        let span = function.declarator.name;
        let name = self.text(span);
        let is_taken = MACROS.iter().chain(&OTHER_FUNCTIONS).any(|&other| other == name)
            || self.is_global(&name)
            || self.program.functions.iter().any(|other| other.name == name);
        if is_taken {
            return self.refuse(span, Problem::NameTaken(name));
        }
        let returns = self.type_of(function.base, &function.declarator, 0)?;
        if !matches!(returns, Type::Int | Type::Void) {
            return self.refuse(span, Problem::OtherC(format!("{returns} {name}(…)")));
        }
        self.program.functions.push(Function {
            name,
            returns,
            variables: Vec::new(),
            parameter_count: function.parameters.len(),
            frame_size: 0,
            body: Vec::new(),
            first_line: self.line(span),
            last_line: self.line(function.closing_brace),
            is_shown,
            can_be_called: true,
        });
        for (base, declarator) in &function.parameters {
            let kind = self.type_of(*base, declarator, 1)?;
            if !matches!(kind, Type::Int | Type::Pointer(_)) {
                let found = kind.to_string();
                let code = self.text(declarator.name);
                let wanted = if let Type::Struct(record) = kind { Type::Pointer(record) } else { Type::Int };
                return self.refuse(declarator.name, Problem::Mismatch { code, found, wanted: wanted.to_string() });
            }
            self.declare(declarator.name, kind)?;
        }
        self.current().body = self.statements(&function.body)?;
        Ok(())
    }

    fn current(&mut self) -> &mut Function {
        self.program.functions.last_mut().expect("the signature is read first")
    }

    /// An array with empty brackets has the length `implied`.
    fn type_of(&self, base: BaseType, declarator: &Declarator, implied: usize) -> Checked<Type> {
        let plain = match base {
            BaseType::Int => Type::Int,
            BaseType::Void => Type::Void,
            BaseType::Queue => Type::Struct(Record::Queue),
            BaseType::Stack => Type::Struct(Record::Stack),
        };
        match (plain, declarator.stars, &declarator.shape) {
            (_, 0, Shape::Single) => Ok(plain),
            (Type::Struct(record), 1, Shape::Single) => Ok(Type::Pointer(record)),
            (Type::Int, 0, Shape::Array { length }) => {
                let length = length.as_ref().map_or(Some(implied), |length| self.constant(length));
                length
                    .filter(|&length| length > 0)
                    .map_or(self.refuse(declarator.name, Problem::ArrayLength), |length| Ok(Type::Array(length)))
            }
            (_, stars, shape) => {
                let brackets = if matches!(shape, Shape::Single) { "" } else { "[]" };
                let written = format!("{plain} {}{}{brackets}", "*".repeat(stars), self.text(declarator.name));
                self.refuse(declarator.name, Problem::OtherC(written))
            }
        }
    }

    /// Returns the variable's offset in the frame.
    fn declare(&mut self, span: Span, kind: Type) -> Checked<usize> {
        let name = self.text(span);
        let is_in_scope = self.scopes.last().into_iter().flatten().any(|other| other.name == name);
        if is_in_scope || MACROS.contains(&name.as_str()) {
            return self.refuse(span, Problem::NameTaken(name));
        }
        let offset = self.current().frame_size;
        let frame_size = offset.saturating_add(self.program.layout.cells(kind));
        if frame_size > MAX_FRAME {
            return self.refuse(span, Problem::TooManyVariables);
        }
        let variable = Named { name, kind, offset };
        self.current().frame_size = frame_size;
        self.current().variables.push(variable.clone());
        self.scopes.last_mut().expect("a function has a scope").push(variable);
        Ok(offset)
    }

    fn is_global(&self, name: &str) -> bool {
        self.program.layout.globals().iter().any(|global| global.name == name)
    }

    fn remark(&mut self, span: Span, kind: RemarkKind) {
        let remark = Remark { line: self.line(span), kind };
        if self.current().is_shown {
            self.program.remark.get_or_insert(remark);
        }
    }

    /// On one line.
    fn text(&self, span: Span) -> String {
        self.code[span.start..span.end].split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn line(&self, span: Span) -> usize {
        line_at(self.code, span.start)
    }

    fn refuse<T>(&self, span: Span, problem: Problem) -> Checked<T> {
        Err(Refusal::at(self.code, span.start, problem))
    }
}
