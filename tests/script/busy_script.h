// A script that keeps every part of a machine busy for ever, for tests of saving and allocation.
#pragma once

namespace oiw::test {

inline constexpr const char* busyScript = R"gsc(
#using_animtree("body");

main() {
    level.words = strTok("door lift trap", " ");
    level.done = 0;
    game["log"] = [];
    for (i = 0; i < 4; i++) thread listen(level.words[i % 3]);
    thread visit();
    for (turn = 0;; turn++) {
        thread work(turn);
        if (randomInt(4) == 0) level notify("stop" + randomInt(3));
        wait 0.05;
    }
}

work(turn) {
    level endon("stop" + turn % 3);
    note = spawnStruct();
    note.itself = note;
    note.where = (turn, randomFloat(1), 0.5) * 2;
    for (i = randomInt(40); i >= 0; i--) note.parts["p" + i][0] = "text " + (turn % 500 + i);
    note.parts["p1"] = undefined;
    note.kinds[0] = %walk;
    note.kinds[1] = &"KEY";
    note.kinds[2] = ::pause;
    note [[note.kinds[2]]](randomInt(4));
    level notify(level.words[randomInt(3)], turn % 2, getArrayKeys(note.parts));
    game["log"][turn % 7] = note.parts;
    level.done++;
}

pause(how) {
    level endon("stop1");
    switch (how) {
    case 0:
        waittillframeend;
        break;
    case 1:
        level waittillmatch("door", 1);
    case 2:
        wait randomFloat(0.4);
        break;
    default:
        pause(how - 1);
    }
}

listen(word) {
    while (true) {
        level waittill(word, parity, keys);
        if (isDefined(keys) && keys.size > 30) print(word, parity, keys[0], getTime());
    }
}

visit() {
    for (i = 0; i < 20; i++) {
        thing = spawn();
        thing.health -= i;
        thing thread mourn();
        wait 0.15;
        thing delete();
    }
}

mourn() {
    self waittill("death");
    print(isDefined(self));
}
)gsc";

}  // namespace oiw::test
