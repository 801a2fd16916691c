"""The pages use nothing that the oldest supported browsers lack, going by MDN's data."""

import functools
import json
import re

import pytest

from gamekit.site.layout import ROOT, page_files
from gamekit.site.runtime import runtime_files
from tools.environment import COMPAT_DATA, npm_package

OLDEST = {"safari": 16.4, "safari_ios": 16.4, "chrome": 120, "firefox": 121}
# Where these are missing, the page only looks a little plainer.
OPTIONAL_CSS = {
    "scrollbar-gutter",
    "forced-color-adjust",
    "cursor",
    "resize",
    "accent-color",
    "page",
    "property",
    "print-color-adjust",
}
# These are tested for before they are used.
GUARDED = {"fromBase64", "share"}


@functools.cache
def data():
    return json.loads((npm_package(COMPAT_DATA) / "data.json").read_text("utf-8"))


def is_old_enough(feature, prefix=""):
    def supports(entry, oldest):
        added = str(entry["version_added"]).lstrip("≤")
        is_plain = not entry.keys() & {"flags", "alternative_name", "version_removed"}
        has_it = added[0].isdigit() and float(".".join(added.split(".")[:2])) <= oldest
        return has_it and is_plain and entry.get("prefix", "") in {"", prefix}

    support = feature["__compat"]["support"]
    entries = {name: s if isinstance(s, list) else [s] for name, s in support.items()}
    return all(any(supports(e, oldest) for e in entries[name]) for name, oldest in OLDEST.items())


def features(tree):
    for name, branch in tree.items():
        if name != "__compat":
            if "__compat" in branch:
                yield name, branch
            yield from features(branch)


def too_new(names, *trees):
    """Find the names that stand only for features that are too new."""
    verdicts = {}
    for tree in trees:
        for name, feature in features(tree):
            name = name.removesuffix("_static")  # noqa: PLW2901
            if name in names:
                verdicts[name] = verdicts.get(name) or is_old_enough(feature)
    return {name for name, verdict in verdicts.items() if not verdict}


def css_faults(text):
    css, text = data()["css"], re.sub(r'/\*.*?\*/|url\(".*?"\)', "", text, flags=re.DOTALL)
    faults = too_new(set(re.findall(r"([a-z-]+)\(", text)), css["types"], css["selectors"])
    faults |= too_new(set(re.findall(r":([a-z-]+)", text)), css["selectors"])
    faults |= too_new(set(re.findall(r"@([a-z-]+)", text)), css["at-rules"])
    for name, value in re.findall(r"[{;]\s*([a-z][a-z-]+): ([^;{}]+)(?=;)", text):
        if name in {"syntax", "inherits", "initial-value"}:  # These describe an @property.
            continue
        feature = css["properties"][name]
        prefix = "-webkit-" if f"-webkit-{name}: {value}" in text else ""
        used = [feature] + [feature[word] for word in value.split() if word in feature]
        used += [feature["alt_text"]] if name == "content" and '" / "' in value else []
        faults |= set() if all(is_old_enough(part, prefix) for part in used) else {name}
    return faults - OPTIONAL_CSS


def script_faults(text):
    names = set(re.findall(r"\.(\w+)\(", text))
    return too_new(names, data()["javascript"]["builtins"], data()["api"]) - GUARDED


def test_the_checks_can_fail():
    css = 'a { color: light-dark(red, tan); content: "a" / ""; user-select: none; }'
    assert css_faults(css) == {"light-dark", "content", "user-select"}
    assert script_faults("Promise.withResolvers(); a.map()") == {"withResolvers"}


@pytest.mark.parametrize("name", [name for name in page_files() if name.endswith(".css")])
def test_style_sheets(name):
    assert not css_faults((ROOT / name).read_text("utf-8"))


def test_scripts():
    paths = [*ROOT.glob("gamekit/**/*.js"), *ROOT.glob("more_games/*/*.js")]
    assert not script_faults("".join(path.read_text("utf-8") for path in paths))


def test_the_runtime(runtime):
    files = runtime_files(runtime)
    code = "".join(
        files[name].decode() for name in files if name.startswith(("core-", "micropython.m"))
    )
    # These are its own methods, or serve parts of PyScript that no page uses.
    others = "destroy draw drop grow handle install path resize run seek setStatus sync"
    assert script_faults(code) <= {*others.split(), "createWritable", "queryPermission"}
