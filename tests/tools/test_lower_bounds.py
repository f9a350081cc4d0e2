import pytest

from tools.lower_bounds import pinned, pins


def test_every_dependency_is_pinned_to_its_lower_bound():
    assert pinned("rich>=14.2,<15") == "rich==14.2"
    assert {"pydantic", "pytest"} <= {pin.partition("==")[0] for pin in pins()}
    with pytest.raises(SystemExit, match="no lower bound for rich"):
        pinned("rich")
