// A seed for the fuzzers: enough garbage to be collected while threads wait.
main() {
    for (turn = 0;; turn++) {
        for (i = 0; i < 60; i++) {
            s = spawnStruct();
            s.list["n" + i + turn][i] = s;
            s thread hold(s.list, "w" + i);
            level.kept[i % 5] = s;
        }
        level.kept[4] notify("w" + 59, level.kept);
        wait 0.05;
    }
}

hold(list, name) {
    self waittill(name, all);
    all[0] = undefined;
    print(getArrayKeys(list)[0], all.size);
}
