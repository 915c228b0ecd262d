#include "pack/paint/recipe.h"

#include <algorithm>
#include <array>
#include <charconv>

#include <fmt/core.h>

namespace oiw::pack {
namespace {

// What all the expressions of one recipe share.
struct RecipeRun {
    std::span<const Statement> sources;
    Size size;
    Variables coordinates;
    uint32_t seed = 0;
    int steps = 0;
    int depth = 0;
};

void runAssignments(const Statement& block, RecipeRun& run, Variables& variables);

// Evaluates while it parses, by recursive descent: each expression is short and runs once.
class Expression {
public:
    Expression(const Statement& assignment, RecipeRun& run, const Variables& variables)
        : source_(assignment), run_(run), variables_(variables) {
        for (size_t i = 1; i < assignment.arguments.size(); ++i) {
            text_ += assignment.arguments[i] + ' ';
        }
    }

    Value evaluate() {
        Value value = sum();
        if (peek() != '\0') {
            source_.fail(fmt::format("unexpected '{}'", peek()));
        }
        return value;
    }

private:
    Value sum() {
        Value value = product();
        while (peek() == '+' || peek() == '-') {
            const char sign = text_[position_++];
            value = call({&sign, 1}, std::array{value, product()});
        }
        return value;
    }

    Value product() {
        Value value = factor();
        while (peek() == '*' || peek() == '/') {
            const char sign = text_[position_++];
            value = call({&sign, 1}, std::array{value, factor()});
        }
        return value;
    }

    Value factor() {
        if (++run_.depth > maxRecipeNesting) {
            source_.fail(fmt::format("brackets and calls nest deeper than {}", maxRecipeNesting));
        }
        Value value = take('-') ? call("-", std::array{constant(0), factor()}) : operand();
        if (take('.')) value = channel(value, name());
        --run_.depth;
        return value;
    }

    Value operand() {
        if (take('(')) {
            Value value = sum();
            expect(')');
            return value;
        }
        if (peek() >= '0' && peek() <= '9') return number();
        const std::string_view word = name();
        return take('(') ? call(word, argumentList()) : variable(word);
    }

    std::vector<Value> argumentList() {
        std::vector<Value> arguments;
        if (!take(')')) {
            arguments.push_back(sum());
            while (take(',')) {
                arguments.push_back(sum());
            }
            expect(')');
        }
        return arguments;
    }

    Value number() {
        float value = 0;
        const auto result = std::from_chars(text_.data() + position_, text_.data() + text_.size(), value);
        if (result.ec != std::errc{}) source_.fail("a number is out of range");
        position_ = static_cast<size_t>(result.ptr - text_.data());
        return constant(value);
    }

    std::string_view name() {
        const size_t end = text_.find_first_not_of("abcdefghijklmnopqrstuvwxyz_0123456789", position_);
        if (end == position_ || end == std::string::npos) source_.fail("expected a number, a name or '('");
        const std::string_view word = std::string_view(text_).substr(position_, end - position_);
        position_ = end;
        return word;
    }

    Value constant(float value) const { return {Plane::constant(run_.size, value)}; }

    Value variable(std::string_view word) const {
        const auto found = variables_.find(word);
        if (found == variables_.end()) {
            source_.fail(fmt::format("nothing is called '{}'", word));
        }
        return found->second;
    }

    Value channel(const Value& value, std::string_view word) const {
        constexpr std::array<std::string_view, 4> ofPieces{"edge", "id", "x", "y"};
        constexpr std::array<std::string_view, 4> ofColours{"r", "g", "b"};
        for (size_t i = 0; value.size() > 1 && i < value.size(); ++i) {
            if (word == (value.size() == 4 ? ofPieces : ofColours).at(i)) {
                return {value[i]};
            }
        }
        source_.fail(fmt::format("this value has no channel '{}'", word));
    }

    Value call(std::string_view function, std::span<const Value> arguments) {
        if (++run_.steps > maxRecipeSteps) {
            source_.fail(fmt::format("the recipe takes more than {} steps", maxRecipeSteps));
        }
        // Only patterns move the seed on, so that changing a sum leaves the later patterns as they were.
        if (function == "noise" || function == "grain" || function == "cells" || function == "scatter")
            ++run_.seed;
        if (std::optional<Value> value = callBuiltin({function, arguments, run_.size, run_.seed, &source_}))
            return *value;
        for (const Statement& definition : run_.sources) {
            if (definition.keyword == "function" && definition.word(0) == function)
                return callDefined(definition, arguments);
        }
        source_.fail(fmt::format("there is no function '{}'", function));
    }

    Value callDefined(const Statement& definition, std::span<const Value> arguments) {
        if (arguments.size() + 1 != definition.arguments.size()) {
            source_.fail(fmt::format("'{}' cannot take {} values", definition.word(0), arguments.size()));
        }
        Variables locals = run_.coordinates;
        for (size_t i = 0; i < arguments.size(); ++i) {
            locals.insert_or_assign(definition.word(i + 1), arguments[i]);
        }
        runAssignments(definition, run_, locals);
        const auto result = locals.find("result");
        if (result == locals.end()) definition.fail("this function sets no 'result'");
        return result->second;
    }

    char peek() {
        position_ = std::min(text_.find_first_not_of(' ', position_), text_.size());
        return position_ < text_.size() ? text_[position_] : '\0';
    }

    bool take(char c) {
        const bool found = peek() == c;
        position_ += found ? 1 : 0;
        return found;
    }

    void expect(char c) {
        if (!take(c)) {
            source_.fail(fmt::format("expected '{}'", c));
        }
    }

    const Statement& source_;
    RecipeRun& run_;
    const Variables& variables_;
    std::string text_;
    size_t position_ = 0;
};

void runAssignments(const Statement& block, RecipeRun& run, Variables& variables) {
    for (const Statement& statement : block.children) {
        if (isAssignment(statement)) {
            variables.insert_or_assign(statement.keyword, Expression(statement, run, variables).evaluate());
        } else if (block.keyword == "function")
            statement.fail("expected 'name = value', with spaces around the '='");
    }
}

}  // namespace

bool isAssignment(const Statement& statement) {
    return !statement.arguments.empty() && statement.arguments.front() == "=";
}

Variables runRecipe(const Statement& recipe, std::span<const Statement> sources, Size size,
                    Variables inputs) {
    RecipeRun run{sources, size, {{"u", {rampAcross(size)}}, {"v", {rampDown(size)}}}};
    for (const char c : recipe.word(0)) {
        run.seed = (run.seed * 131) + static_cast<unsigned char>(c);
    }
    inputs.insert(run.coordinates.begin(), run.coordinates.end());
    runAssignments(recipe, run, inputs);
    return inputs;
}

}  // namespace oiw::pack
