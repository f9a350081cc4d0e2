"""Each token's picture and small picture, in the letters of a deck file."""

from cardgames_tui.games.kari_ta.rules.vocabulary import Token

TOKEN_PICTURES: dict[Token, tuple[str, str]] = {
    "hound": (
        """
        ..........ss.... .........dssss.. .s.......dsfssss .s.......dsssssf
        ..s......rsss.p. ..sssssssrrr..p. ..sssddssssy.... ..ssssssssss....
        ..sss....sss.... ..ss......ss.... ..s.......s..... ..ss......ss....
        """,
        "....dss. s...dsfs .sssrs.. .sssss.. .s...s.. .ss..ss.",
    ),
    "drone": (
        """
        ................ .wwwww....wwwww. ...d........d... ...d..dddd..d...
        ...dddddddddd... .....ddrrdd..... .....drwrrd..... .....ddrrdd.....
        ......dddd...... .....y....y..... .....yy..yy..... ................
        """,
        "www..www .d....d. .dddddd. ..drrd.. ..dddd.. ..y..y..",
    ),
    "yearling": (
        """
        ....w......w.... ....ww....ww.... .....ssssss..... .ppssswwwsssspp.
        ..psssswwssssp.. ....sfsssfss.... ....ssssssss.... .....ssssss.....
        .....pppppp..... .....pfppfp..... ......pppp.gg... ............gg..
        """,
        "..w..w.. psssssp. .sfsfs.. .sssss.. ..ppp... ..ppp.g.",
    ),
    "wisp": (
        """
        .........b...... ........bb...w.. ..w....bbb...... ......bbwbb.....
        .....bbwwwbb.... ....bbwwwwwbb... ....bwfwwwfwb... ....bwfwwwfwb..w
        .w..bwwwwwwwb... .....bwwwwwb.... ......bbbbb..... ................
        """,
        "....b... ...bbb.. ..bwwwb. ..wfwfw. ..bwwwb. w..bbb..",
    ),
    "recruit": (
        """
        ...........d.d.d ....rrrr...d.d.d ..rrrrrrr..ddddd .r..sfsf.....s..
        ....ssss.....s.. ...vvvvvv....s.. ..vvvvvvvvvvss.. ..s.vvvv.....s..
        ....rrrr.....s.. ....d..d.....s.. ....d..d.....s.. ...ss..ss....s..
        """,
        ".rrr.d.d r.ss.ddd .vvvv.s. s.vvvvs. ..vv..s. .d..d.s.",
    ),
}
