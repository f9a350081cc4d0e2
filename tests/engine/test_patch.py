from copy import deepcopy

from hypothesis import given
from hypothesis import strategies as st

from cardgames_tui.engine.patch import diff, patched

values = st.recursive(
    st.none() | st.integers(0, 3) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("xy"), inner),
    max_leaves=12,
)


@given(values, values)
def test_a_patch_turns_the_old_value_into_the_new_and_leaves_the_old_alone(old, new):
    original = deepcopy(old)
    assert patched(old, diff(old, new)) == new
    assert old == original


def test_a_patch_holds_only_what_changed():
    old = {"life": [20, 20], "discards": ["135"], "pile": 9}
    new = {"life": [20, 17], "discards": ["135", "344"], "pile": 9}
    assert diff(old, new) == [[["life", 1], 17], [["discards"], 1, ["344"]]]
