#include "script/limits.h"

#include <gtest/gtest.h>

#include "script/stage.h"

namespace oiw::test {
namespace {

// Runs hog() beside a thread that counts frames, and gives the faults.
std::vector<script::Fault> faultsBesideABystander(const std::string& source, int frames = 3) {
    ScriptStage stage{source + R"(
        main() { thread count(); wait 0.05; thread hog(); }
        count() { for (level.count = 0;; level.count++) wait 0.05; })"};
    stage.runFrames(frames);
    EXPECT_EQ(stage.machine.field(stage.machine.level(), "count").integer, frames);
    EXPECT_EQ(stage.machine.threadCount(), 1U);
    return stage.host.faults;
}

TEST(Limits, AllowLargeArrays) {
    EXPECT_EQ(outcomeOf(R"(
        main() {
            level.list = [];
            for (i = 0; i < 200000; i++) level.list[count(level.list)] = i;
            wait 0.05;
            for (i = 0; i < 200000; i++) named["key" + i] = i;
            print(level.list.size, " ", level.list[199999], " ", named.size, " ", named["key123456"]);
        }
        count(list) { return list.size; })"),
              "200000 199999 200000 123456");
}

TEST(Limits, AllowManyWaitingThreads) {
    ScriptStage stage{R"(
        main() {
            level.sum = 0;
            for (i = 0; i < 10000; i++) thread listen(i);
            wait 0.1; level notify("go"); wait 1;
            print(level.sum);
        }
        listen(n) { level endon("end" + n); level waittill("go"); wait 0.05 * (n % 7); level.sum += n; })"};
    EXPECT_EQ(stage.machine.threadCount(), 10'001U);
    EXPECT_EQ(stage.runFrames(30).outcome(), "49995000");
}

TEST(Limits, StopAnEndlessLoopAtItsLine) {
    const auto faults = faultsBesideABystander("hog() {\n spin();\n}\nspin() {\n x = 1;\n for (;;) {}\n}");
    ASSERT_EQ(faults.size(), 1U);
    EXPECT_EQ(faults[0].message, "this thread runs too long in one frame: a loop may be endless");
    ASSERT_EQ(faults[0].stack.size(), 2U);
    EXPECT_EQ(faults[0].stack[0].line, 6);
    EXPECT_EQ(faults[0].stack[1].function, "hog");
}

TEST(Limits, StopEndlessRecursionWithAShortTrace) {
    const auto faults = faultsBesideABystander("hog() { dive(); } dive() { dive(); }");
    ASSERT_EQ(faults.size(), 1U);
    EXPECT_EQ(faults[0].message, "calls are nested too deeply");
    EXPECT_EQ(faults[0].stack.size(), 16U);
    EXPECT_EQ(faults[0].stack.back().function, "hog");
    EXPECT_EQ(faultsBesideABystander("hog() { thread hog(); }").size(), 1U);
}

TEST(Limits, StopAStringThatDoubles) {
    const auto faults = faultsBesideABystander(R"(hog() { for (s = "x";; s += s) {} })");
    EXPECT_EQ(faults.at(0).message, "a string cannot be longer than 65536 bytes");
}

TEST(SlowLimits, StopThreadsThatNeverLetAFrameEnd) {
    for (
        const char* source : {
            "hog() { for (;;) wait 0; }",
            "hog() { for (;;) waittillframeend; }",
            "hog() { thread hog(); thread hog(); }",
            "hog() { waittillframeend; thread hog(); }",
            R"(hog() { level.a = []; for (i = 0;; i++) { level.a[i] = i; b = level.a; } })",
            R"(hog() { thread echo("a", "b"); thread echo("b", "a"); level notify("a"); wait 0.05; level notify("end"); }
                echo(heard, said) { level endon("end"); for (;;) { level waittill(heard); level notify(said); } })",
        }) {
        SCOPED_TRACE(source);
        const size_t count = faultsBesideABystander(source).size();
        EXPECT_GE(count, 1U);
        EXPECT_LE(count, size_t{script::maxReportsInFrame});
    }
}

TEST(SlowLimits, CapThreadsAndMemory) {
    ScriptStage threads{"main() { for (;;) thread sleep(); } sleep() { wait 100; }"};
    EXPECT_EQ(threads.outcome(), "!there are too many threads");
    EXPECT_EQ(threads.machine.threadCount(), script::maxThreads - 1);

    const auto faults = faultsBesideABystander(R"(
        hog() {
            for (s = "x"; s.size < 30000; s += s) {}
            for (i = 0;; i++) { kept[i] = s + i; if (i % 500 == 0) wait 0.05; }
        })",
                                               20);
    ASSERT_EQ(faults.size(), 1U);
    EXPECT_EQ(faults[0].message, "scripts have run out of memory");
}

TEST(Garbage, IsFreedWithItsCyclesAndItsWaitingThreads) {
    ScriptStage stage{R"(
        main() {
            level.kept = spawnStruct();
            level.kept thread listen();
            for (i = 0; i < 20000; i++) { a = spawnStruct(); a.list[0] = a; a.name = "n" + i; a thread listen(); }
            level.kept notify("go" + 1);
        }
        listen() { self waittill("go" + 1); print("heard"); })"};
    EXPECT_EQ(stage.runFrames(1).outcome(), "heard");
    EXPECT_LT(stage.machine.heapBytes(), 300'000U);
    EXPECT_LT(stage.machine.threadCount(), 1000U);
}

TEST(Garbage, MayBeDeep) {
    ScriptStage stage{R"(
        main() {
            chain = []; list = level;
            for (i = 0; i < 60000; i++) { outer = []; outer[0] = chain; chain = outer; s = spawnStruct(); s.next = list; list = s; }
            game["chain"] = chain; level.list = list;
        }
        forget() { game["chain"] = undefined; })"};
    EXPECT_EQ(savedBytes(restored(stage.program, savedBytes(stage.machine))), savedBytes(stage.machine));
    stage.machine.restart();
    EXPECT_GT(stage.machine.heapBytes(), 60'000U * 32);
    stage.machine.start(stage.host, stage.program.function("main", "forget"), {});
    stage.machine.restart();
    EXPECT_LT(stage.machine.heapBytes(), 1000U);
    EXPECT_EQ(stage.outcome(), "");
}

}  // namespace
}  // namespace oiw::test
