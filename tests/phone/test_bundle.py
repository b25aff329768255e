import pytest

from cardgen.phone.bundle import join_modules

RESULT = "() => { let result; %s; return result; }"


@pytest.fixture
def joined(tmp_path):
    def join(modules, data=None):
        for name, source in modules.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(source, encoding="utf-8")
        return join_modules(tmp_path / "page" / "app.js", data)

    return join


def test_each_module_runs_once_and_keeps_its_own_names(joined, javascript):
    script = joined(
        {
            "log.js": "export const log = [];\n",
            "one.js": 'import { log } from "./log.js";\nconst own = 1;\nlog.push(own);\n'
            '/** A comment. */\nexport function text() {\n  // Another.\n  return "/* // */";\n}\n',
            "page/app.js": 'import {\n  log,\n} from "../log.js";\n'
            'import { text } from "../one.js";\nconst own = 2;\n'
            "result = [...log, own, text()];\n",
        }
    )
    assert javascript.evaluate(RESULT % script) == [1, 2, "/* // */"]


def test_data_is_inlined_or_replaced(joined, javascript):
    script = joined(
        {
            "data.json": '{\n  "texts": ["a, b", "// \\"é\\" \\\\1"],\n  "none": null\n}\n',
            "other.json": "1",
            "page/app.js": 'import data from "../data.json" with { type: "json" };\n'
            'import other from "../other.json" with { type: "json" };\nresult = [data, other];\n',
        },
        {"other.json": {}},
    )
    data = {"texts": ["a, b", '// "é" \\1'], "none": None}
    assert javascript.evaluate(RESULT % script) == [data, {}]


def test_two_modules_may_not_export_one_name(joined):
    export = "export const same = 1;\n"
    with pytest.raises(ValueError, match="Two modules export same"):
        joined({"one.js": export, "page/app.js": f'import {{}} from "../one.js";\n{export}'})


@pytest.mark.parametrize(
    "line",
    [
        "export default 1;",
        'import * as all from "./app.js";',
        'import { a as b } from "./app.js";',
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
