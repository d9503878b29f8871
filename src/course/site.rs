//! The course as a static website: the book's pages, the web application, and the files that it works with.

use std::collections::BTreeSet;
use std::path::{Component, Path};

use include_dir::{Dir, include_dir};
use minijinja::value::Serde;
use serde_json::json;

use super::book::{self, Application, BookFiles};
use super::files::read_text;
use super::init::workspace_files;
use super::{Assignment, Course, Plan, templates};
use crate::games::practice::Activity;
use crate::games::{self, AnyGame, answers};
use crate::study::site::{SiteCourse, TextFiles, slashed};
use crate::text::{Invalid, Language, digest, invalid, shown, tr};

/// As `packaging/site.sh` left it before this program was built.
static WEB: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/web");

/// Every file of a site. It tells a folder of ours, and what to keep for working offline.
const LIST: &str = "rulelab-files.json";

/// A handout has these pages besides its lessons. Others might show a solution, or a pack's reference.
const STUDENTS_PAGES: [&str; 10] = [
    "SUMMARY.md",
    "browser.md",
    "primer.md",
    "stepper.md",
    "errors.md",
    "tests.md",
    "bots.md",
    "reference/sandbox.md",
    "rules/",
    "api/",
];

pub fn application_files() -> Result<BookFiles, Invalid> {
    let module = WEB.get_file("rulelab.wasm").ok_or_else(|| invalid!("site-not-built"))?;
    // An older module might give other verdicts than this program does.
    let sources = concat!("rulelab sources ", env!("RULELAB_SOURCES")).as_bytes();
    if !module.contents().windows(sources.len()).any(|bytes| bytes == sources) {
        return Err(invalid!("site-stale"));
    }
    let place = |name: String| if name == "offline.js" { name } else { format!("app/{name}") };
    let files = WEB.files().filter(|file| !file.path().ends_with("README.md"));
    Ok(files.map(|file| (place(slashed(file.path())), file.contents().into())).collect())
}

/// An assignment, read in each language.
pub struct SiteAssignment([Assignment; 2]);

impl SiteAssignment {
    pub fn read(path: &Path) -> Result<Self, Invalid> {
        let [english, portuguese] = Language::ALL.map(|language| language.during(|| Assignment::read(path)));
        Ok(Self([english?, portuguese?]))
    }

    pub fn without_solutions(mut self) -> Self {
        for assignment in &mut self.0 {
            assignment.offers_solutions = false;
            assignment.variants.iter_mut().for_each(|variant| variant.offers_solutions = false);
        }
        self
    }

    pub fn current(&self) -> &Assignment {
        &self.0[Language::current() as usize]
    }
}

/// By their paths. A lab's has no `course.json`, since each student asks for their own.
pub fn files(assignment: Option<&SiteAssignment>, is_in_lab: bool) -> Result<BookFiles, Invalid> {
    let mut files = application_files()?;
    let mut courses = Vec::new();
    for language in Language::ALL {
        let (course, data) = language.during(|| course_and_data(assignment.map(SiteAssignment::current)))?;
        if !is_in_lab {
            files.insert(format!("{}/course.json", language.tag()), data);
        }
        courses.push(course);
    }
    for lesson in courses[0].lessons.iter().filter(|lesson| courses[0].is_first(lesson)) {
        let calls: TextFiles =
            lesson.game.practice().map_or(Ok(Vec::new()), |it| it.sealed_set())?.into_iter().collect();
        if !calls.is_empty() {
            files.insert(format!("calls/{}.json", lesson.game), json!(calls).to_string().into());
        }
    }
    let version = digest(files.values().map(|bytes| digest(bytes)).collect::<String>().as_bytes())[..16].to_owned();
    let games = if assignment.is_some() { Vec::new() } else { games_and_bots()? };
    let application = Application { version: version.clone(), games, is_in_lab };
    for (language, mut course) in Language::ALL.into_iter().zip(courses) {
        // The page's script asks for the student's own terms.
        if let Some(terms) = course.assignment.as_mut().filter(|_| is_in_lab) {
            terms.brief_as_markdown.clear();
        }
        let is_own = |path: &str| course.lessons.iter().any(|lesson| path == format!("lessons/{}.md", lesson.id));
        let is_wanted = |path: &str| {
            assignment.is_none()
                || is_own(path)
                || path.starts_with("images/")
                || STUDENTS_PAGES.iter().any(|start| path.starts_with(start))
        };
        let pages = || book::expanded(&course, &is_wanted).map(|it| book::web_pages(it, &course, Some(&application)));
        files.extend(
            language.during(pages)?.into_iter().map(|(path, bytes)| (format!("{}/{path}", language.tag()), bytes)),
        );
    }
    files.insert("index.html".into(), front_page(assignment.and_then(|it| it.current().language), &version).into());
    files.insert(LIST.into(), json!(files.keys().collect::<Vec<_>>()).to_string().into());
    Ok(files)
}

fn games_and_bots() -> Result<Vec<AnyGame>, Invalid> {
    let bots = games::playable().into_iter().map(|game| games::named(&format!("{game}-bot")));
    games::all().into_iter().map(Ok).chain(bots).collect()
}

/// With its `course.json`, in the current language.
pub fn course_and_data(assignment: Option<&Assignment>) -> Result<(Course, Vec<u8>), Invalid> {
    let course = assignment.map_or_else(|| Course::load(None), Assignment::handed_out_lessons)?;
    let mut paths = BTreeSet::new();
    for game in course.lessons.iter().map(|lesson| &lesson.game) {
        let base = game.facts().stem();
        // Wrong scripts are made from the model answer, which an assignment on the rules withholds.
        let measures_tests =
            assignment.is_none() || matches!(game.activity(), Some(Activity::Tests | Activity::Variant));
        paths.extend(
            [format!("rules/{base}.rhai"), format!("mutants/{base}.toml")].into_iter().filter(|_| measures_tests),
        );
        paths.extend(game.edition().is_none().then(|| format!("exercises/{game}/game.toml")));
    }
    let texts = |files: Vec<(_, String)>| {
        files.into_iter().map(|(path, text): (std::path::PathBuf, _)| (slashed(&path), text)).collect()
    };
    let data = SiteCourse {
        lessons: texts(course.files.clone().into_iter().collect()),
        has_solutions: course.has_solutions,
        handout: course
            .assignment
            .clone()
            .map(|terms| terms.clone().on((terms.game.name().into(), terms.game.house().settings()))),
        workspace: texts(workspace_files(&course, assignment.map_or(Plan::Usual, Plan::Assignment))?),
        answers: paths.into_iter().filter_map(|path| Some((path.clone(), answers::file(&path)?.into()))).collect(),
    };
    Ok((course, serde_json::to_vec(&data).expect("it is plain data")))
}

/// It leads on to the assignment's language, or else to the browser's.
fn front_page(fixed: Option<Language>, version: &str) -> String {
    let mut languages = Language::ALL;
    languages.sort_by_key(|language| Some(*language) != fixed);
    let languages =
        languages.map(|language| json!({"tag": language.tag(), "name": language.during(|| tr!("book-language"))}));
    let (templates, page) =
        (templates(), json!({"languages": languages, "is_fixed": fixed.is_some(), "version": version}));
    templates
        .get_template("site-index.html")
        .and_then(|it| it.render(Serde(&page)))
        .expect("the template fits its data")
}

/// Into an empty folder, or over an earlier site. Nothing is left of that, since it may have had solutions in it.
pub fn write(folder: &Path, assignment: Option<&SiteAssignment>) -> Result<(), Invalid> {
    if assignment.is_some_and(|assignment| !assignment.current().variants.is_empty()) {
        return Err(invalid!("site-no-vary"));
    }
    let earlier: Vec<String> =
        read_text(&folder.join(LIST)).ok().and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default();
    let files = files(assignment, false)?;
    let is_someone_elses = |path: &&String| *path != LIST && !earlier.contains(path) && folder.join(path).exists();
    if let Some(path) = files.keys().find(is_someone_elses) {
        return Err(invalid!("book-folder-in-use", path = shown(&folder.join(path))));
    }
    let is_inside = |path: &&String| Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
    for path in earlier.iter().filter(is_inside).filter(|path| !files.contains_key(*path)).map(|path| folder.join(path))
    {
        if let Err(error) = std::fs::remove_file(&path)
            && path.exists()
        {
            return Err(invalid!("file-unwritable", path = shown(&path), error = error));
        }
    }
    // The list comes first, so that a run which is cut short can be repeated.
    book::write_files(folder, &BookFiles::from([(LIST.into(), files[LIST].clone())]))?;
    book::write_files(folder, &files)
}
