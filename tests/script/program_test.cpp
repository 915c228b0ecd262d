#include <gtest/gtest.h>

#include "script/stage.h"

namespace oiw::test {
namespace {

using DiagnosticKind = script::Diagnostic::Kind;

std::string placesOf(const script::Fault& fault) {
    std::string text;
    for (const auto& place : fault.stack)
        text += fmt::format("{}:{} {};", place.file, place.line, place.function);
    return text;
}

std::string whyInvalid(const std::string& source) {
    const script::Program program = compileScripts({{"main", source}});
    for (const script::Diagnostic& found : program.diagnostics()) {
        if (found.kind == DiagnosticKind::Invalid)
            return fmt::format("{}:{} {}", found.line, found.column, found.message);
    }
    return "valid";
}

std::string repeated(std::string_view text, int count) {
    std::string all;
    for (int turn = 0; turn < count; ++turn) all += text;
    return all;
}

TEST(Linking, FindsOwnFunctionsThenBuiltInsThenIncludes) {
    const ScriptStage stage{
        R"(#include maps\MP\_Lib;
                               main() { print(abs(-1), sqrt(4), shared(), maps\mp\_lib::sqrt(4), level length()); deep(); }
                               abs(n) { return "own"; })",
        {{"maps/mp/_lib", R"(#include other; sqrt(n) { return "lib"; } shared() { return deep(); }
                                                 length() { return "method"; })"},
         {"other", "deep() { return 5; }"}}};
    EXPECT_EQ(stage.outcome(), "own25libmethod!there is no function 'deep'");
    ASSERT_EQ(stage.program.diagnostics().size(), 1U);
    EXPECT_EQ(stage.program.diagnostics()[0].kind, DiagnosticKind::MissingFunction);
    EXPECT_EQ(stage.host.faults[0].missingFile, "");
}

TEST(Linking, LetsAMissingFileFailWhereItIsCalledAndTheCallerGoOn) {
    const ScriptStage stage{"main() {\n"
                            "    pointer = mod\\_a::f;\n"
                            "    thread mod\\_b::f();\n"
                            "    print(1);\n"
                            "    [[pointer]]();\n"
                            "    print(2);\n"
                            "}"};
    EXPECT_EQ(stage.host.output, "1 2");
    ASSERT_EQ(stage.host.faults.size(), 2U);
    EXPECT_EQ(stage.host.faults[0].missingFile, "mod/_b");
    EXPECT_EQ(placesOf(stage.host.faults[0]), "main.gsc:3 main;");
    EXPECT_EQ(stage.host.faults[1].missingFile, "mod/_a");
    EXPECT_EQ(placesOf(stage.host.faults[1]), "main.gsc:5 main;");
    ASSERT_EQ(stage.program.diagnostics().size(), 2U);
    EXPECT_EQ(stage.program.diagnostics()[1].kind, DiagnosticKind::MissingFile);
    EXPECT_EQ(stage.program.diagnostics()[1].line, 3);
    EXPECT_EQ(stage.program.function("mod/_a", "f").type, script::Type::Undefined);
    EXPECT_EQ(stage.program.function("main", "f").type, script::Type::Undefined);
}

TEST(Linking, BlamesAMissingIncludeForAnUnknownName) {
    const ScriptStage stage{"#include mod\\_common; main() { print(1); helper(); }"};
    EXPECT_EQ(stage.outcome(), "1!there is no function 'helper': there is no script 'mod/_common'");
    EXPECT_EQ(stage.host.faults.at(0).missingFile, "mod/_common");
}

TEST(Linking, LetsAnInvalidFileFailWhereItIsCalled) {
    ScriptStage stage{"main() { print(1); broken::f(); }", {{"broken", "f() {\n x = ; }"}}};
    const std::string why = "broken.gsc is invalid at line 2: expected a value, found ';'";
    EXPECT_EQ(stage.outcome(), "1!there is no function 'broken::f': " + why);
    stage.machine.start(stage.host, stage.program.function("broken", "main"), {});
    EXPECT_EQ(stage.host.faults.at(1).message, why);
    EXPECT_EQ(stage.host.faults[1].missingFile, "");
}

TEST(Faults, NameEachCallAndEndOneThread) {
    ScriptStage stage{"main() {\n thread first();\n print(1);\n}\nfirst() {\n wait 0.05;\n lib::second();\n}",
                      {{"lib", "second() {\n\n x = 1 / 0;\n}"}}};
    EXPECT_EQ(stage.runFrames(1).outcome(), "1!division by zero");
    EXPECT_EQ(placesOf(stage.host.faults.at(0)), "lib.gsc:3 second;main.gsc:7 first;");
}

TEST(DeveloperScript, RunsOnlyForDevelopers) {
    const std::string source = R"(
        /# debug() { print("block"); tools::f(); } #/
        main() { /# thread debug(); #/ assert(say()); print("end"); thread never(); assertEx(0, "why"); }
        never() { assertMsg("never"); }
        say() { print("argument"); return 1; })";
    const ScriptStage player{source};
    EXPECT_EQ(player.outcome(), "end");
    EXPECT_TRUE(player.program.diagnostics().empty());
    const ScriptStage developer{source, {{"tools", "f() {}"}}, {.developer = true}};
    EXPECT_EQ(developer.outcome(), "block argument end!assertion failed: never!assertion failed: why");
    EXPECT_NE(developer.program.hash(), player.program.hash());
}

TEST(Sources, ReadAlikeHoweverTheyWereSaved) {
    using std::string_literals::operator""s;
    std::string wide = "\xFF\xFE";
    for (const char letter : "// a\nmain() {\nprint(\"\xE9\x01\"); x = 1 / 0; }"s) wide += {letter, '\0'};
    for (const std::string& source :
         {"// a\nmain() {\nprint(\"\xC3\xA9\x01\"); x = 1 / 0; }"s,
          "\xEF\xBB\xBF// a\r\nmain() {\r\nprint(\"\xC3\xA9\x01\"); x = 1 / 0; }\r\n"s,
          "// a\rmain() {\rprint(\"\xE9\x01\"); x = 1 / 0; }\0"s, wide}) {
        const ScriptStage stage{source};
        EXPECT_EQ(stage.outcome(), "\xC3\xA9\x01!division by zero");
        EXPECT_EQ(placesOf(stage.host.faults.at(0)), "main.gsc:3 main;");
    }
}

TEST(Sources, ListTheirLiteralsOnce) {
    const script::Program program =
        compileScripts({{"main", R"(f() { level.field = "b"; x = "a"; y = "b"; })"}});
    EXPECT_EQ(std::vector(program.literals().begin(), program.literals().end()),
              (std::vector<std::string>{"b", "a"}));
}

TEST(Sources, ThatAreInvalidSayWhereAndWhy) {
    EXPECT_EQ(whyInvalid("f() {\n  x = 1\n}"), "3:1 expected ';', found '}'");
    EXPECT_EQ(whyInvalid("f() {"), "1:6 expected '}', found the end of the file");
    EXPECT_EQ(whyInvalid("f() { x = \"a\n\"; }"), "1:11 this string is not closed on its line");
    EXPECT_EQ(whyInvalid("f() { x = 1 ? 2 : 3; }"), "1:13 unexpected '?'");
    EXPECT_EQ(whyInvalid("f() { x = y; }"), "1:11 the variable 'y' is never set");
    EXPECT_EQ(whyInvalid("f() { x = (1, 2); }"), "1:11 a vector has three parts");
    EXPECT_EQ(whyInvalid("f() { self = 1; }"), "1:12 only a variable, field or element can be assigned to");
    EXPECT_EQ(whyInvalid("f() { break; }"), "1:7 'break' is outside a loop or switch");
    EXPECT_EQ(whyInvalid("f(x) { switch (x) { case 1: case 1: } }"), "1:29 the switch has this case already");
    EXPECT_EQ(whyInvalid("f(x) { switch (x) { case x: } }"), "1:21 a case must be an integer or a string");
    EXPECT_EQ(whyInvalid("f() { self waittill(\"a\", 1); }"), "1:26 'waittill' can only set variables");
    EXPECT_EQ(whyInvalid("f() { x = %a; }"), "1:11 an animation needs #using_animtree before it");
    EXPECT_EQ(whyInvalid("f() {} F() {}"), "1:8 'f' is defined twice");
}

TEST(Sources, MayBeLongButNotBottomless) {
    EXPECT_EQ(valueOf("0" + repeated(" + 1", 900)), "900");
    EXPECT_EQ(outcomeOfBody("x = 1; " + repeated("if (!x) x = 2; else ", 2000) + "print(x);"), "1");
    EXPECT_TRUE(whyInvalid("f() { x = " + repeated("(", 20'000)).ends_with("nested too deeply"));
    EXPECT_TRUE(whyInvalid("f() { x = " + repeated("!", 20'000)).ends_with("nested too deeply"));
    EXPECT_TRUE(whyInvalid("f() " + repeated("{", 20'000)).ends_with("nested too deeply"));
    EXPECT_TRUE(whyInvalid("f() { x = level" + repeated(".a", 20'000)).ends_with("expression is too long"));
    EXPECT_TRUE(whyInvalid(std::string(5 << 20, ' ')).ends_with("the file is too long"));
}

}  // namespace
}  // namespace oiw::test
