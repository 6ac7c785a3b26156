"""Names what geoquiz does not read, in a teacher's words and with a way out."""

from collections.abc import Collection

from geoquiz.locale import N_, BadInput, Refusal

# By what Moodle, Canvas and other tools call them.
KINDS = {
    code: name
    for name, codes in {
        N_("essay"): "essay essay_question cc.essay.v0p1",
        N_("text with no question"): "description text_only_question",
        N_(
            "calculated"
        ): "calculated calculatedsimple calculatedmulti calculated_question formulas",
        N_("drag and drop onto a picture"): "ddmarker ddimageortext hot_spot_question",
        N_("random"): "random randomsamatch",
        N_("sorting into groups"): "categorization_question",
        N_("file or recording to hand in"): "file_upload_question recordrtc poodllrecording",
    }.items()
    for code in codes.split()
}

PASTE = N_("{name} is {what}. Open it, copy its questions or its table, and press Paste questions.")
RETYPE = N_(
    "{name} is {what}, which geoquiz does not read."
    " Download a spreadsheet to fill in, and copy its questions into that."
)
EXPORT = N_(
    "{name} is {what}. Export it as {format} from the program that made it, and import that."
)

WORD, SLIDES, PDF = N_("a text document"), N_("a presentation"), N_("a PDF")
# By a file that the zip holds: what it is, what to do, and any format to export.
PACKAGES = {
    "h5p.json": (N_("an H5P activity"), RETYPE, ""),
    "word/document.xml": (WORD, PASTE, ""),
    "ppt/presentation.xml": (SLIDES, PASTE, ""),
    "Index/Document.iwa": (N_("a Numbers or Pages document"), PASTE, ""),
    "moodle_backup.xml": (N_("a Moodle backup"), EXPORT, "Moodle XML"),
    "imsmanifest.xml": (N_("a course package with no QTI 1.2 quiz in it"), RETYPE, ""),
}
ROOTS = {
    "kvtml": (N_("a KVTML vocabulary"), EXPORT, "CSV"),
    "html": (N_("a web page"), PASTE, ""),
    "assessmentItem": (N_("a QTI 2 question"), RETYPE, ""),
}


def unmarkable(kind: str) -> BadInput:
    """A sheet's kind is already in its teacher's words. A plug-in's is not, and is left out."""
    named = Refusal(KINDS[kind]) if kind in KINDS else kind[:40]
    return BadInput(N_("geoquiz has no question of the kind “{kind}”."), kind=named)


def unknown_kind(code: str) -> BadInput:
    if code in KINDS:
        return unmarkable(code)
    return BadInput(N_("it is of a kind that geoquiz does not have."))


def refusal(name: str, what: str, way_out: str = PASTE, form: str = "") -> BadInput:
    return BadInput(way_out, name=name, what=Refusal(what), format=form)


def check_package(files: Collection[str], name: str) -> None:
    for file in (file for file in PACKAGES if file in files):
        raise refusal(name, *PACKAGES[file])


def check_document(content: bytes, name: str) -> None:
    starts = {
        b"%PDF": (PDF,),
        b"{\\rtf": (WORD,),
        b"\x1f\x8b": (N_("an archive, such as a Moodle backup"), EXPORT, "Moodle XML"),
    }
    for start in filter(content.startswith, starts):
        raise refusal(name, *starts[start])
