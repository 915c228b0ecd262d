// Each property is tried on cases that RapidCheck draws from a fixed seed.
#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "script/busy_script.h"
#include "script/stage.h"
#include "support/property.h"

namespace oiw::test {
namespace {

// An expression with no more parentheses than it needs, and its value. Nothing stands for a fault.
struct Formula {
    std::string text;
    int precedence = 11;
    std::optional<double> value;
    bool isFloat = false;
};

std::optional<double> applyToIntegers(std::string_view symbol, int64_t a, int64_t b) {
    if (symbol == "%" && b == 0) return std::nullopt;
    const std::map<std::string_view, int64_t> results{
        {"+", a + b},          {"-", a - b},   {"*", a * b},  {"%", b == 0 ? 0 : a % b},
        {"&", a & b},          {"|", a | b},   {"^", a ^ b},  {"<<", a << (b & 31)},
        {">>", a >> (b & 31)}, {"<", a < b},   {">", a > b},  {"<=", a <= b},
        {">=", a >= b},        {"==", a == b}, {"!=", a != b}};
    return static_cast<int32_t>(results.at(symbol));
}

std::optional<double> applyToFloats(std::string_view symbol, float a, float b) {
    const bool isClose = std::abs(a - b) < 1e-6F;
    const std::map<std::string_view, float> results{{"+", a + b},     {"-", a - b},    {"*", a * b},
                                                    {"<", a < b},     {">", a > b},    {"<=", !(a > b)},
                                                    {">=", !(a < b)}, {"==", isClose}, {"!=", !isClose}};
    return results.contains(symbol) ? std::optional<double>{results.at(symbol)} : std::nullopt;
}

Formula drawFormula(int depth) {
    if (depth == 0 || drawBelow(5) == 0) {
        const Formula leaves[] = {{"a", 11, 7},
                                  {"b", 11, -3},
                                  {"level.c", 11, 2.5, true},
                                  {"d[0]", 11, 2147483647},
                                  {"same(0)", 11, 0},
                                  {"1", 11, 1},
                                  {"-12", 11, -12},
                                  {"33", 11, 33},
                                  {"0.25", 11, 0.25, true}};
        return leaves[drawBelow(std::size(leaves))];
    }
    constexpr std::pair<std::string_view, int> operators[] = {
        {"||", 1}, {"&&", 2}, {"|", 3},  {"^", 4},  {"&", 5},  {"==", 6}, {"!=", 6},
        {"<", 7},  {">", 7},  {"<=", 7}, {">=", 7}, {"<<", 8}, {">>", 8}, {"+", 9},
        {"-", 9},  {"*", 10}, {"/", 10}, {"%", 10}, {"!", 11}};
    const auto [symbol, precedence] = operators[drawBelow(std::size(operators))];
    const auto wrap = [](const Formula& part, int least) {
        return part.precedence < least ? "(" + part.text + ")" : part.text;
    };
    const Formula left = drawFormula(depth - 1);
    if (symbol == "!")
        return {"!" + wrap(left, 11), 11,
                left.value ? std::optional<double>{*left.value == 0} : std::nullopt};
    const Formula right = drawFormula(depth - 1);
    Formula whole{fmt::format("{} {} {}", wrap(left, precedence), symbol, wrap(right, precedence + 1)),
                  precedence};
    if (!left.value) return whole;
    if (precedence <= 2 && (*left.value != 0) == (symbol == "||")) {
        whole.value = *left.value != 0;
    } else if (!right.value || (symbol == "/" && *right.value == 0)) {
        return whole;
    } else if (precedence <= 2) {
        whole.value = *right.value != 0;
    } else if (left.isFloat || right.isFloat) {
        const auto a = static_cast<float>(*left.value);
        const auto b = static_cast<float>(*right.value);
        whole.value = symbol == "/" ? a / b : applyToFloats(symbol, a, b);
        whole.isFloat = precedence >= 9;
    } else {
        whole.isFloat = symbol == "/";
        whole.value = whole.isFloat ? static_cast<float>(*left.value / *right.value)
                                    : applyToIntegers(symbol, static_cast<int64_t>(*left.value),
                                                      static_cast<int64_t>(*right.value));
    }
    return whole;
}

TEST(ScriptProperty, ExpressionsAgreeWithADirectEvaluator) {
    expectProperty(1000, [] {
        const Formula formula = drawFormula(4);
        RC_PRE(!std::isnan(formula.value.value_or(0)));
        RC_LOG() << formula.text;
        // The result goes to a variable that the expression reads.
        const ScriptStage stage{
            "same(x) { return x; } main() { a = 7; b = -3; level.c = 2.5; d[0] = 2147483647; a = " +
            formula.text + "; level.result = a; }"};
        const script::Value result = stage.machine.field(stage.machine.level(), "result");
        RC_ASSERT(stage.host.faults.empty() == formula.value.has_value());
        if (!formula.value) return;
        RC_ASSERT((result.type == script::Type::Float) == formula.isFloat);
        RC_ASSERT((formula.isFloat ? double{result.real} : result.integer) == *formula.value);
    });
}

// A number, or an array that is copied whole whenever it is assigned.
struct Model {
    std::string key;
    int number = -1;
    std::vector<Model> entries;

    std::string text() const {
        if (number >= 0) return std::to_string(number);
        std::string all;
        for (const Model& entry : entries) all.insert(0, entry.key + ":" + entry.text() + ",");
        return "[" + all + "]";
    }
};

// Follows a random path from one of the roots. With `mayAdd` it can leave what exists.
Model* drawPlace(std::vector<Model>& roots, std::string& text, bool mayAdd,
                 std::vector<Model>** siblings = nullptr) {
    Model* place = &roots[drawBelow(static_cast<int>(roots.size()))];
    text = place->key;
    for (int left = drawBelow(3) + (mayAdd ? 1 : 0); left > 0 && place->number < 0; --left) {
        const std::string key{"012xy"[drawBelow(5)]};
        auto found = std::ranges::find(place->entries, key, &Model::key);
        if (found == place->entries.end() && !mayAdd) break;
        if (found == place->entries.end()) found = place->entries.insert(found, {key});
        text += key < "a" ? "[" + key + "]" : "[\"" + key + "\"]";
        if (siblings != nullptr) *siblings = &place->entries;
        place = &*found;
    }
    return place;
}

TEST(ScriptProperty, ArraysBehaveAsIfCopiedOnEveryAssignment) {
    expectProperty(200, [] {
        std::vector<Model> roots{{"a"}, {"b"}, {"level.c"}, {"game"}};
        std::string body = "a = []; b = []; level.c = [];";
        for (int step = 0; step < 30; ++step) {
            const int choice = drawBelow(6);
            std::string from = std::to_string(step);
            std::string to;
            Model value = choice < 2 ? Model{.number = step} : *drawPlace(roots, from, false);
            if (value.text().size() > 300) continue;
            std::vector<Model>* siblings = nullptr;
            Model* place = drawPlace(roots, to, value.number >= 0 || choice != 2, &siblings);
            if (choice == 3) from = fmt::format("meddle({})", from);
            if (choice == 4) {
                from = "undefined";
                siblings->erase(siblings->begin() + (place - siblings->data()));
            } else {
                value.key = place->key;
                *place = value;
            }
            body += fmt::format("{} = {};\n", to, from);
        }
        RC_LOG() << body;
        const std::string outcome =
            outcomeOf("main() {" + body + R"(print(show(a), show(b), show(level.c), show(game)); }
            meddle(x) { y = x; if (isArray(y)) y["x"] = 99; return x; }
            show(x) {
                if (!isArray(x)) return x;
                keys = getArrayKeys(x);
                text = "[";
                for (i = 0; i < x.size; i++) text += keys[i] + ":" + show(x[keys[i]]) + ",";
                return text + "]";
            })");
        RC_ASSERT(outcome == roots[0].text() + roots[1].text() + roots[2].text() + roots[3].text());
    });
}

TEST(ScriptProperty, ACopyAndARestoredMachineStayLikeTheOriginal) {
    expectProperty(15, [] {
        ScriptStage stage{busyScript};
        stage.host.generator = {*rc::gen::arbitrary<uint64_t>()};
        stage.runFrames(drawBelow(80));
        stage.machine.notify(stage.machine.level(), "stop1");
        stage.machine.notify(stage.machine.level(), "lift");
        if (drawBelow(2) == 0) stage.machine.beginFrame();
        script::Machine others[] = {stage.machine, restored(stage.program, savedBytes(stage.machine))};
        const ScriptHost before = stage.host;
        RC_ASSERT(savedBytes(others[1]) == savedBytes(stage.machine));
        stage.runFrames(60);
        RC_ASSERT(stage.host.faults.empty());
        for (script::Machine& other : others) {
            ScriptHost host = before;
            for (int frame = 0; frame < 60; ++frame) other.runFrame(host);
            RC_ASSERT(host.output == stage.host.output);
            RC_ASSERT(savedBytes(other) == savedBytes(stage.machine));
        }
    });
}

TEST(ScriptProperty, DamagedBytesAreRefusedOrSafeToRun) {
    ScriptStage stage{busyScript};
    const std::vector<uint8_t> bytes = savedBytes(stage.runFrames(6).machine);
    int refused = 0;
    expectProperty(300, [&] {
        std::vector<uint8_t> damaged = bytes;
        damaged[drawBelow(static_cast<int>(bytes.size()))] ^= static_cast<uint8_t>(1 << drawBelow(8));
        try {
            script::Machine machine = restored(stage.program, damaged);
            ScriptHost host = stage.host;
            for (int frame = 0; frame < 5; ++frame) machine.runFrame(host);
            RC_ASSERT(savedBytes(restored(stage.program, savedBytes(machine))) == savedBytes(machine));
        } catch (const base::Error&) {
            ++refused;
        }
    });
    EXPECT_GT(refused, 50);
    EXPECT_LT(refused, 300);
    EXPECT_THROW(restored(compileScripts({{"main", "main() {}"}}), bytes), base::Error);
}

}  // namespace
}  // namespace oiw::test
