"""The pictures that a card may name as its `art`, at both sizes."""

SMALL_PICTURES = {
    "beast": ".....w.w .sss.sss ssssssfs ssssssss .ssss... .s..s...",
    "bird": "v......v vv.vv.vv .vvvvyv. ..vvvv.. ...vv... ..y..y..",
    "serpent": "....ggg. ....gyg. .gg.g..r g..gg... g....gg. .ggggg..",
    "hunter": "..gg...w ..gg..s. .ggggs.. g.ggs... ..gs.... .g.sg...",
    "warrior": "w..rr... w..rr... wrrrrdd. s.rrrdd. ..r.rdd. ..r.r...",
    "engineer": "..yy.ddd ..tt.ddd .tttt.s. t.tt.ts. ..tt..s. .t..t...",
    "elder": "..ww...y ..vv...s .vwwvvvs .vvvv..s .vvvv..s vvvvvv.s",
    "machine": ".w...... .d.dddd. .dddyyd. dddddddd .dddddd. .ff..ff.",
    "fire": "...r.... ..rr..r. .rryrrr. rryyyrrr rryywyrr .ryyyyr.",
    "geyser": ".w.ww.w. w.wbbw.w ...bb... ...bb... ..sbbs.. ssssssss",
    "spring": ".w..w... ..w..w.. .w..w... d......d dbtbbtbd .dddddd.",
    "trap": "gg....gg s......s s.w..w.s swdwwdws sdddddds ssssssss",
    "wind": ".....ww. wwwwww.w ........ .ddddddd ........ wwwww...",
    "eye": "........ ..wwww.. .wwttww. wwtfftww .wwttww. ..wwww..",
    "effigy": ".r.rr.r. ..ssss.. ..ysys.. ssssssss ..srrs.. ..ssss..",
    "spear": ".....www ......ww ....rs.w ...s.r.. ..s..... .s......",
    "shield": ".dddddd. .dbyybd. .dyyyyd. .dbyybd. ..dbbd.. ...dd...",
    "paint": "w......w r......r ww....ww .rr..rr. ..ssss.. ..ssss..",
}
LARGE_PICTURES = {
    "beast": """
        ..........w...w. ..........ww.ww. ....ssss...sss.. ..ssssssssssfss.
        .sssssssssssssss s.ssssssssssssff s.ssssssssss.ss. ..sssssssss.....
        ..ssddddsss..... ..ss.d..d.ss.... ..ss.d..d.ss.... ..ff.f..f.ff....
    """,
    "bird": """
        v..............v vv............vv vvv....vv....vvv pvvv..vwfv..vvvp
        .pvvv.vvvyyvvvp. .ppvvvvvvvvvvpp. ..ppvvvwwvvvpp.. ....pvvwwvvp....
        ......vvvv...... .....vvppvv..... ....vv.pp.vv.... .......pp.......
    """,
    "serpent": """
        ........ggggg... .......gggyggg.. .......ggggggg.r .......ggs....r.
        .......ggs...... ........ggs..... ...ggg...ggs.... ..gg.gg..ggs....
        .g....gg.ggs.... ...ggggggggsg... ..ggtggtggtggg.. ...ssssssssss...
    """,
    "hunter": """
        .....ggg....s... ....ggggg...ws.. ....gsfsg...w.s. ....gsssg...w.s.
        ...ggggggg..w..s ..gggtggggsssssw ..gggtgg....w..s ..ggsssgg...w.s.
        ..gggtggg...w.s. ...gg.gg....ws.. ...gg..gg...s... ..sss..sss......
    """,
    "warrior": """
        .w....rr........ .w...dddd....... .w...sfsf....... .w...ssss.......
        .w.rrrrrrr.dddd. yyyrrryrrrddyydd .srr.rrrrrdyrryd .s...yyyy.dyrryd
        .....rrrr.ddyydd ....rr..rr.dddd. ....rr..rr..dd.. ...ddd..ddd.....
    """,
    "engineer": """
        ....yyyy...dddd. ...yyyyyy..dddd. ....wsws...dddd. ....ssss....s...
        ..tttttttt..s... .ttttyytttttss.. .tt.tyyt....s... .ss.tttt........
        ....ssss.....d.d ....tttt....ddd. ...tt..tt...d.dd ..fff..fff..ddd.
    """,
    "elder": """
        ......vv.....y.. .....vvvv...ywy. ....vvssvv...y.. ....vsfsfv...s..
        ....vwwwwv...s.. ...vvwwwwvvvvs.. ..vvvvwwvvvv.s.. ..vvvvwvvv...s..
        ..svvvvvvv...s.. ...vvvpvvv...s.. ..vvvvpvvvv..s.. ..pppppppppp.s..
    """,
    "machine": """
        ..w.w........... ...w............ ..dd....dddd.... ..dd..ddddddd...
        ..ddddddyyyydd.. .dddddddyrrydddd .dfdfdddyyyyddff .dddddddddddd...
        ..ssssssssss.... ...dd.....dd.... ..dd.......dd... .ffff.....ffff..
    """,
    "fire": """
        .......r........ ......rr....r... ...r..rrr....... ..rr.rrrrr..r...
        ..rrrrryrrrrr... .rrrrryyrrrrrr.. .rrryyyyyryrrrr. .rrryyywyyyyrrr.
        .rryyywwwyyyrrr. ..rryywwwwyyrr.. ...rryywwyyrr... ..ssssssssssss..
    """,
    "geyser": """
        ....w..ww..w.... ..w..wwwwww..w.. ...wwwbwwbwww... .wwb..bwwb..bww.
        .b....bwwb....b. b.....bwwb.....b ......bwwb...... .......bb.......
        .......bb....... .....sbbbbs..... ..sssssbbsssss.. ssssfssssssfssss
    """,
    "spring": """
        ....w....w...... .....w....w..w.. .....w....w...w. ....w....w....w.
        ....w....w...w.. ................ .dd..........dd. ddddbbbbbbbbdddd
        ddbbttbbbbttbbdd .dbbbbbttbbbbbd. .dddbbbbbbbbddd. ...dddddddddd...
    """,
    "trap": """
        .g............g. ggg.g......g.ggg gggggg....gggggg sss..........sss
        sss..........sss sfs.w...w....sss sss.w...w..w.sfs sss.d.w.d..w.sss
        sss.d.d.d..d.sss sfs.d.d.d..d.sss ssssssssssssssfs ssssfsssssssssss
    """,
    "wind": """
        .........www.... ........w...w... ............w... .wwwwwwwwwww..g.
        ..............gg ...dddddddddd... .............d.. wwwwwwww..d..d..
        ........w..dd... .g...w..w....... gg....ww........ ................
    """,
    "eye": """
        .......y........ ..y....y.....y.. ...y........y... .....wwwwww.....
        ...wwwttttwww... .wwwwttfwttwwww. wwwwwttffttwwwww .wwwwttttttwwww.
        ...wwwttttwww... .....wwwwww..... ...y........y... ..y.....y....y..
    """,
    "effigy": """
        ...r.y.rr.y.r... ....rryrryrr.... .....ssssss..... .....yfssfy.....
        .....ssssss..... .....srwwrs..... .tt..ssssss..tt. .sssssrrrrsssss.
        ..tt.ssssss.tt.. .....syssys..... .....ssssss..... ...dddddddddd...
    """,
    "spear": """
        ............wwww ...........wwwdw ...........wwdww ...........sdww.
        .........rsr.... ........rs.r.... .......s...p.... ......s.....p...
        ....tt.......... ...tt........... ..s............. .s..............
    """,
    "shield": """
        ..dddddddddddd.. ..dbbbbyybbbbd.. ..dbwbbyybbbbd.. ..dbbbyyyybbbd..
        ..dyyyyrryyyyd.. ..dyyyyrryyyyd.. ..dbbbyyyybbbd.. ...dbbbyybbbd...
        ...dbbbyybbbd... ....ddbyybdd.... ......dyyd...... .......dd.......
    """,
    "paint": """
        .w............w. ww............ww rr............rr ww............ww
        www..........www .rrr........rrr. ..wwwsssssswww.. ....ssrssrss....
        ....sfrssrfs.... .....srssrs..... .....ssssss..... ......sffs......
    """,
}
