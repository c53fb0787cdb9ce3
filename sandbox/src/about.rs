/// The words around the stage.
#[derive(Clone, Debug, Default)]
pub struct About {
    /// The name of the program, which also names its screenshots.
    pub name: String,
    /// The heading.
    pub title: String,
    /// A number or a word on a badge before the heading.
    pub badge: String,
    /// A few words at the right end of the heading's line.
    pub subtitle: String,
    /// The left and the right end of the last line.
    pub footer: [String; 2],
}

impl About {
    /// A name and a title, and nothing else.
    pub fn new(name: &str, title: &str) -> Self {
        Self { name: name.into(), title: title.into(), ..Self::default() }
    }
}
