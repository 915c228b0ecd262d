// Expected values follow the original's rules, as docs/script-language.md gives them.
#include <gtest/gtest.h>

#include "script/stage.h"

namespace oiw::test {
namespace {

using Examples = std::initializer_list<std::pair<const char*, const char*>>;

void expectValues(Examples examples) {
    for (const auto& [expression, value] : examples) EXPECT_EQ(valueOf(expression), value) << expression;
}

void expectOutcomes(Examples examples) {
    for (const auto& [body, outcome] : examples) EXPECT_EQ(outcomeOfBody(body), outcome) << body;
}

TEST(Operators, BindAsInC) {
    expectValues({{"1 + 2 * 3", "7"},
                  {"10 - 4 - 3", "3"},
                  {"1 << 2 + 1", "8"},
                  {"1 < 2 == 1", "1"},
                  {"6 & 3 == 3", "0"},
                  {"1 | 6 ^ 3 & 5", "7"},
                  {"1 || 0 && 0", "1"},
                  {"!0 + 1", "2"},
                  {"~5 & 7", "2"},
                  {"3 -1", "2"},
                  {"3 - -1", "4"},
                  {"7 %4", "3"},
                  {"2 && 0.5", "1"}});
}

TEST(Operators, DivideIntegersIntoAFloat) {
    expectValues({{"7 / 2", "3.5"},
                  {"-7 % 3", "-1"},
                  {"7 % -3", "1"},
                  {"1 / 3", "0.333333"},
                  {"(4 / 2) % 2", "!'%' cannot take a float and an integer"},
                  {"1 / 0", "!division by zero"},
                  {"1.5 / 0.0", "!division by zero"},
                  {"1 % 0", "!division by zero"}});
}

TEST(Operators, AreDefinedAtTheEdges) {
    expectValues({{"2147483647 + 1", "-2147483648"},
                  {"65536 * 65536", "0"},
                  {"-2147483648 % -1", "0"},
                  {"-2147483648 / -1", "2.14748e+009"},
                  {"1 << 33", "2"},
                  {"1 << -1", "-2147483648"},
                  {"-8 >> 1", "-4"},
                  {"4294967297", "1"},
                  {"int(3.0e9)", "-2147483648"},
                  {"sqrt(-1)", "nan"},
                  {"int(sqrt(-1))", "-2147483648"},
                  {"1.0e30 * 1.0e30", "inf"},
                  {"sqrt(-1) == sqrt(-1)", "0"},
                  {"sqrt(-1) <= 0", "1"},
                  {"abs(sqrt(-1))", "!parameter 1 is not finite"}});
}

TEST(Operators, CompareOnlyWhatIsAlike) {
    expectValues({{"1 == 1.0", "1"},
                  {"0.0000001 == 0", "1"},
                  {"0.00001 == 0", "0"},
                  {R"("a" + "b" == "ab")", "1"},
                  {R"("a" == "A")", "0"},
                  {"(1, 1, 1) == 1", "1"},
                  {"level == self", "1"},
                  {"level != anim", "1"},
                  {"undefined == undefined", "1"},
                  {"::main == ::main", "1"},
                  {R"(&"A" == &"A")", "1"},
                  {R"("1" == 1)", "!cannot compare a string with an integer"},
                  {"undefined == 1", "!cannot compare undefined with an integer"},
                  {"[] == []", "!cannot compare an array with an array"},
                  {R"("a" < "b")", "!cannot order a string and a string"},
                  {R"(!"a")", "!a string is neither true nor false"}});
}

TEST(Operators, WorkOnVectors) {
    expectValues({{"(1, 2, 3) + (1, 1, 0.5)", "(2, 3, 3.5)"},
                  {"2 * (1, 2, 3)", "(2, 4, 6)"},
                  {"(1, 2, 3) * (2, 3, 4)", "(2, 6, 12)"},
                  {"(1, 2, 3) / 2", "(0.5, 1, 1.5)"},
                  {"(1, 2, 3) - 1", "(0, 1, 2)"},
                  {"(1 + 1, 5, 6)[0]", "2"},
                  {"(1, 2, 3) + 1", "!'+' cannot take a vector and an integer"},
                  {"(1, 2, 3) / (1, 0, 1)", "!division by zero"},
                  {"(1, 2, 3)[3]", "!the index 3 is out of range for a vector"},
                  {R"((1, 2, "3"))", "!a vector's part cannot be a string"}});
}

TEST(Strings, JoinWithNumbersAndVectors) {
    expectValues({{R"("a" + 1 + 2)", "a12"},
                  {R"(1 + 2 + "a")", "3a"},
                  {R"("" + 1234567.0)", "1.23457e+006"},
                  {R"("" + .00001)", "1e-005"},
                  {R"("e" + (0.5, -1, 100000))", "e(0.5, -1, 100000)"},
                  {R"("abc".size + "abc"[1])", "3b"},
                  {R"("a\tb\n\"\\\q")", "a\tb\n\"\\q"},
                  {R"("abc"[3])", "!the index 3 is out of range for a string"},
                  {R"("a" + undefined)", "!'+' cannot take a string and undefined"},
                  {R"("a" + &"B")", "!'+' cannot take a string and a localized string"}});
}

TEST(Arrays, AreValues) {
    expectOutcomes({
        {"a[0] = 1; b = a; b[0] = 2; print(a[0], b[0]);", "12"},
        {"a[0][0] = 1; b = a; a[0][0] = 2; print(a[0][0], b[0][0]);", "21"},
        {"level.a[0] = 1; b = level.a; level.a[0] = 2; game[0] = level.a; level.a[0] = 3; print(b[0], "
         "game[0][0]);",
         "12"},
        {"a[0] = 1; a[1] = a; print(a.size, a[1].size);", "21"},
        {"a[0][0] = 1; a[0][1] = a; print(a[0].size, a[0][1][0].size);", "21"},
        {"a[0] = spawnStruct(); b = a; b[0].x = 5; print(a[0].x);", "5"},
        {"game[0] = 1; a = game; game[0] = 2; print(a[0]); game = a; a[0] = 3; print(game[0]);", "1 1"},
    });
    EXPECT_EQ(outcomeOf(R"(
        main() {
            level.a[0] = 1;
            change(level.a); thread change(level.a); show(bump(), level.a);
            b[bump()] = level.a; print(b[0][0]);
        }
        change(a) { a[0] = 9; }
        bump() { level.a[0]++; return 0; }
        show(unused, a) { print(a[0]); })"),
              "1 2");
}

TEST(Arrays, HaveIntegerAndStringKeys) {
    expectOutcomes({
        {R"(a[1] = "i"; a["1"] = "s"; a[-1] = "n"; print(a[1], a["1"], a[-1], a[0], a.size);)",
         "isnundefined3"},
        {"for (i = 0; i < 3; i++) a[i] = i; a[1] = undefined; a[7] = undefined; print(a.size, a[1], a[2]);",
         "2undefined2"},
        {R"(a["x"] = 0; a[5] = 0; a["y"] = 0; a["x"] = undefined; a["x"] = 0; a[5] = 1;
            k = getArrayKeys(a); print(k[0], k[1], k[2], k.size);)",
         "xy53"},
        {"a = []; a[0.5] = 1;", "!an index cannot be a float"},
        {"a = []; a[2000000000] = 1;", "!the index 2000000000 is out of range"},
        {"a = 1; a[0] = 1;", "!cannot set an element of an integer"},
        {"a = []; print(a[0][0]);", "!undefined has no elements"},
    });
}

TEST(Names, IgnoreCaseButKeywordsDoNot) {
    EXPECT_EQ(outcomeOf("MAIN() { Abc = 1; level.Key = 2; Level = 3; level.Size = 4; "
                        "PRINT(aBC, level.kEY, LEVEL, level.SIZE, level.size); }"),
              "12341");
}

TEST(Statements, LoopAndBranch) {
    expectOutcomes({
        {"for (i = 0; i < 9; i++) { if (i == 1) continue; if (i == 3) break; print(i); }", "0 2"},
        {"i = 3; while (i) { i--; if (i == 1) continue; print(i); }", "2 0"},
        {"for (i = 0; i < 2; i++) for (j = 0;; j++) { if (j > i) break; print(i, j); }", "00 10 11"},
        {"if (0) if (1) print(1); else print(2); print(3);", "3"},
        {"x = 2; if (x == 1) print(1); else if (x == 2) print(2); else print(3);", "2"},
        {"x = 7; x += 3; x -= 1; x *= 2; x %= 11; x <<= 2; x >>= 1; x |= 1; x &= 13; x ^= 2; x /= 2; "
         "print(x);",
         "7.5"},
        {"x = 1; x = !x || x; y = 0 && level.no.such; print(x, y);", "10"},
        {R"(prof_begin("a"); breakpoint; ; prof_end("a"); print(1); return; print(2);)", "1"},
        {R"(x = "a"; x++;)", "!'++' and '--' cannot take a string"},
        {"print(level.no.such);", "!undefined has no field 'such'"},
    });
}

TEST(Statements, SwitchAndFallThrough) {
    EXPECT_EQ(outcomeOf(R"(
        main() {
            pick(1); pick(-2); pick("1"); pick("o" + "ther");
            for (i = 0; i < 2; i++) { switch (i) { case 0: continue; } print("i", i); }
            pick(1.0);
        }
        pick(x) {
            switch (x) {
            case 1: print("one");
            case -2: print("two"); break;
            default: print("else");
            case "1": print("text");
            }
        })"),
              "one two two text else text i1!cannot switch on a float");
}

TEST(Calls, PassSelfAndAnyNumberOfArguments) {
    EXPECT_EQ(outcomeOf(R"(
        main() { s = spawnStruct(); s.n = 1; level.n = 2; s outer(); inner(3); inner(3, 4, 5); s me() inner(); 5 me(); }
        outer() { inner(); }
        me() { return self; }
        inner(a, b) { print(self.n, isDefined(a), isDefined(b)); })"),
              "100 210 211 100!cannot call a function on an integer");
}

TEST(Calls, EvaluateArgumentsFromTheRightAndSelfLast) {
    EXPECT_EQ(outcomeOf(R"(main() { say(1) take(say(2), say(3)); x = say(4) == say(5); }
                           say(n) { print(n); return level; }
                           take() {})"),
              "3 2 1 4 5");
}

TEST(Calls, GoThroughPointers) {
    EXPECT_EQ(outcomeOf(R"(
        main() {
            f[0] = ::twice; f[2] = main::twice;
            print([[f[0]]](1), level [[ f[[[f[0]]](1)] ]](2), [[ [[::pick]]() ]](3));
            [[f[1]]]();
        }
        pick() { return ::twice; }
        twice(n) { return n * 2; })"),
              "246!cannot call undefined");
}

TEST(Animations, AreValuesThatNameThemselves) {
    EXPECT_EQ(
        outcomeOf(
            R"(#using_animtree("body"); main() { a = %Walk; print(a == %walk, a == %run, a, #animtree); })"),
        "10walkbody");
}

TEST(CoreFunctions, WorkOnNumbers) {
    expectValues({{"int(-2.9)", "-2"},
                  {R"(int(" -12abc") + int("x"))", "-12"},
                  {R"(int("99999999999"))", "2147483647"},
                  {"abs(-3)", "3"},
                  {"min(2, 1.5) + max(2, 7)", "8.5"},
                  {"floor(-1.5) * ceil(1.2)", "-4"},
                  {"sqrt(2)", "1.41421"},
                  {"sin(30)", "0.5"},
                  {"cos(420)", "0.5"},
                  {"tan(45)", "1"},
                  {"asin(0.5)", "30"},
                  {"acos(-0.5)", "120"},
                  {"atan(-1)", "-45"},
                  {"abs(sin(1.0e30)) <= 1", "1"},
                  {"asin(2)", "!2 is outside -1 to 1"},
                  {"sin()", "!parameter 1 must be a number, not undefined"},
                  {"randomInt(0)", "!no integer is at least 0 and below 0"}});
}

TEST(CoreFunctions, DrawRandomNumbersBelowTheUpperEnd) {
    EXPECT_EQ(outcomeOfBody(R"(
        for (i = 0; i < 500; i++) {
            a[randomInt(3)] = 1; b[randomIntRange(-2, 2)] = 1;
            c[int(randomFloat(5))] = 1; d[int(randomFloatRange(7, 9))] = 1;
        }
        print(a.size, a[2], b.size, b[-2], c.size, c[4], d.size, d[7]);)"),
              "31415121");
}

TEST(CoreFunctions, WorkOnVectors) {
    expectValues({{"distance((1, 1, 1), (3, 4, 7))", "7"},
                  {"distance2D((0, 0, 9), (3, 4, 0))", "5"},
                  {"distanceSquared((0, 0, 0), (1, 2, 2))", "9"},
                  {"length((2, 3, 6)) + lengthSquared((1, 1, 1))", "10"},
                  {"closer((0, 0, 0), (1, 0, 0), (0, 2, 0))", "1"},
                  {"vectorDot((1, 2, 3), (4, 5, 6))", "32"},
                  {"vectorNormalize((0, 3, 4))", "(0, 0.6, 0.8)"},
                  {"vectorNormalize((0, 0, 0))", "(0, 0, 0)"},
                  {"vectorLerp((0, 0, 0), (4, 8, 0), 0.25)", "(1, 2, 0)"},
                  {"vectorToAngles((0, -1, 1))", "(315, 270, 0)"},
                  {"vectorToAngles((0, 0, 1))", "(270, 0, 0)"},
                  {"vectorToAngles((1, 0, 0))", "(0, 0, 0)"},
                  {"vectorFromLineToPoint((0, 0, 0), (2, 0, 0), (5, 3, 0))", "(0, 3, 0)"},
                  {"pointOnSegmentNearestToPoint((0, 0, 0), (2, 0, 0), (5, 3, 0))", "(2, 0, 0)"},
                  {"pointOnSegmentNearestToPoint((0, 0, 0), (2, 0, 0), (1, 3, 0))", "(1, 0, 0)"}});
    for (const char* difference :
         {"anglesToForward((30, 90, 0)) - (0, 0.866025, -0.5)", "anglesToRight((0, 90, 0)) - (1, 0, 0)",
          "anglesToUp((0, 0, 90)) - (0, -1, 0)", "combineAngles((0, 40, 0), (10, 20, 30)) - (10, 60, 30)",
          "combineAngles((0, 0, 90), (0, 30, 0)) - (330, 0, 90)"}) {
        EXPECT_EQ(valueOf(fmt::format("length({}) < 0.001", difference)), "1") << difference;
    }
}

TEST(CoreFunctions, WorkOnStrings) {
    expectValues({{R"(isSubStr("hello", "ell") + isSubStr("hello", "L"))", "1"},
                  {R"(isSubStr(1234, 23))", "1"},
                  {R"(getSubStr("hello", 1, 3) + getSubStr("hello", 3) + getSubStr("hello", 9))", "ello"},
                  {R"(toLower("AbC1"))", "abc1"},
                  {R"(strTok(",a b,,c,", ", ").size)", "3"},
                  {R"(strTok("a;bc", ";")[1])", "bc"},
                  {R"(isString("") + isString(&"A") + isString(1))", "1"},
                  {"isArray([]) + isArray(level)", "1"}});
}

}  // namespace
}  // namespace oiw::test
