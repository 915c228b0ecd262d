#include <gtest/gtest.h>

#include "script/busy_script.h"
#include "script/stage.h"
#include "script/string_pool.h"

namespace oiw::test {
namespace {

TEST(Threads, RunAtOnceUntilTheyWait) {
    EXPECT_EQ(outcomeOf(R"(main() { print(1); thread other(2); print(3); }
                           other(n) { print(n); wait 0.05; print(n * 2); })"),
              "1 2 3 4");
}

TEST(Threads, GiveTheirResultOnlyIfTheyDoNotWait) {
    EXPECT_EQ(outcomeOf(R"(main() { print(thread quick()); print(level thread [[::slow]]()); }
                           quick() { return 7; }
                           slow() { wait 1; return 8; })"),
              "7 undefined");
}

TEST(Threads, WaitForTheNearestFrameButAtLeastOne) {
    const auto woken = [](const std::string& seconds) {
        return outcomeOf("main() { wait " + seconds + "; print(getTime()); }", 300);
    };
    EXPECT_EQ(woken("0"), "0");
    EXPECT_EQ(woken("0.001"), "50");
    EXPECT_EQ(woken("0.07"), "50");
    EXPECT_EQ(woken("0.08"), "100");
    EXPECT_EQ(woken("(1)"), "1000");
    EXPECT_EQ(woken("13"), "13000");
    EXPECT_EQ(woken("-1"), "!cannot wait for a negative time");
    EXPECT_EQ(woken("1000000"), "!this wait is too long");
    EXPECT_EQ(woken("\"1\""), "!cannot wait for a string");
}

TEST(Threads, ThatSleptLastWakeFirst) {
    EXPECT_EQ(outcomeOf(R"(main() { thread tick("a"); thread tick("b"); thread tick("c"); }
                           tick(name) { for (i = 0; i < 2; i++) { wait 0.05; print(name); } })"),
              "c b a a b c");
}

TEST(Threads, ThatAreNotifiedRunNewestFirstOnceTheSenderWaits) {
    EXPECT_EQ(outcomeOf(R"(
        main() {
            thread sleeper(); thread listen("a"); thread listen("b");
            wait 0.05;
            level notify("go", 1, 2);
            print("sent");
        }
        sleeper() { wait 0.05; print("sleeper"); }
        listen(name) { level waittill("go", x, y, z); print(name, x, y, z); })"),
              "sent b12undefined a12undefined sleeper");
}

TEST(Threads, AtTheFrameEndRunLastAndInOrder) {
    EXPECT_EQ(outcomeOf(R"(main() { thread early(); thread late("a"); thread late("b"); }
                           early() { wait 0.05; print("early"); }
                           late(name) { wait 0.05; waittillframeend; print(name, getTime()); })"),
              "early b50 a50");
}

TEST(Threads, CanWaitForMatchingArguments) {
    EXPECT_EQ(outcomeOf(R"(
        main() {
            thread listen();
            level notify("note"); level notify("note", 5); level notify("note", "start"); wait 0.05;
            print("now");
            level notify("note", "end", 1);
        }
        listen() { level waittillmatch("note", "end"); print("matched"); })"),
              "now matched");
}

TEST(Threads, GetAnArrayAsItWasWhenSent) {
    EXPECT_EQ(outcomeOf(R"(main() { thread listen(); a[0] = 1; level notify("go", a); a[0] = 2; }
                           listen() { level waittill("go", a); print(a[0]); })"),
              "1");
}

TEST(EndOn, EndsASleepingAWaitingAndARunningThread) {
    ScriptStage stage{R"(
        main() { thread sleep(); thread listen(); thread run(); print("main"); }
        sleep() { level endon("stop"); wait 0.1; print("slept"); }
        listen() { level endon("stop"); level waittill("stop"); print("heard"); }
        run() { level endon("stop"); thread stop(); print("ran"); }
        stop() { level notify("stop"); print("stopped"); })"};
    EXPECT_EQ(stage.machine.threadCount(), 0U);
    EXPECT_EQ(stage.runFrames(5).outcome(), "stopped main");
}

TEST(EndOn, EndsOnlyTheFunctionThatSaidIt) {
    EXPECT_EQ(outcomeOf(R"(
        main() { thread stop(); kept = 5; result = either(); print(result, kept, getTime()); }
        either() { level endon("b"); forever(); print("not reached"); }
        forever() { level waittill("a"); }
        stop() { wait 0.1; level notify("b"); })"),
              "undefined5100");
}

TEST(EndOn, LapsesWhenItsFunctionReturns) {
    EXPECT_EQ(outcomeOf(R"(main() { print(brief()); level notify("stop"); print("alive"); }
                           brief() { level endon("stop"); return 1; })"),
              "1 alive");
}

TEST(EndOn, TakesEffectInsideABuiltIn) {
    EXPECT_EQ(outcomeOfBody(R"(thing = spawn(); thing endon("x"); print(1); thing signal("x"); print(2);)"),
              "1");
}

TEST(Release, LetsReadyThreadsRunAndThenEndsThoseThatWait) {
    ScriptStage stage{R"(
        main() {
            thing = spawn();
            thing.name = "door";
            thing thread mourn(); thing thread listen(); thing thread live();
            thing delete();
        }
        mourn() { self waittill("death"); print(self.name, isDefined(self)); }
        listen() { self waittill("other"); print("heard"); }
        live() { wait 0.1; print(self.name); self waittill("other"); })"};
    EXPECT_EQ(stage.runFrames(3).outcome(), "door0 undefined");
    EXPECT_EQ(stage.machine.threadCount(), 0U);
}

TEST(Host, NotifiesWithoutTimePassing) {
    ScriptStage stage{R"(main() { level waittill("made" + 1, what); print(what["key"], getTime()); })"};
    script::Machine& machine = stage.machine;
    EXPECT_TRUE(machine.isWatched(machine.level(), "made1"));
    EXPECT_FALSE(machine.isWatched(machine.level(), "made"));
    const std::pair<std::string_view, script::Value> entries[] = {{"key", machine.string("value")}};
    const script::Value arguments[] = {machine.dictionary(entries)};
    machine.notify(machine.level(), "made1", arguments);
    EXPECT_EQ(stage.outcome(), "");
    machine.runReady(stage.host);
    EXPECT_EQ(stage.outcome(), "value0");
    EXPECT_FALSE(machine.isWatched(machine.level(), "made1"));
}

TEST(Host, AnswersForItsOwnFieldsOfBoundObjects) {
    ScriptStage stage{R"(main() { thing = spawn(); thing.health -= 30; thing.own = 1; level.health = "x";
                                  print(thing.health, thing.own, level.health); thing.health = "y"; })"};
    EXPECT_EQ(stage.outcome(), "701x!parameter 1 must be a number, not a string");
    EXPECT_EQ(stage.host.health, std::vector{70});
    EXPECT_EQ(stage.machine.text(stage.machine.field(stage.machine.level(), "health")), "x");
}

TEST(Restart, KeepsOnlyWhatGameHoldsThatIsNoObject) {
    ScriptStage stage{R"(
        main() {
            print(game["round"], game["list"], level.mark);
            game["round"] = "r" + 1; game["list"][0] = spawn(); game["list"][1] = (1, 2, 3); level.mark = 1;
            wait 1;
            print("survived");
        }
        again() { print(game["round"], game["list"].size, game["list"][1], level.mark); })"};
    stage.machine.restart();
    stage.machine.start(stage.host, stage.program.function("main", "again"), {});
    EXPECT_EQ(stage.runFrames(30).outcome(), "undefinedundefinedundefined r11(1, 2, 3)undefined");
}

TEST(Saving, KeepsWaitingThreads) {
    ScriptStage stage{R"(main() { thread listen(); a["k" + 1] = 2.5; wait 0.1; level notify("go", a); }
                         listen() { level endon("stop"); level waittill("go", a); print(a["k1"]); })"};
    script::Machine machine = restored(stage.program, savedBytes(stage.runFrames(1).machine));
    ScriptHost host;
    machine.runFrame(host);
    EXPECT_EQ(host.output, "2.5");
    EXPECT_EQ(savedBytes(machine), savedBytes(stage.runFrames(1).machine));
}

// Both compilers run this test. The number changes with the bytecode, the budgets or the saved form.
TEST(Saving, GivesTheSameBytesWithEveryCompiler) {
    ScriptStage stage{busyScript};
    const std::vector<uint8_t> bytes = savedBytes(stage.runFrames(300).machine);
    EXPECT_EQ(script::hashText(base::asText(bytes), 0), 14200909043961170898U);
}

}  // namespace
}  // namespace oiw::test
