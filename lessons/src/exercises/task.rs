//! What an exercise asks, and how an answer to it is judged.

use std::fmt;

use super::attempt::{Fault, attempt};
use super::dice::Dice;
use super::sketch::{Mark, Side};
use super::value::{Value, agree};

/// A mistake is named only if it gives the learner's value in at least this share of the cases.
/// One shared wrong answer proves little when the only answers are yes and no.
const LIKENESS: f32 = 0.9;

/// One function for the learner to write, which takes the arguments `I` and returns `O`.
#[derive(Debug)]
pub struct Task<I: 'static, O: 'static> {
    /// The name of the lesson, and of the file that holds the answer.
    pub(super) lesson: &'static str,
    pub(super) function: &'static str,
    /// Each argument as `name = value`.
    pub(super) arguments: fn(&I) -> Vec<String>,
    /// The right answer, by way of the libraries.
    pub(super) library: fn(I) -> O,
    /// Whether an answer is right although it is not the library's.
    pub(super) is_also_right: fn(&I, &O) -> bool,
    /// Small cases, from plain to tricky, each with what it is about.
    pub(super) edge_cases: fn() -> Vec<(&'static str, I)>,
    pub(super) seeded_case: fn(&mut Dice) -> I,
    pub(super) mistakes: &'static [Mistake<I, O>],
    pub(super) sketch: fn(I, &O) -> Vec<Mark>,
}

/// What to tell the learner, and a function that makes the mistake.
pub(super) type Mistake<I, O> = (&'static str, fn(I) -> O);

/// A task together with the learner's answer.
pub struct Exercise {
    pub(super) lesson: &'static str,
    pub(super) function: &'static str,
    pub(super) check: Box<dyn Fn() -> Verdict>,
}

#[derive(Debug)]
pub(super) enum Verdict {
    Solved { cases: usize },
    NotStarted,
    Failed(Box<Failure>),
}

/// The simplest case that an answer gets wrong.
#[derive(Debug)]
pub(super) struct Failure {
    pub(super) about: &'static str,
    pub(super) arguments: Vec<String>,
    pub(super) expected: Side,
    pub(super) actual: Side,
    pub(super) mistake: Option<&'static str>,
}

impl<I: Clone + Send, O: Value> Task<I, O> {
    /// The exercise in which `answer` is checked against this task.
    pub fn answered_by(self, answer: fn(I) -> O) -> Exercise {
        let Self { lesson, function, .. } = self;
        Exercise { lesson, function, check: Box::new(move || self.check(answer)) }
    }

    /// Every case, the simplest first.
    pub(super) fn cases(&self) -> Vec<(&'static str, I)> {
        let seeded = Dice::cases(self.seeded_case).into_iter().map(|input| ("", input));
        (self.edge_cases)().into_iter().chain(seeded).collect()
    }

    pub(super) fn check(&self, answer: fn(I) -> O) -> Verdict {
        let (abouts, inputs): (Vec<_>, Vec<_>) = self.cases().into_iter().unzip();
        let results = attempt(answer, inputs.clone());
        if results.iter().all(|result| matches!(result, Err(Fault::Unwritten))) {
            return Verdict::NotStarted;
        }
        let is_wrong = |(input, result): (&I, &Result<O, Fault>)| {
            !result.as_ref().is_ok_and(|output| self.accepts(input, output))
        };
        let Some(index) = inputs.iter().zip(&results).position(is_wrong) else {
            return Verdict::Solved { cases: inputs.len() };
        };
        let (input, result) = (&inputs[index], &results[index]);
        if !matches!(result, Err(Fault::Endless)) {
            // Once more, so that whatever the answer prints last is about this case.
            attempt(answer, vec![input.clone()]);
        }
        let expected = self.side(input, &(self.library)(input.clone()));
        Verdict::Failed(Box::new(Failure {
            about: abouts[index],
            arguments: (self.arguments)(input),
            actual: match result {
                Ok(output) if Side::can_draw(output) => self.side(input, output),
                Ok(output) => expected.without_answer(show(output)),
                Err(fault) => expected.without_answer(fault.to_string()),
            },
            expected,
            mistake: self.likeliest_mistake(&inputs, &results, index),
        }))
    }

    fn accepts(&self, input: &I, output: &O) -> bool {
        agree(&(self.library)(input.clone()), output) || (self.is_also_right)(input, output)
    }

    fn side(&self, input: &I, output: &O) -> Side {
        Side { value: show(output), marks: (self.sketch)(input.clone(), output) }
    }

    /// Of the mistakes that explain the failed case, the one most like the answer in the others.
    fn likeliest_mistake(
        &self,
        inputs: &[I],
        results: &[Result<O, Fault>],
        failed: usize,
    ) -> Option<&'static str> {
        // A function that always says no is very like one that wrongly but rarely says yes.
        let first = results.iter().flatten().next()?;
        results.iter().flatten().find(|output| !agree(first, output))?;

        let explains = |mistake: fn(I) -> O, case: usize| {
            let (input, mistaken) = (&inputs[case], mistake(inputs[case].clone()));
            let both_right = |output| self.accepts(input, output) && self.accepts(input, &mistaken);
            results[case].as_ref().is_ok_and(|it| agree(&mistaken, it) || both_right(it))
        };
        let suspects = self.mistakes.iter().filter(|(_, mistake)| explains(*mistake, failed));
        let scored = suspects.map(|&(advice, mistake)| {
            (advice, (0..results.len()).filter(|&case| explains(mistake, case)).count())
        });
        let (advice, score) = scored.max_by_key(|&(_, score)| score)?;
        (score as f32 >= LIKENESS * results.len() as f32).then_some(advice)
    }
}

/// A value as Rust would print it, but with no minus sign on a zero to puzzle over.
pub(super) fn show(value: &impl fmt::Debug) -> String {
    let text = format!("{value:?}");
    let words = text.split_inclusive([' ', ',', '(', ')']).map(|word| {
        let is_zero = word.trim_end_matches([' ', ',', ')']) == "-0.0";
        &word[usize::from(is_zero)..]
    });
    words.collect()
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unwritten => write!(formatter, "nothing: it reached a todo!()"),
            Self::Panicked(message) => write!(formatter, "a panic at {message}"),
            Self::Endless => write!(formatter, "nothing: it did not return. Does every loop end?"),
        }
    }
}

impl fmt::Debug for Exercise {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Exercise({})", self.lesson)
    }
}
