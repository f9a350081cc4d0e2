"""Who may enter. The addresses are only passed to the code."""

import asyncssh
import pytest

from cardgames_tui.server.lobby.people.admission import address_group, peer_address
from cardgames_tui.server.ssh.keys import AuthorizedKeys

KEY = asyncssh.generate_private_key("ssh-ed25519").convert_to_public()


@pytest.mark.parametrize(
    ("reported", "group"),
    [
        ("2001:db8::1", "2001:db8::/64"),
        ("2001:db8::ffff:2", "2001:db8::/64"),
        ("fe80::1%eth0", "fe80::/64"),
        ("::ffff:192.0.2.7", "192.0.2.7"),
        ("::ffff:127.0.0.1", "127.0.0.1"),
        ("::1", "::1"),
    ],
)
def test_what_counts_as_one_address(reported, group):
    assert address_group(peer_address(reported)) == group


def admits(folder, *lines, peer="::ffff:192.0.2.5"):
    public = KEY.export_public_key().decode()
    (folder / "keys").write_text("# Friends\n" + "".join(f"{line} {public}" for line in lines))
    return AuthorizedKeys(folder / "keys").allows(KEY, peer_address(peer))


@pytest.mark.parametrize("peer", ["192.0.2.5", "::ffff:192.0.2.5"])
@pytest.mark.parametrize(
    ("options", "admitted"),
    [
        ('from="*,!192.0.2.5"', False),
        ('from="*,!192.0.2.*"', False),
        ('from="*,!192.0.2.0/24"', False),
        ('From="198.51.100.1"', False),
        ('expiry-time="20200101"', False),
        ('FROM="192.0.2.0/24"', True),
        ('from="*,!192.0.2.6,!198.51.*,!2001:db8:*,!2001:db8::/32"', True),
        ("no-port-forwarding,no-X11-forwarding,no-agent-forwarding", True),
        ("restrict,pty", True),
    ],
)
def test_a_keys_options_hold_however_the_address_is_reported(tmp_path, peer, options, admitted):
    assert admits(tmp_path, options, peer=peer) == admitted


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ('command="backup"', "command"),
        ("restrict", "no-pty"),
        ("verify-required", "verify-required"),
        ('form="198.51.100.1"', "form"),
        ('from="*,!bad.example"', "from=!bad.example"),
        ('pty,From="*,!*.example"', "from=!*.example"),
        ('from="*,!::ffff:192.0.2.5"', "from=!::ffff:192.0.2.5"),
    ],
)
def test_a_limit_that_cannot_be_enforced_admits_nobody(tmp_path, caplog, options, named):
    assert not admits(tmp_path, options)
    assert f"line 2 of {tmp_path / 'keys'}: cannot enforce {named}." in caplog.text
    assert admits(tmp_path, options, "")


def test_a_line_that_cannot_be_read_is_named_and_admits_nobody(tmp_path, caplog):
    assert not admits(tmp_path, 'from="*,!192.0.2.5/24"', 'from="198.51.100.1"')
    assert "Ignored line 2 of" in caplog.text


@pytest.mark.parametrize("owner", ["josé@café", "张三@DESKTOP"])
def test_a_keys_comment_may_be_in_any_script(tmp_path, owner):
    public = KEY.export_public_key().decode().strip()
    (tmp_path / "keys").write_text(f'from="192.0.2.5,192.0.2.é" {public} {owner}', "utf-8")
    keys = AuthorizedKeys(tmp_path / "keys")
    assert keys.allows(KEY, peer_address("192.0.2.5"))
    assert not keys.allows(KEY, peer_address("192.0.2.6"))
