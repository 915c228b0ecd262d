// A seed for the fuzzers: calls, threads and notifications.
#include a;
#using_animtree("tree");

main() {
    thing = spawn();
    thing.health += 1;
    thing thread listen(%walk);
    level.act = ::sleep;
    for (i = 0; i < 3; i++) level thread [[level.act]](i);
    thread b::missing();
    while (true) {
        waittillframeend;
        thing notify("use", i, []);
        wait 0.1;
        level notify("stop" + i);
        thing signal("use");
        thing delete();
        i--;
    }
}

listen(what) {
    self endon("death");
    self waittill("use", count, list);
    list[count] = spawnStruct();
    self waittillmatch("use", 2);
}

sleep(n) {
    level endon("stop" + n);
    switch (n) {
    case 0: wait 1; break;
    case "x": return n;
    default: /# print(#animtree); #/ sleep(n - 1);
    }
    return sleep(3 - n);
}
