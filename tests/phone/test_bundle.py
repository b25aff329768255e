import pytest

from cardgen.phone.bundle import join_modules


@pytest.fixture
def joined(tmp_path):
    def join(modules):
        for name, source in modules.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(source, encoding="utf-8")
        return join_modules(tmp_path / "page" / "app.js")

    return join


def test_each_module_runs_once_in_its_own_scope(joined, javascript):
    script = joined(
        {
            "log.js": "export const log = [];\n",
            "one.js": 'import { log } from "./log.js";\nconst own = 1;\nlog.push(own);\n'
            '/** A comment. */\nexport function text() {\n  // Another.\n  return "/* // */";\n}\n',
            "page/app.js": 'import {\n  log as seen,\n} from "../log.js";\n'
            'import { text } from "../one.js";\nconst own = 2;\n'
            "export const result = [...seen, own, text()];\n",
        }
    )
    result = javascript.evaluate(f"() => {{ {script}; return modules.at(-1).result; }}")
    assert result == [1, 2, "/* // */"]


def test_data_is_inlined_once_without_its_spacing(joined, javascript):
    script = joined(
        {
            "data.json": '{\n  "texts": ["a, b", "// \\"é\\" \\\\1"],\n  "none": null\n}\n',
            "one.js": 'import data from "./data.json" with { type: "json" };\n'
            "export const first = data;\n",
            "page/app.js": 'import same from "../data.json" with { type: "json" };\n'
            'import { first } from "../one.js";\nexport const result = [same, same === first];\n',
        }
    )
    result = javascript.evaluate(f"() => {{ {script}; return modules.at(-1).result; }}")
    assert result == [{"texts": ["a, b", '// "é" \\1'], "none": None}, True]
    assert script.count('],"none":null}') == 1


@pytest.mark.parametrize(
    "line",
    [
        "export default 1;",
        'import * as all from "./app.js";',
        "export let count = 0;",
        'import data from "./data.json";',
    ],
)
def test_a_form_that_cannot_be_joined_is_refused(joined, line):
    with pytest.raises(ValueError, match="cannot be joined"):
        joined({"page/app.js": f"{line}\n"})


def test_modules_that_import_each_other_are_refused(joined):
    with pytest.raises(ValueError, match="import each other"):
        joined({"page/app.js": 'import { a } from "./app.js";\n'})
